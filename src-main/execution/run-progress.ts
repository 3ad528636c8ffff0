/** Progress within a run. A worker writes it to shared memory. */
import type { Archive } from '../archive/archive.ts';
import type { StoredCondition } from '../archive/conditions.ts';
import type { ProgressObserver } from '../learners/edl/progress-observer.ts';
import type { RunObserver } from '../learners/learner.ts';
import { solverLearner } from '../learners/solver/learner.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import { formatInteger } from '../text/format-text.ts';

/** The number of completed updates, which may be fractional, and their maximum. Both are 0 until a learner reports. */
export type ProgressBuffer = Float64Array;

const getActiveBatches = memoizeByIdentity<Archive, Map<ProgressBuffer, StoredCondition>>(() => new Map());

/** Calls `executeBatch` with a buffer, which `describeActiveRun` reads until the batch ends. */
export async function trackBatchProgress<Result>(
  archive: Archive,
  condition: StoredCondition,
  executeBatch: (progress: ProgressBuffer) => Promise<Result>,
): Promise<Result> {
  const progress = new Float64Array(new SharedArrayBuffer(2 * Float64Array.BYTES_PER_ELEMENT));
  getActiveBatches(archive).set(progress, condition);
  try {
    return await executeBatch(progress);
  } finally {
    getActiveBatches(archive).delete(progress);
  }
}

/** Describes the oldest run of an experiment that is reporting progress in this process, or returns ''. */
export function describeActiveRun(archive: Archive, experimentId: string): string {
  for (const [[updateCount, maxUpdateCount], { experiment, language, learner, changes }] of getActiveBatches(archive)) {
    if (experiment !== experimentId || maxUpdateCount === 0) continue;
    const updateNumber = formatInteger(Math.floor(updateCount) + 1);
    if (changes.generations !== undefined)
      return `${language}: generation ${updateNumber} of ${formatInteger(maxUpdateCount)}`;
    if (learner === solverLearner.name)
      return `${language}: branch ${updateNumber} of at most ${formatInteger(maxUpdateCount)}`;
    const percentage = Math.floor(100 * (updateCount % 1));
    return `${language}: update ${updateNumber} of at most ${formatInteger(maxUpdateCount)} is ${percentage}% done`;
  }
  return '';
}

/** Returns an observer that passes the trajectory to `recorder`, and writes a run's progress to `progress`. */
export const createProgressObserver = (recorder: RunObserver, progress?: ProgressBuffer): ProgressObserver => ({
  recordPoint: (time, loss, values) => recorder.recordPoint(time, loss, values),
  reportProgress: (updateCount, maxUpdateCount) => progress?.set([updateCount, maxUpdateCount]),
});
