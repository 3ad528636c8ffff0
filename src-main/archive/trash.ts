/** Deleted runs keep their rows, and are excluded from every query that does not set `trashed`. */
import { sumValues } from '../numerics/vectors.ts';
import type { Archive } from './archive.ts';
import { deleteUnreferencedDocuments } from './documents.ts';
import { deleteEmptyExperiment, loadExperiment, markExperimentPruned } from './experiments.ts';
import { generateId } from './ids.ts';
import { buildWhereClause, type RunFilter } from './run-filter.ts';
import { findRunKeys, summarizeConditions } from './runs.ts';

export function moveRunsToTrash(archive: Archive, filter: RunFilter): { deletion: string; count: number } {
  const { where, parameters } = buildWhereClause(archive, { ...filter, trashed: false });
  const deletion = generateId();
  const { changes } = archive.executeStatement(
    `UPDATE runs AS r SET deletion = ?, deleted_at = ? WHERE ${where}`,
    deletion,
    Date.now(),
    ...parameters,
  );
  return { deletion, count: changes };
}

/** Restores the trashed runs that match `filter` and, if given, belong to `deletion`. Returns their number. */
export function restoreTrashedRuns(archive: Archive, filter: RunFilter, deletion?: string): number {
  const { where, parameters } = buildWhereClause(archive, { ...filter, trashed: true });
  return archive.executeStatement(
    `UPDATE runs AS r SET deletion = NULL, deleted_at = NULL WHERE deletion = coalesce(?, deletion) AND ${where}`,
    deletion ?? null,
    ...parameters,
  ).changes;
}

export interface PurgeResult {
  readonly count: number;
  /** The number of affected experiments that have other runs, and so keep their plans and languages. */
  readonly keptExperimentCount: number;
}

/**
 * Removes the trashed runs that match `filter`, the experiments that are left without runs, and all unreferenced
 * documents. Their bytes remain in the file until `Archive.compact` is called.
 */
export function purgeTrashedRuns(archive: Archive, filter: RunFilter): PurgeResult {
  const trashFilter = { ...filter, trashed: true };
  return archive.runTransaction(() => {
    const summaries = summarizeConditions(archive, trashFilter);
    const runKeysJson = JSON.stringify(findRunKeys(archive, { filter: trashFilter }));
    for (const rowsSql of ['tags WHERE run', 'results WHERE run', 'runs WHERE key'])
      archive.executeStatement(`DELETE FROM ${rowsSql} IN (SELECT value FROM json_each(?))`, runKeysJson);
    for (const { condition, runs } of summaries)
      archive.executeStatement('UPDATE experiments SET saved = saved - ? WHERE id = ?', runs, condition.experiment);
    let keptExperimentCount = 0;
    for (const id of new Set(summaries.map(({ condition }) => condition.experiment))) {
      const { saved, trashed, status } = loadExperiment(archive, id);
      if (saved + trashed === 0 && status !== 'running') deleteEmptyExperiment(archive, id);
      else {
        markExperimentPruned(archive, id);
        keptExperimentCount++;
      }
    }
    deleteUnreferencedDocuments(archive);
    return { count: sumValues(summaries.map(({ runs }) => runs)), keptExperimentCount };
  });
}
