/** Words that show that a language is not in a class, for every k at once. */
import type { Word } from '../../automata/acceptor.ts';
import {
  decodeWord,
  getAccessPrefix,
  getSeparatingSuffix,
  type MinimalDfa,
  type SymbolIndices,
} from './minimal-dfa.ts';
import type { StepBudget } from './step-budget.ts';

/** A word for each n: the concatenation of the segments, with n copies of each repeated one. */
export type WordFamily = readonly { readonly symbols: Word; readonly isRepeated: boolean }[];

export interface Witness {
  readonly accepted: readonly WordFamily[];
  readonly rejected: WordFamily;
  /** The words are accepted and rejected for every n of at least this. */
  readonly minRepeatCount: number;
}

export type EncodedSegment = SymbolIndices | { readonly repeated: SymbolIndices };

export const decodeFamily = (dfa: MinimalDfa, segments: readonly EncodedSegment[]): WordFamily =>
  segments
    .map((segment) =>
      'repeated' in segment
        ? { symbols: decodeWord(dfa, segment.repeated), isRepeated: true }
        : { symbols: decodeWord(dfa, segment), isRepeated: false },
    )
    .filter(({ symbols }) => symbols.length > 0);

export const expandFamily = (family: WordFamily, repeatCount: number): Word =>
  family.flatMap(({ symbols, isRepeated }) => (isRepeated ? Array<Word>(repeatCount).fill(symbols).flat() : symbols));

/** A family of infixes, which lead from a common source state to `target`. */
interface Infix {
  readonly segments: readonly EncodedSegment[];
  readonly target: number;
}

/** Puts two infixes with different targets in a context in which exactly one is accepted. */
export function buildContrastWitness(
  dfa: MinimalDfa,
  source: number,
  infixes: readonly [Infix, Infix],
  budget: StepBudget,
): Witness {
  const prefix = getAccessPrefix(dfa, source, budget);
  const { suffix, isFirstAccepted } = getSeparatingSuffix(dfa, [infixes[0].target, infixes[1].target], budget);
  const families = infixes.map(({ segments }) => decodeFamily(dfa, [prefix, ...segments, suffix]));
  const [accepted, rejected] = isFirstAccepted ? families : families.reverse();
  return { accepted: [accepted], rejected, minRepeatCount: 1 };
}
