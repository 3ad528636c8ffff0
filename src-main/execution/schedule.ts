/** Dispatches an experiment's runs to the worker pool in batches, and emits the results in plan order. */
import type { RunResult } from '../archive/results.ts';
import { sumValues } from '../numerics/vectors.ts';
import { getErrorMessage } from '../text/input-error.ts';
import { createErrorOutcome, createRunResult } from './result.ts';

/** A subset of the runs of one condition. */
export interface ConditionRuns<C> {
  readonly condition: C;
  readonly runNumbers: readonly number[];
}

interface Batch<C> extends ConditionRuns<C> {
  /** The index of its first run among all pending runs. */
  readonly startIndex: number;
  /** Set after a crash. The runs are then retried one at a time, so that only the run that crashes fails. */
  readonly isIsolated?: boolean;
}

export interface ScheduleOptions<C> {
  readonly pendingRuns: readonly ConditionRuns<C>[];
  /** The number of batches that can execute or wait at a thread. */
  readonly concurrency: number;
  /** Returns the maximum number of batches in flight, if `executeBatch` can use more than `concurrency`. */
  readonly getCapacity?: () => number;
  /** Executes a non-empty prefix of `runNumbers`. */
  readonly executeBatch: (condition: C, runNumbers: number[], signal: AbortSignal) => Promise<RunResult[]>;
  readonly onResults: (condition: C, results: readonly RunResult[]) => void;
  readonly signal: AbortSignal;
}

const MAX_BATCH_SIZE = 500;

/**
 * Finished batches are buffered until earlier ones finish. Above either limit they are flushed out of order, to limit
 * memory use and the loss of unsaved results. Many short batches must not suffice, since a thread that starts late would
 * then change the order of a small experiment.
 */
const MAX_BUFFERED_RUN_COUNT = 10_000;
const MAX_BUFFERED_WORK_MS = 4000;

function splitIntoBatches<C>(pendingRuns: readonly ConditionRuns<C>[]): Batch<C>[] {
  const batches: Batch<C>[] = [];
  let runIndex = 0;
  for (const { condition, runNumbers } of pendingRuns) {
    for (let offset = 0; offset < runNumbers.length; offset += MAX_BATCH_SIZE) {
      batches.push({
        condition,
        runNumbers: runNumbers.slice(offset, offset + MAX_BATCH_SIZE),
        startIndex: runIndex + offset,
      });
    }
    runIndex += runNumbers.length;
  }
  return batches;
}

/** Resolves when all results have been passed to `onResults` or, after `signal` aborts, all finished ones. */
export async function runSchedule<C>({
  pendingRuns,
  concurrency,
  getCapacity = () => concurrency,
  executeBatch,
  onResults,
  signal: externalSignal,
}: ScheduleOptions<C>): Promise<void> {
  /** In reverse order: the next batch is the last element. */
  const queue = splitIntoBatches(pendingRuns).reverse();
  const inFlightBatches = new Map<Batch<C>, Promise<void>>();
  let bufferedBatches: { batch: Batch<C>; results: RunResult[] }[] = [];
  const bufferedTotals = { runCount: 0, workMs: 0 };
  const abortController = new AbortController();
  const signal = AbortSignal.any([externalSignal, abortController.signal]);

  const requeueBatch = (batch: Batch<C>, consumedCount: number): void => {
    if (consumedCount === batch.runNumbers.length) return;
    const remainingBatch = {
      ...batch,
      runNumbers: batch.runNumbers.slice(consumedCount),
      startIndex: batch.startIndex + consumedCount,
    };
    queue.splice(
      queue.findLastIndex(({ startIndex }) => startIndex > remainingBatch.startIndex) + 1,
      0,
      remainingBatch,
    );
  };

  const updateBufferedTotals = (results: readonly RunResult[], sign: 1 | -1): void => {
    bufferedTotals.runCount += sign * results.length;
    bufferedTotals.workMs += sign * sumValues(results.map(({ milliseconds }) => milliseconds));
  };

  const bufferResults = (batch: Batch<C>, results: RunResult[]): void => {
    bufferedBatches.push({ batch, results });
    updateBufferedTotals(results, 1);
  };

  const dispatchBatch = async (batch: Batch<C>): Promise<void> => {
    try {
      const results = await executeBatch(batch.condition, [...batch.runNumbers], signal);
      bufferResults(batch, results);
      requeueBatch(batch, results.length);
    } catch (error) {
      if (signal.aborted) return;
      if (batch.runNumbers.length > 1) {
        requeueBatch({ ...batch, isIsolated: true }, 0);
        return;
      }
      const outcome = createErrorOutcome(`The run crashed: ${getErrorMessage(error)}`);
      bufferResults(batch, [createRunResult(batch.runNumbers[0], outcome)]);
    }
  };

  const flushResultsBefore = (endIndex: number): void => {
    const readyBatches = bufferedBatches
      .filter(({ batch }) => batch.startIndex < endIndex)
      .sort((a, b) => a.batch.startIndex - b.batch.startIndex);
    bufferedBatches = bufferedBatches.filter(({ batch }) => batch.startIndex >= endIndex);
    for (const { batch, results } of readyBatches) {
      updateBufferedTotals(results, -1);
      onResults(batch.condition, results);
    }
  };

  try {
    while (!signal.aborted && queue.length + inFlightBatches.size > 0) {
      while (inFlightBatches.size < getCapacity() && queue.length > 0) {
        const nextBatch = queue.pop() as Batch<C>;
        // When few batches remain, split them so that no thread is idle.
        const batchSize = nextBatch.isIsolated
          ? 1
          : Math.ceil(nextBatch.runNumbers.length / Math.max(1, concurrency - inFlightBatches.size - queue.length));
        requeueBatch(nextBatch, batchSize);
        const batch = { ...nextBatch, runNumbers: nextBatch.runNumbers.slice(0, batchSize) };
        inFlightBatches.set(
          batch,
          dispatchBatch(batch).then(() => void inFlightBatches.delete(batch)),
        );
      }
      const unfinishedIndices = [...inFlightBatches.keys(), ...queue.slice(-1)].map(({ startIndex }) => startIndex);
      const isBufferFull =
        bufferedTotals.runCount > MAX_BUFFERED_RUN_COUNT || bufferedTotals.workMs > MAX_BUFFERED_WORK_MS;
      flushResultsBefore(isBufferFull ? Infinity : Math.min(...unfinishedIndices));
      await Promise.race(inFlightBatches.values());
    }
    flushResultsBefore(Infinity);
  } finally {
    abortController.abort();
  }
}
