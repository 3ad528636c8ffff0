/**
 * Returns the lower median of the `dataToCriterion` of some runs. Null, for a run that never met the criterion, ranks
 * above every count.
 */
export function computeMedianLearningTime(dataCounts: readonly (number | null)[]): number | null {
  const sortedCounts = dataCounts.filter((count) => count !== null).sort((a, b) => a - b);
  return sortedCounts.at(Math.floor((dataCounts.length - 1) / 2)) ?? null;
}
