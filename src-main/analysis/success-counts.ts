import { sumValues } from '../numerics/vectors.ts';

export interface SuccessCounts {
  readonly runs: number;
  readonly successes: number;
  /** The number of `runs` that could not start or were undecided. They are neither successes nor failures. */
  readonly noResults: number;
}

export const sumSuccessCounts = (counts: readonly SuccessCounts[]): SuccessCounts => ({
  runs: sumValues(counts.map(({ runs }) => runs)),
  successes: sumValues(counts.map(({ successes }) => successes)),
  noResults: sumValues(counts.map(({ noResults }) => noResults)),
});

export const countResults = ({ runs, noResults }: SuccessCounts): number => runs - noResults;

/** Returns the proportion of successes among the runs that have a result, or null if none has one. */
export const computeSuccessRate = (counts: SuccessCounts): number | null =>
  countResults(counts) === 0 ? null : counts.successes / countResults(counts);
