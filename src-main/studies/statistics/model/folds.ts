/** Randomly partitions data into folds of equal size. */
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import type { Problem } from '../../../grammar/problem.ts';
import type { Random } from '../../../numerics/random.ts';
import { InputError } from '../../../text/input-error.ts';
import { formatCount, formatInteger } from '../../../text/format-text.ts';
import { hasCounts } from './model.ts';

export type HoldOutUnit = 'tokens' | 'inputs';

export interface Fold {
  readonly training: Problem;
  readonly heldOut: Problem;
}

const MAX_TOKEN_COUNT = 50_000_000;

/**
 * Creates a function that returns the fold index of each of `itemCount` items in turn. It is equivalent to a shuffle,
 * but does not store the items.
 */
function createFoldAssigner(itemCount: number, foldCount: number, itemNoun: string, random: Random): () => number {
  if (itemCount < foldCount) {
    throw new InputError(`The data have ${formatCount(itemCount, itemNoun)}, too few for ${foldCount} folds.`, {
      setting: 'folds',
    });
  }
  const remainingCapacities = Array.from({ length: foldCount }, (_, foldIndex) =>
    Math.ceil((itemCount - foldIndex) / foldCount),
  );
  let remainingCount = itemCount;
  return () => {
    let foldIndex = 0;
    let offset = Math.floor(random.sampleUniform() * remainingCount--);
    while (offset >= remainingCapacities[foldIndex]) offset -= remainingCapacities[foldIndex++];
    remainingCapacities[foldIndex]--;
    return foldIndex;
  };
}

/** Returns the frequency in each fold, indexed by input, observed form and fold. */
function splitFrequencies(problem: Problem, foldCount: number, unit: HoldOutUnit, random: Random): number[][][] {
  const createZeroCounts = (): number[] => Array<number>(foldCount).fill(0);
  if (unit === 'inputs') {
    const assignFold = createFoldAssigner(problem.inputs.length, foldCount, 'input', random);
    return problem.inputs.map(({ observed }) => {
      const foldIndex = assignFold();
      return observed.map(({ frequency }) => createZeroCounts().with(foldIndex, frequency));
    });
  }
  const { totalFrequency } = getMaxEntObjective(problem);
  if (!hasCounts(problem)) {
    throw new InputError('Tokens cannot be held out, since the frequencies are not counts. Hold out inputs instead.', {
      setting: 'holdOut',
    });
  }
  if (totalFrequency > MAX_TOKEN_COUNT) {
    throw new InputError(
      `At most ${formatInteger(MAX_TOKEN_COUNT)} tokens can be split into folds, and the data have ${formatInteger(totalFrequency)}. Hold out inputs instead.`,
      { setting: 'holdOut' },
    );
  }
  const assignFold = createFoldAssigner(totalFrequency, foldCount, 'token', random);
  return problem.inputs.map(({ observed }) =>
    observed.map(({ frequency }) => {
      const frequenciesByFold = createZeroCounts();
      for (let tokenIndex = 0; tokenIndex < frequency; tokenIndex++) frequenciesByFold[assignFold()]++;
      return frequenciesByFold;
    }),
  );
}

export function* generateFolds(
  fullProblem: Problem,
  foldCount: number,
  unit: HoldOutUnit,
  random: Random,
): Generator<Fold> {
  const problem = { ...fullProblem, inputs: fullProblem.inputs.filter(({ observed }) => observed.length > 0) };
  const foldFrequencies = splitFrequencies(problem, foldCount, unit, random);
  const buildSubproblem = (
    getFrequency: (frequency: number, frequenciesByFold: readonly number[]) => number,
  ): Problem => ({
    ...problem,
    inputs: problem.inputs.map((input, inputIndex) => ({
      ...input,
      observed: input.observed
        .map((datum, formIndex) => ({
          ...datum,
          frequency: getFrequency(datum.frequency, foldFrequencies[inputIndex][formIndex]),
        }))
        .filter(({ frequency }) => frequency > 0),
    })),
  });
  for (let foldIndex = 0; foldIndex < foldCount; foldIndex++) {
    yield {
      training: buildSubproblem((frequency, frequenciesByFold) => frequency - frequenciesByFold[foldIndex]),
      heldOut: buildSubproblem((_, frequenciesByFold) => frequenciesByFold[foldIndex]),
    };
  }
}
