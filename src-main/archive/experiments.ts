import { uptime } from 'node:os';
import type { Archive } from './archive.ts';
import { storeCondition, type Condition } from './conditions.ts';
import { storeDocument, type ArchiveDocument } from './documents.ts';
import { resolveIdPrefix } from './ids.ts';

/** Selects every `of`th run of an experiment in plan order, starting at the one-based `index`. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

interface ExperimentMetadata {
  readonly id: string;
  /** The name of the study that created it, or `learning`. */
  readonly kind: string;
  readonly title: string;
  readonly createdAt: number;
  readonly seed: number;
  /** The original request. The conditions, not this field, determine which runs are executed. */
  readonly request: unknown;
  readonly shard: Shard | null;
}

export interface ExperimentPlan extends ExperimentMetadata {
  readonly conditions: readonly Condition[];
  readonly documents: readonly ArchiveDocument[];
  /** Whether `conditions` is only a subset of the original plan's. */
  readonly isExcerpt?: boolean;
}

export interface Experiment extends ExperimentMetadata {
  readonly isExcerpt: boolean;
  /** Whether runs were purged or left out of a copy since it last ran. */
  readonly isPruned: boolean;
  /** The number of runs planned for this archive: the sum of `saved`, `trashed` and `missing`. */
  readonly planned: number;
  /** The number of stored runs outside the Trash. */
  readonly saved: number;
  readonly trashed: number;
  /** The number of runs that resuming would execute. */
  readonly missing: number;
  /**
   * `interrupted` means that runs are missing without a cancellation: the process exited, or a shard is not merged yet.
   * `incomplete` means that runs were deleted, purged or left out of an export.
   */
  readonly status: 'running' | 'done' | 'cancelled' | 'interrupted' | 'incomplete';
}

/** Returns how many of the first `runCount` runs of a plan belong to `shard`. */
export const countShardRuns = (runCount: number, shard: Shard | null): number =>
  shard ? Math.floor((runCount + shard.of - shard.index) / shard.of) : runCount;

/**
 * Stores `plan`, or adds the conditions that a stored excerpt of it lacks. If the archive already has a different shard
 * of it, `shard` is cleared, so that all runs are expected.
 */
export function storePlan(archive: Archive, plan: ExperimentPlan): void {
  const row = {
    ...plan,
    request: JSON.stringify(plan.request),
    shard: plan.shard && JSON.stringify(plan.shard),
    isExcerpt: Number(plan.isExcerpt ?? false),
  };
  archive.runTransaction(() => {
    const [{ key, isExcerpt, planned }] = archive.queryRows<Record<'key' | 'isExcerpt' | 'planned', number>>(
      `INSERT INTO experiments (id, kind, title, created_at, seed, request, planned, shard, is_excerpt)
       VALUES (@id, @kind, @title, @createdAt, @seed, @request, 0, @shard, @isExcerpt)
       ON CONFLICT (id) DO UPDATE SET shard = iif(shard IS @shard, shard, NULL)
       RETURNING key, is_excerpt AS isExcerpt, planned`,
      row,
    );
    if (planned > 0 && !isExcerpt) return;
    for (const document of plan.documents) storeDocument(archive, document);
    for (const condition of plan.conditions) storeCondition(archive, key, condition);
    archive.executeStatement(
      'UPDATE experiments SET planned = (SELECT total(runs) FROM conditions WHERE experiment = @key) WHERE key = @key',
      { key },
    );
    if (isExcerpt && !plan.isExcerpt) {
      archive.executeStatement(
        'UPDATE experiments SET kind = @kind, title = @title, request = @request, is_excerpt = 0 WHERE id = @id',
        row,
      );
    }
  });
}

/** Records that the experiment's missing runs were purged or left out of a copy, not interrupted. */
export function markExperimentPruned(archive: Archive, id: string): void {
  archive.executeStatement('UPDATE experiments SET is_pruned = 1 WHERE id = ?', id);
}

