/** The loop over a batch of runs, in a worker thread. */
import { computeRunSeed } from '../archive/conditions.ts';
import type { RunResult } from '../archive/results.ts';
import type { RunObserver } from '../learners/learner.ts';
import type { Outcome } from '../learners/outcome.ts';
import { TrajectoryRecorder } from '../learners/trajectory.ts';
import { InputError } from '../text/input-error.ts';
import type { JobResults } from './batch-queue.ts';
import { createErrorOutcome, createRunResult } from './result.ts';
import { createProgressObserver, type ProgressBuffer } from './run-progress.ts';
import type { WorkerCondition } from './worker-condition.ts';

/**
 * A batch returns its finished runs after this time, so that progress is reported and cancellation discards little
 * work.
 */
const BATCH_TIME_LIMIT_MS = 100;

export interface Batch {
  readonly workerCondition: WorkerCondition;
  readonly runNumbers: number[];
  readonly progress?: ProgressBuffer;
}

/** Executes one run. `resetTrajectory` discards the points that `observer` has received in it. */
export type RunExecutor = (runSeed: number, observer: RunObserver, resetTrajectory: () => void) => Outcome;

/** Executes the first of `runNumbers`, and further ones until `BATCH_TIME_LIMIT_MS` has elapsed. */
export function executeBatch(
  { workerCondition, runNumbers, progress }: Batch,
  createRunExecutor: (workerCondition: WorkerCondition) => RunExecutor,
): RunResult[] {
  const recorder = new TrajectoryRecorder(workerCondition.constraints.length);
  const observer = createProgressObserver(recorder, progress);
  const resetTrajectory = (): void => void recorder.flushRows();
  const results: RunResult[] = [];
  const deadline = performance.now() + BATCH_TIME_LIMIT_MS;
  let executeRun: RunExecutor | undefined;
  for (const runNumber of runNumbers) {
    let startTime = performance.now();
    if (startTime > deadline && results.length > 0) break;
    let outcome: Outcome;
    try {
      if (!executeRun) [executeRun, startTime] = [createRunExecutor(workerCondition), performance.now()];
      outcome = executeRun(computeRunSeed(workerCondition, runNumber), observer, resetTrajectory);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcome = createErrorOutcome(error.message);
    }
    results.push(createRunResult(runNumber, outcome, performance.now() - startTime, recorder.flushRows()));
  }
  return results;
}

/** Executes the first of `batches`, and further ones until `BATCH_TIME_LIMIT_MS` has elapsed. */
export function executeBatches(batches: readonly Batch[], runBatch: (batch: Batch) => RunResult[]): JobResults {
  const startTime = performance.now();
  const results: RunResult[][] = [];
  for (const batch of batches) {
    results.push(runBatch(batch));
    if (performance.now() - startTime > BATCH_TIME_LIMIT_MS) break;
  }
  return { results, milliseconds: performance.now() - startTime };
}
