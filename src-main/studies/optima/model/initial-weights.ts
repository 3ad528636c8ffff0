/** Finds the initial values that predict whether a run reaches a given analysis. */
import { sumValues } from '../../../numerics/vectors.ts';

export interface RunInitialization {
  readonly values: readonly number[];
  /** Whether the run reached the analysis. */
  readonly reachesAnalysis: boolean;
}

export interface InitialWeightEffect {
  readonly constraintIndex: number;
  /**
   * The rank-biserial correlation. It is 1 if every run that reaches the analysis has a higher initial value for this
   * constraint than every run that does not, −1 if lower, and 0 if the initial value has no effect.
   */
  readonly effect: number;
  /** Whether the magnitude of the z-score exceeds `MIN_SIGNIFICANT_Z_SCORE`. */
  readonly isSignificant: boolean;
}

export interface ReachCounts {
  readonly runCount: number;
  readonly reachedCount: number;
}

/** Runs reach the analysis more often if the initial value at `higherIndex` exceeds that at `lowerIndex`. */
export interface InitialOrderRule {
  readonly higherIndex: number;
  readonly lowerIndex: number;
  readonly countsIfAbove: ReachCounts;
  readonly countsOtherwise: ReachCounts;
}

/** Under the null hypothesis, this z-score is exceeded in about 1 of 2,000 tests, and 12 constraints make 66 pairs. */
const MIN_SIGNIFICANT_Z_SCORE = 3.5;

/**
 * For each constraint, the Mann–Whitney test of the initial values of runs that reach the analysis against those of the
 * others.
 */
export function computeInitialWeightEffects(initializations: readonly RunInitialization[]): InitialWeightEffect[] {
  const reachedCount = initializations.filter(({ reachesAnalysis }) => reachesAnalysis).length;
  const pairCount = reachedCount * (initializations.length - reachedCount);
  return (initializations.at(0)?.values ?? []).map((_, constraintIndex) => {
    const sortedRuns = initializations.toSorted((a, b) => a.values[constraintIndex] - b.values[constraintIndex]);
    let [belowCount, signedPairCount] = [0, 0];
    for (const tiedRuns of Map.groupBy(sortedRuns, ({ values }) => values[constraintIndex]).values()) {
      const aboveCount = initializations.length - belowCount - tiedRuns.length;
      signedPairCount += tiedRuns.filter(({ reachesAnalysis }) => reachesAnalysis).length * (belowCount - aboveCount);
      belowCount += tiedRuns.length;
    }
    const standardError = Math.sqrt((pairCount * (initializations.length + 1)) / 3);
    return {
      constraintIndex,
      effect: pairCount === 0 ? 0 : signedPairCount / pairCount,
      isSignificant: Math.abs(signedPairCount) > MIN_SIGNIFICANT_Z_SCORE * standardError,
    };
  });
}

/**
 * Returns the pair of constraints whose initial order best predicts `reachesAnalysis`, or undefined if none is
 * significant.
 */
export function findBestInitialOrderRule(initializations: readonly RunInitialization[]): InitialOrderRule | undefined {
  const reachedCount = sumValues(initializations.map(({ reachesAnalysis }) => Number(reachesAnalysis)));
  const reachedProportion = reachedCount / initializations.length;
  const constraintCount = initializations.at(0)?.values.length ?? 0;
  let bestRule: InitialOrderRule | undefined;
  let bestScore = MIN_SIGNIFICANT_Z_SCORE;
  for (let higherIndex = 0; higherIndex < constraintCount; higherIndex++) {
    for (let lowerIndex = 0; lowerIndex < constraintCount; lowerIndex++) {
      const countsIfAbove = { runCount: 0, reachedCount: 0 };
      for (const { values, reachesAnalysis } of initializations) {
        if (values[higherIndex] <= values[lowerIndex]) continue;
        countsIfAbove.runCount++;
        if (reachesAnalysis) countsIfAbove.reachedCount++;
      }
      const countsOtherwise = {
        runCount: initializations.length - countsIfAbove.runCount,
        reachedCount: reachedCount - countsIfAbove.reachedCount,
      };
      const standardError = Math.sqrt(
        reachedProportion * (1 - reachedProportion) * (1 / countsIfAbove.runCount + 1 / countsOtherwise.runCount),
      );
      const zScore =
        (countsIfAbove.reachedCount / countsIfAbove.runCount -
          countsOtherwise.reachedCount / countsOtherwise.runCount) /
        standardError;
      if (zScore > bestScore)
        [bestRule, bestScore] = [{ higherIndex, lowerIndex, countsIfAbove, countsOtherwise }, zScore];
    }
  }
  return bestRule;
}
