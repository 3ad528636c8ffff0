import { groupTransitionsBy, type Acceptor } from '../automata/acceptor.ts';
import { determinizeAcceptor } from '../automata/determinize.ts';
import { STRESSES, findSyllable, WEIGHT_LETTERS, type Syllable } from '../prosody/syllable.ts';
import { formatShape, type Form, type Shape } from '../prosody/word.ts';
import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';

const MAX_FORM_COUNT = 100_000;

interface SyllableTransition {
  readonly syllable: Syllable;
  readonly to: number;
}

/**
 * Returns a function from a shape to the forms that `acceptor` assigns it: none for a prohibited shape, several in free
 * variation. Weights of `weightLevelCount` or above are matched as the pattern's heaviest weight, and the forms keep
 * the shape's weights.
 */
export function createFormGenerator(acceptor: Acceptor, weightLevelCount: number): (shape: Shape) => Form[] {
  const deterministicAcceptor = determinizeAcceptor(acceptor);
  const isFinal = Array<number>(deterministicAcceptor.size).fill(0);
  for (const state of deterministicAcceptor.finals) isFinal[state] = 1;
  const outgoingTransitions = groupTransitionsBy('from', deterministicAcceptor);
  const transitionsByWeight = Array.from(WEIGHT_LETTERS, (_, weight) =>
    outgoingTransitions.map((transitions) =>
      STRESSES.flatMap((stress): SyllableTransition[] =>
        transitions.flatMap(({ symbol, to }) => {
          const transitionSyllable = findSyllable(symbol);
          const isMatch =
            transitionSyllable?.stress === stress &&
            transitionSyllable.weight === Math.min(weight, weightLevelCount - 1);
          return isMatch ? [{ syllable: { weight, stress }, to }] : [];
        }),
      ),
    ),
  );

  /** States are numbered breadth first, so those within reach of the next syllable are a prefix of the states. */
  const countReachableStates = (stateCount: number): number =>
    outgoingTransitions
      .slice(0, stateCount)
      .flat()
      .reduce((count, { to }) => Math.max(count, to + 1), stateCount);
  const reachableStateCounts = [deterministicAcceptor.starts.length];

  return (shape) => {
    while (reachableStateCounts.length < shape.length)
      reachableStateCounts.push(countReachableStates(reachableStateCounts[reachableStateCounts.length - 1]));
    // completionCounts[syllableIndex][state] is the number of accepting paths for the rest of the shape. `collectForms`
    // prunes the states whose count is 0.
    const completionCounts = Array<number[]>(shape.length + 1).fill(isFinal);
    for (let syllableIndex = shape.length - 1; syllableIndex >= 0; syllableIndex--) {
      const nextCounts = completionCounts[syllableIndex + 1];
      completionCounts[syllableIndex] = transitionsByWeight[shape[syllableIndex]]
        .slice(0, reachableStateCounts[syllableIndex])
        .map((stateTransitions) => stateTransitions.reduce((sum, { to }) => sum + nextCounts[to], 0));
    }
    if (deterministicAcceptor.starts.some((start) => completionCounts[0][start] > MAX_FORM_COUNT)) {
      throw new InputError(
        `${formatShape(shape)} has more than ${formatInteger(MAX_FORM_COUNT)} forms. Reduce the word length.`,
      );
    }

    const forms: Form[] = [];
    const form: Syllable[] = [];
    const collectForms = (state: number, syllableIndex: number): void => {
      if (completionCounts[syllableIndex][state] === 0) return;
      if (syllableIndex === shape.length) forms.push([...form]);
      else {
        for (const { syllable, to } of transitionsByWeight[shape[syllableIndex]][state]) {
          form[syllableIndex] = syllable;
          collectForms(to, syllableIndex + 1);
        }
      }
    };
    for (const start of deterministicAcceptor.starts) collectForms(start, 0);
    return forms;
  };
}
