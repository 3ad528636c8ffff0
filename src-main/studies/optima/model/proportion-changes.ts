/**
 * The change in the proportion of runs that reach each analysis when frequencies are overridden or constraints are
 * disabled.
 */
import { computeWilsonInterval, type Interval } from '../../../numerics/interval.ts';
import type { LearnedAnalysis } from './analyses.ts';

export interface AnalysisDistribution {
  readonly inputs: readonly string[];
  readonly analyses: readonly LearnedAnalysis[];
}

export interface ProportionChange {
  /** Absent if no run reached the analysis under those conditions. */
  readonly original?: LearnedAnalysis;
  readonly changed?: LearnedAnalysis;
  /** The changed proportion minus the original proportion. */
  readonly change: number;
  readonly interval: Interval;
}

const countRuns = ({ analyses }: AnalysisDistribution): number =>
  analyses.reduce((total, { runIds }) => total + runIds.length, 0);

/**
 * Two analyses match if they have the same `success` and the same winner for every input in both `original` and
 * `changed`.
 */
export function computeProportionChanges(
  original: AnalysisDistribution,
  changed: AnalysisDistribution,
): ProportionChange[] {
  const sharedInputs = new Set(original.inputs).intersection(new Set(changed.inputs));
  const getAnalysisKeys = (
    { inputs }: AnalysisDistribution,
    { success, parses, variants }: LearnedAnalysis,
  ): string[] =>
    [parses, ...variants].map((winners) =>
      JSON.stringify([success, winners.filter((_, inputIndex) => sharedInputs.has(inputs[inputIndex]))]),
    );
  const entriesByKey = Map.groupBy(
    changed.analyses.flatMap((analysis) => getAnalysisKeys(changed, analysis).map((key) => ({ key, analysis }))),
    ({ key }) => key,
  );
  const unmatchedAnalyses = new Set(changed.analyses);
  const pairs = original.analyses.map((analysis) => {
    const matchingEntries = getAnalysisKeys(original, analysis).flatMap((key) => entriesByKey.get(key) ?? []);
    return [analysis, matchingEntries.find((entry) => unmatchedAnalyses.delete(entry.analysis))?.analysis];
  });
  const newAnalysisPairs = Array.from(unmatchedAnalyses, (analysis) => [undefined, analysis]);

  const [originalRunCount, changedRunCount] = [countRuns(original), countRuns(changed)];
  return [...pairs, ...newAnalysisPairs].map(([originalAnalysis, changedAnalysis]) => {
    const [originalProportion, changedProportion] = [
      originalAnalysis?.proportion ?? 0,
      changedAnalysis?.proportion ?? 0,
    ];
    const originalInterval = computeWilsonInterval(originalAnalysis?.runIds.length ?? 0, originalRunCount);
    const changedInterval = computeWilsonInterval(changedAnalysis?.runIds.length ?? 0, changedRunCount);
    const change = changedProportion - originalProportion;
    // Newcombe's (1998) interval for a difference of proportions, computed from their Wilson intervals.
    const low =
      change - Math.hypot(changedProportion - changedInterval.low, originalInterval.high - originalProportion);
    const high =
      change + Math.hypot(changedInterval.high - changedProportion, originalProportion - originalInterval.low);
    return {
      original: originalAnalysis,
      changed: changedAnalysis,
      change,
      interval: { low, high },
    };
  });
}