export function deleteEmptyExperiment(archive: Archive, id: string): void {
  archive.executeStatement('DELETE FROM conditions WHERE experiment = (SELECT key FROM experiments WHERE id = ?)', id);
  archive.executeStatement('DELETE FROM experiments WHERE id = ?', id);
}

/** Records that this process is running the experiment. */
export function markExperimentRunning(archive: Archive, id: string): void {
  archive.executeStatement(
    'UPDATE experiments SET claimed_by = ?, claimed_at = ?, cancelled = 0, is_pruned = 0 WHERE id = ?',
    process.pid,
    Date.now(),
    id,
  );
}

export function markExperimentStopped(archive: Archive, id: string, isCancelled: boolean): void {
  archive.executeStatement(
    'UPDATE experiments SET claimed_by = NULL, cancelled = ? WHERE id = ?',
    Number(isCancelled),
    id,
  );
}

interface ExperimentRow extends Omit<
  Experiment,
  'request' | 'shard' | 'status' | 'isExcerpt' | 'isPruned' | 'saved' | 'missing'
> {
  readonly stored: number;
  readonly isExcerpt: number;
  readonly isPruned: number;
  readonly request: string;
  readonly shard: string | null;
  readonly cancelled: number;
  readonly claimedBy: number | null;
  readonly claimedAt: number;
}

/** A `claimedAt` before the last boot gives false, because `pid` may have been reused since then. */
export function isProcessAlive(pid: number | null, claimedAt: number): boolean {
  try {
    return pid !== null && claimedAt > Date.now() - 1000 * uptime() && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

function getExperimentStatus(row: ExperimentRow, missingCount: number): Experiment['status'] {
  if (missingCount === 0) return row.trashed === 0 ? 'done' : 'incomplete';
  if (isProcessAlive(row.claimedBy, row.claimedAt)) return 'running';
  if (row.cancelled) return 'cancelled';
  return row.isPruned ? 'incomplete' : 'interrupted';
}

function parseExperimentRow(row: ExperimentRow): Experiment {
  const shard = row.shard === null ? null : (JSON.parse(row.shard) as Shard);
  const planned = countShardRuns(row.planned, shard);
  const missing = Math.max(0, planned - row.stored);
  return {
    id: row.id,
    kind: row.kind,
    title: row.title,
    createdAt: row.createdAt,
    seed: row.seed,
    request: JSON.parse(row.request),
    shard,
    isExcerpt: row.isExcerpt === 1,
    isPruned: row.isPruned === 1,
    planned,
    saved: row.stored - row.trashed,
    trashed: row.trashed,
    missing,
    status: getExperimentStatus(row, missing),
  };
}

const SELECT_EXPERIMENTS_SQL = `SELECT id, kind, title, created_at AS createdAt, seed, request, planned, shard, cancelled,
  saved AS stored, coalesce(trash.count, 0) AS trashed, is_excerpt AS isExcerpt, is_pruned AS isPruned,
  claimed_by AS claimedBy, claimed_at AS claimedAt
  FROM experiments e LEFT JOIN (
    SELECT experiment, count(*) AS count FROM runs r CROSS JOIN conditions c ON c.key = r.condition
    WHERE deletion IS NOT NULL GROUP BY experiment) trash ON trash.experiment = e.key`;

export const loadExperiment = (archive: Archive, idPrefix: string): Experiment =>
  parseExperimentRow(
    archive.queryRows<ExperimentRow>(
      `${SELECT_EXPERIMENTS_SQL} WHERE id = ?`,
      resolveIdPrefix(archive, 'experiment', idPrefix),
    )[0],
  );

/** Loads the experiments, newest first, excluding those whose runs are all in the Trash. */
export const loadAllExperiments = (archive: Archive): Experiment[] =>
  archive
    .queryRows<ExperimentRow>(
      `${SELECT_EXPERIMENTS_SQL} WHERE stored = 0 OR stored > trashed ORDER BY created_at DESC, key DESC`,
    )
    .map(parseExperimentRow);
