import { EMPTY_ROOT, enumeratePaths } from './lattice/lattice.ts';
import type { OptimalPaths } from './lattice/optimal-paths.ts';
import { buildCandidate, type Candidate, type ProblemInput, type Problem } from './problem.ts';

/** Enumerates the optimal candidates of `input`, or the optimal ones among its candidates under `root`. */
export function enumerateWinners(
  problem: Problem,
  optimalPaths: OptimalPaths,
  input: ProblemInput,
  root = input.root,
): IteratorObject<Candidate> {
  return enumeratePaths(problem.lattice, root, (edge) => optimalPaths.isOptimalEdge[edge] === 1).map((path) =>
    buildCandidate(problem, input, path),
  );
}

/**
 * Returns whether the optimal candidate has the observed form or, if there are several, a most frequent one. A tie with
 * a candidate of any other form is a failure. Returns true for an input without data.
 */
export function hasCorrectWinner({ optimalCounts, areTied }: OptimalPaths, { root, observed }: ProblemInput): boolean {
  let maxFrequency = 0;
  for (const { frequency } of observed) maxFrequency = Math.max(maxFrequency, frequency);
  let correctCount = 0;
  for (const datum of observed) {
    if (datum.frequency === maxFrequency && datum.root !== EMPTY_ROOT && areTied(datum.root, root))
      correctCount += optimalCounts[datum.root];
  }
  return observed.length === 0 || correctCount >= optimalCounts[root];
}

/** Returns the names of the inputs on which a grammar fails Pater & Prickett's categorical criterion. */
export const findWrongWinners = ({ inputs }: Problem, optimalPaths: OptimalPaths): string[] =>
  inputs.filter((input) => !hasCorrectWinner(optimalPaths, input)).map(({ name }) => name);
