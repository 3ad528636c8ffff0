import type { Archive } from './archive.ts';
import { loadConditions, type StoredCondition } from './conditions.ts';
import { countShardRuns, loadExperiment, type Experiment } from './experiments.ts';
import { summarizeConditions, type ConditionSummary } from './runs.ts';

export interface ConditionProgress extends Pick<Experiment, 'planned' | 'saved' | 'trashed' | 'missing'> {
  readonly condition: StoredCondition;
  /** The number of `saved` runs that have no result. */
  readonly noResults: number;
}

/** Counts the runs of every condition of an experiment, in plan order. */
export function loadConditionProgress(archive: Archive, idPrefix: string): ConditionProgress[] {
  const { id, shard } = loadExperiment(archive, idPrefix);
  const loadSummaries = (trashed: boolean): Map<number, ConditionSummary> =>
    new Map(
      summarizeConditions(archive, { experiment: id, trashed }).map((summary) => [summary.condition.key, summary]),
    );
  const savedSummaries = loadSummaries(false);
  const trashedSummaries = loadSummaries(true);
  let precedingRunCount = 0;
  return loadConditions(archive, id).map((condition) => {
    const planned =
      countShardRuns(precedingRunCount + condition.runs, shard) - countShardRuns(precedingRunCount, shard);
    precedingRunCount += condition.runs;
    const { runs: saved = 0, noResults = 0 } = savedSummaries.get(condition.key) ?? {};
    const trashed = trashedSummaries.get(condition.key)?.runs ?? 0;
    return { condition, planned, saved, trashed, missing: planned - saved - trashed, noResults };
  });
}
