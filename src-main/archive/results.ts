/** Storage of run results. */
import type { Outcome } from '../learners/outcome.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import type { Archive } from './archive.ts';
import type { StoredCondition } from './conditions.ts';
import { computeId } from './ids.ts';

/** A finished run, as returned by a worker. */
export interface RunResult {
  /** The zero-based index among the runs of its condition. */
  readonly number: number;
  readonly success: boolean;
  /** The final loss of batch MaxEnt; null for other learners. */
  readonly loss: number | null;
  /** The sort key for the number of incorrect inputs or words. */
  readonly mistakes: number;
  readonly milliseconds: number;
  /** The Ictus version that executed the run. */
  readonly version: string;
  /** The `Outcome`, serialized as JSON. */
  readonly outcome: string;
  /** Rows of 32-bit floats: time, loss, and a value for each constraint. */
  readonly trajectory: Uint8Array;
}

/**
 * The runs of a condition share the first two hex digits of their ids, so a batch writes to a few pages of the id index
 * instead of one page per run.
 */
const computeRunIdPrefix = memoizeByIdentity(({ experiment, position }: StoredCondition) =>
  computeId(experiment, position).slice(0, 2),
);

const computeRunId = (condition: StoredCondition, runNumber: number): string =>
  computeRunIdPrefix(condition) + computeId(condition.experiment, condition.position, runNumber).slice(2);

/** The first two terms avoid parsing most outcomes. */
const hasResult = ({ success, loss, outcome }: RunResult): boolean =>
  success || loss !== null || (JSON.parse(outcome) as Outcome).kind !== 'none';

/** Inserts the `results` that are not yet in the archive, and returns those with their ids. */
export function storeResults<R extends RunResult>(
  archive: Archive,
  condition: StoredCondition,
  results: readonly R[],
): { id: string; result: R }[] {
  return archive.runTransaction(() => {
    const insertedRuns = results.flatMap((result) => {
      const { number, success, loss, mistakes, milliseconds, version, outcome, trajectory } = result;
      const id = computeRunId(condition, number);
      const { changes, lastInsertRowid } = archive.executeStatement(
        `INSERT INTO runs (id, condition, number, success, loss, mistakes, milliseconds, has_result)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (condition, number) DO NOTHING`,
        id,
        condition.key,
        number,
        Number(success),
        loss,
        mistakes,
        milliseconds,
        Number(hasResult(result)),
      );
      if (changes === 0) return [];
      archive.executeStatement(
        'INSERT INTO results VALUES (?, ?, ?, ?)',
        lastInsertRowid,
        version,
        outcome,
        trajectory,
      );
      return [{ id, result }];
    });
    archive.executeStatement(
      'UPDATE experiments SET saved = saved + ? WHERE id = ?',
      insertedRuns.length,
      condition.experiment,
    );
    return insertedRuns;
  });
}

/** Returns the numbers of a condition's saved runs, including those in the Trash. */
export const loadSavedRunNumbers = (archive: Archive, { key }: StoredCondition): Set<number> =>
  new Set(archive.queryColumn<number>('SELECT number FROM runs WHERE condition = ?', key));

export const loadRunResult = (archive: Archive, id: string): RunResult => {
  const [row] = archive.queryRows<Omit<RunResult, 'success'> & { success: number }>(
    `SELECT number, success, loss, mistakes, milliseconds, version, outcome, trajectory
     FROM runs JOIN results ON run = key WHERE id = ?`,
    id,
  );
  return { ...row, success: row.success === 1 };
};
