import { findDisagreement } from './disagreement.ts';
import type { InfiniteLanguage } from './infinite-language.ts';
import type { Acceptor } from '../../automata/acceptor.ts';
import { subtractAcceptors } from '../../automata/equivalence.ts';

function uniteAcceptors(first: Acceptor, second: Acceptor): Acceptor {
  const renumberState = (state: number): number => first.size + state;
  return {
    size: first.size + second.size,
    starts: [...first.starts, ...second.starts.map(renumberState)],
    finals: [...first.finals, ...second.finals.map(renumberState)],
    transitions: [
      ...first.transitions,
      ...second.transitions.map(({ from, symbol, to }) => ({
        from: renumberState(from),
        symbol,
        to: renumberState(to),
      })),
    ],
  };
}

const uniteLanguages = (first: InfiniteLanguage, second: InfiniteLanguage): InfiniteLanguage => ({
  weightLevelCount: Math.max(first.weightLevelCount, second.weightLevelCount),
  hasCompleteAcceptor: first.hasCompleteAcceptor && second.hasCompleteAcceptor,
  getForms: (shape) => [...new Set([...first.getForms(shape), ...second.getForms(shape)])].sort(),
  buildReversedAcceptor(length, weightLevelCount) {
    const [firstAcceptor, secondAcceptor] = [first, second].map((language) =>
      language.buildReversedAcceptor(length, weightLevelCount),
    );
    return firstAcceptor && secondAcceptor && uniteAcceptors(firstAcceptor, secondAcceptor);
  },
});

/** Returns the length up to which `target` has every word of `learned`. That is much cheaper than comparing by shape. */
function findIncludedLength(learned: InfiniteLanguage, target: InfiniteLanguage, maxLength: number): number {
  const weightLevelCount = Math.max(learned.weightLevelCount, target.weightLevelCount);
  for (let length = 1; length <= maxLength; length++) {
    const learnedWords = learned.buildReversedAcceptor(length, weightLevelCount);
    const targetWords = learnedWords && target.buildReversedAcceptor(length, weightLevelCount);
    if (!targetWords || subtractAcceptors(learnedWords, targetWords).finals.length > 0) return length - 1;
  }
  return maxLength;
}

export interface Counterexample {
  readonly shape: string;
  /** A form of the learned language that the target does not allow. */
  readonly wrongForm: string;
  readonly correctForms: readonly string[];
}

export interface CounterexampleSearch {
  readonly counterexample?: Counterexample;
  /** The learned language is correct on every word of up to this many syllables. */
  readonly verifiedLength: number;
}

/**
 * Finds a shortest shape of up to `maxLength` syllables to which `learned` gives a form that `target` does not allow.
 * Where `target` varies, each of its forms is correct. A shape that `target` does not define is not checked.
 */
export function findCounterexample(
  learned: InfiniteLanguage,
  target: InfiniteLanguage,
  maxLength: number,
): CounterexampleSearch {
  const { difference, agreeTo } = findDisagreement(
    uniteLanguages(learned, target),
    target,
    maxLength,
    findIncludedLength(learned, target, maxLength),
  );
  const verifiedLength = agreeTo ?? maxLength;
  if (!difference) return { verifiedLength };
  const { shape, first: forms, second: correctForms } = difference;
  const [wrongForm] = forms.filter((form) => !correctForms.includes(form));
  return { counterexample: { shape, wrongForm, correctForms }, verifiedLength };
}
