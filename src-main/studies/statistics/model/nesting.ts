/** Compares two problems by content: their data, and whether one is the other with some weights fixed at 0. */
import { Likelihood } from '../../../grammar/maxent/likelihood.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { computeFitScale } from '../../../learners/maxent/fit-scale.ts';
import { Random } from '../../../numerics/random.ts';

const RELATIVE_TOLERANCE = 1e-9;
const PROBE_COUNT = 4;
const PROBE_SEED = 1;

interface KeyedEvent {
  /** Identifies the input and the form. */
  readonly key: string;
  readonly chosenRoot: number;
  readonly candidateRoot: number;
  readonly count: number;
}

/** Lists the observed forms in an order that does not depend on that of the inputs or forms. */
const listSortedEvents = ({ inputs }: Problem): KeyedEvent[] =>
  inputs
    .flatMap((input) =>
      input.observed.map(({ form, frequency, root }) => ({
        key: JSON.stringify([input.name, form]),
        chosenRoot: root,
        candidateRoot: input.root,
        count: frequency,
      })),
    )
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));

/** Returns whether both problems have the same frequency for each input and overt form. Candidates may differ. */
export function haveSameData(first: Problem, second: Problem): boolean {
  const [firstEvents, secondEvents] = [first, second].map(listSortedEvents);
  return (
    firstEvents.length === secondEvents.length &&
    firstEvents.every(
      ({ key, count }, index) =>
        key === secondEvents[index].key && Math.abs(count - secondEvents[index].count) <= 1e-12 * count,
    )
  );
}

/** Creates a function from weights to the log probability of each observed form. */
function createLogProbabilityFunction(problem: Problem): (weights: readonly number[]) => number[] {
  const events = listSortedEvents(problem);
  const likelihood = new Likelihood(problem.lattice, events);
  return (weights) => {
    likelihood.computeLogLikelihood(new Float64Array(weights), new Float64Array(weights.length));
    return events.map((_, eventIndex) => likelihood.getLogProbability(eventIndex));
  };
}

/** Returns the weights for `full` that are `weights` at `constraintIndices`, and 0 elsewhere. */
export const embedWeights = (
  full: Problem,
  constraintIndices: readonly number[],
  weights: readonly number[],
): number[] => full.constraints.map((_, fullIndex) => weights[constraintIndices.indexOf(fullIndex)] ?? 0);

/**
 * Returns the index in `full` of each constraint of `reduced`, or undefined if `reduced` is not nested in `full`. Both
 * must have the same data. Names only break ties: constraints match if they give every observed form the same
 * probability, singly and then jointly at random weights. Two different likelihoods agree there with probability 0.
 */
export function findNesting(reduced: Problem, full: Problem): number[] | undefined {
  const [evaluateReduced, evaluateFull] = [reduced, full].map(createLogProbabilityFunction);
  const { factors } = computeFitScale(reduced, {});
  const random = new Random(PROBE_SEED);
  const sampleWeights = (): number[] => Array.from(factors, (factor) => (0.2 + random.sampleUniform()) / factor);
  const isClose = (expected: readonly number[], actual: readonly number[]): boolean =>
    expected.every((value, index) => Math.abs(value - actual[index]) <= RELATIVE_TOLERANCE * (1 + Math.abs(value)));

  const constraintIndices: number[] = [];
  for (const [reducedIndex, weight] of sampleWeights().entries()) {
    const expected = evaluateReduced(embedWeights(reduced, [reducedIndex], [weight]));
    const fullIndex = [full.constraints.indexOf(reduced.constraints[reducedIndex]), ...full.constraints.keys()].find(
      (index) =>
        index >= 0 &&
        !constraintIndices.includes(index) &&
        isClose(expected, evaluateFull(embedWeights(full, [index], [weight]))),
    );
    if (fullIndex === undefined) return undefined;
    constraintIndices.push(fullIndex);
  }
  const isNested = Array.from({ length: PROBE_COUNT }, sampleWeights).every((weights) =>
    isClose(evaluateReduced(weights), evaluateFull(embedWeights(full, constraintIndices, weights))),
  );
  return isNested ? constraintIndices : undefined;
}
