/** Copies runs between archives, for merging and for exporting. */
import { setImmediate } from 'node:timers/promises';
import { mergeAnnotations } from './annotations.ts';
import type { Archive } from './archive.ts';
import { loadConditions, type Condition, type StoredCondition } from './conditions.ts';
import { loadDocument } from './documents.ts';
import { loadExperiment, markExperimentPruned, storePlan, type ExperimentPlan } from './experiments.ts';
import { loadRunResult, storeResults } from './results.ts';
import type { RunFilter } from './run-filter.ts';
import { findRunKeys, loadSummariesByKey, summarizeConditions, type RunSummary } from './runs.ts';
import { moveRunsToTrash } from './trash.ts';

/** Runs copied per transaction. The copy yields to the event loop between transactions. */
const CHUNK_RUN_COUNT = 1000;

export interface CopyCounts {
  readonly added: number;
  /** The number of runs that the target already had. */
  readonly known: number;
}

export type PlanWithoutDocuments = Omit<ExperimentPlan, 'documents'>;

/** Derives the plan to store from the source's `plan`. `usedConditions` are those that have runs to copy. */
export type PlanTransform = (plan: PlanWithoutDocuments, usedConditions: readonly Condition[]) => PlanWithoutDocuments;

function copyPlan(source: Archive, target: Archive, plan: PlanWithoutDocuments): void {
  const hashes = new Set(
    plan.conditions.flatMap(({ faces, constraintDocument }) => [faces, constraintDocument ?? faces]),
  );
  storePlan(target, { ...plan, documents: Array.from(hashes, (hash) => loadDocument(source, hash)) });
}

/** Returns the ids of the `runs` that were new to `target`. `conditions` are the target's, by position. */
function copyChunk(
  source: Archive,
  target: Archive,
  runs: readonly RunSummary[],
  conditions: ReadonlyMap<number, StoredCondition>,
): string[] {
  const addedRuns = [...Map.groupBy(runs, ({ condition }) => condition.position)].flatMap(([position, conditionRuns]) =>
    storeResults(
      target,
      conditions.get(position) as StoredCondition,
      conditionRuns.map(({ id }) => loadRunResult(source, id)),
    ),
  );
  for (const run of runs) mergeAnnotations(target, run);
  return addedRuns.map(({ id }) => id);
}

/**
 * Copies the runs matching `filter` that are missing from `target`, and merges the annotations of all of them. Runs
 * added from the Trash go to the Trash. Idempotent; an interruption leaves both archives consistent.
 */
export async function copyRuns(
  source: Archive,
  target: Archive,
  filter: RunFilter,
  transformPlan: PlanTransform = (plan) => plan,
): Promise<CopyCounts> {
  const counts = { added: 0, known: 0 };
  const summariesByExperiment = Map.groupBy(
    summarizeConditions(source, filter),
    ({ condition }) => condition.experiment,
  );
  for (const [id, summaries] of summariesByExperiment) {
    const experiment = loadExperiment(source, id);
    const plan = { ...experiment, conditions: loadConditions(source, id) };
    const usedConditions = summaries.map(({ condition }) => condition);
    copyPlan(source, target, transformPlan(plan, usedConditions));
    const conditions = new Map(loadConditions(target, id).map((condition) => [condition.position, condition]));
    const runKeys = findRunKeys(source, { filter: { ...filter, experiment: id } });
    for (let offset = 0; offset < runKeys.length; offset += CHUNK_RUN_COUNT) {
      const runs = loadSummariesByKey(source, runKeys.slice(offset, offset + CHUNK_RUN_COUNT));
      target.runTransaction(() => {
        const addedIds = copyChunk(source, target, runs, conditions);
        if (filter.trashed) moveRunsToTrash(target, { ids: addedIds });
        counts.added += addedIds.length;
        counts.known += runs.length - addedIds.length;
      });
      await setImmediate();
    }
    if (runKeys.length < experiment.saved + experiment.trashed || experiment.isPruned) markExperimentPruned(target, id);
  }
  return counts;
}
