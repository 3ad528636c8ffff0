import { LatticeEvaluator } from '../../grammar/lattice/lattice-evaluator.ts';
import { MixedRadixRanking } from '../../grammar/lattice/mixed-radix-ranking.ts';
import type { Problem } from '../../grammar/problem.ts';
import { JointSurvivorTable } from '../../grammar/survivors/joint-survivor-table.ts';
import { SurvivorTables } from '../../grammar/survivors/survivor-tables.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { addScaledVector } from '../../numerics/vectors.ts';
import type { EdlBatch } from './expectation.ts';

export const listFormFrequencies = ({ inputs }: Problem): number[] =>
  inputs.flatMap(({ observed }) => observed.map(({ frequency }) => frequency));

/**
 * With dozens of constraints, sampled rankings rarely reach the same state. A table that is full after fewer rankings
 * than this is slower than a pass over the lattice for each ranking.
 */
const MIN_RANKINGS_PER_TABLE = 5000;

function createLatticeMatcher({ lattice, inputs }: Problem): EdlBatch['addMatches'] {
  const roots = inputs.flatMap(({ root, observed }) => observed.flatMap((datum) => [datum.root, root]));
  const evaluator = new LatticeEvaluator(lattice, roots);
  const encodedRanking = new MixedRadixRanking(lattice);
  const values = new Float64Array(lattice.constraintCount);
  return (ranking, matchCounts) => {
    ranking.forEach((constraintIndex, rank) => (values[constraintIndex] = -rank));
    encodedRanking.rankByValues(values);
    evaluator.evaluateRanking(encodedRanking);
    evaluator.countOptimalPaths();
    for (let datumIndex = 0; datumIndex < matchCounts.length; datumIndex++)
      matchCounts[datumIndex] += evaluator.getOptimalProportion(2 * datumIndex, 2 * datumIndex + 1);
  };
}

/** Returns the batch of all the observed forms of `problem`. `maxByteCount` limits its survivor table. */
export function createFullBatch(problem: Problem, maxByteCount?: number): EdlBatch {
  const observedInputs = problem.inputs.filter(({ observed }) => observed.length > 0);
  const table = new JointSurvivorTable(problem.lattice, observedInputs, maxByteCount);
  let rankingCount = 0;
  let addMatches: EdlBatch['addMatches'] = (ranking, matchCounts) => {
    addScaledVector(matchCounts, 1, table.findObservedProportions(ranking));
    rankingCount++;
    if (!table.isFull) return;
    if (rankingCount < MIN_RANKINGS_PER_TABLE) addMatches = createLatticeMatcher(problem);
    rankingCount = 0;
  };
  return {
    frequencies: listFormFrequencies(problem),
    addMatches: (ranking, matchCounts) => addMatches(ranking, matchCounts),
  };
}

export const getFullBatch = memoizeByIdentity((problem: Problem) => createFullBatch(problem));

/** Returns a batch for each observed form of `problem`. */
export const getSingleFormBatches = memoizeByIdentity(({ lattice, inputs }: Problem): EdlBatch[] => {
  const tables = new SurvivorTables(lattice, inputs);
  return inputs.flatMap(({ observed }, inputIndex) =>
    observed.map(({ frequency }, formIndex): EdlBatch => ({
      frequencies: [frequency],
      addMatches(ranking, matchCounts) {
        matchCounts[0] += tables.findWinners(inputIndex, ranking).observedProportions[formIndex];
      },
    })),
  );
});
