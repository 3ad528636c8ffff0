import { setMaxListeners } from 'node:events';
import type { Archive } from '../archive/archive.ts';
import { loadConditions, computeRunSeed, type StoredCondition } from '../archive/conditions.ts';
import { markExperimentRunning, markExperimentStopped, type Shard } from '../archive/experiments.ts';
import { ResultWriter } from '../archive/result-writer.ts';
import { loadSavedRunNumbers, type RunResult } from '../archive/results.ts';
import type { Run } from '../archive/runs.ts';
import type { Outcome } from '../learners/outcome.ts';
import { BatchQueue } from './batch-queue.ts';
import { reuseDuplicateRuns } from './duplicate-runs.ts';
import type { Batch } from './execute-batch.ts';
import { createAutomatonProvider } from './grammar-automata.ts';
import { createConditionSerializer, getBatchJobGroup, type BatchJobGroup } from './worker-condition.ts';
import type { WorkerPool } from './worker-pool.ts';
import { trackBatchProgress } from './run-progress.ts';
import { runSchedule, type ConditionRuns } from './schedule.ts';

export interface ExecutionOptions {
  readonly experimentId: string;
  readonly shard: Shard | null;
  readonly signal: AbortSignal;
  /** Called with each batch of runs after it is saved. */
  readonly onRuns?: (runs: readonly Run[]) => void;
}

function findMissingRuns(
  archive: Archive,
  { experimentId, shard }: ExecutionOptions,
): ConditionRuns<StoredCondition>[] {
  let runIndex = 0;
  return loadConditions(archive, experimentId).map((condition) => {
    const savedRunNumbers = loadSavedRunNumbers(archive, condition);
    const runNumbers: number[] = [];
    for (let runNumber = 0; runNumber < condition.runs; runNumber++, runIndex++) {
      if (!savedRunNumbers.has(runNumber) && (!shard || runIndex % shard.of === shard.index - 1))
        runNumbers.push(runNumber);
    }
    return { condition, runNumbers };
  });
}

function createRun(id: string, condition: StoredCondition, result: RunResult): Run {
  const { number, success, loss, mistakes, milliseconds, version } = result;
  const seed = computeRunSeed(condition, number);
  return {
    id,
    condition,
    number,
    seed,
    success,
    loss,
    mistakes,
    milliseconds,
    version,
    // Parsed lazily, because most `onRuns` callbacks only count runs.
    get outcome() {
      return JSON.parse(result.outcome) as Outcome;
    },
    starred: false,
    note: '',
    tags: [],
  };
}

/** Executes the missing runs of a stored experiment. Used both to start and to resume an experiment. */
export async function executeExperiment(archive: Archive, pool: WorkerPool, options: ExecutionOptions): Promise<void> {
  const serializeCondition = createConditionSerializer(archive);
  const resultWriter = new ResultWriter(archive, (condition, storedRuns) =>
    options.onRuns?.(storedRuns.map(({ id, result }) => createRun(id, condition, result))),
  );
  markExperimentRunning(archive, options.experimentId);
  try {
    const pendingRuns = findMissingRuns(archive, options).filter(({ runNumbers }) => runNumbers.length > 0);
    const pendingConditions = pendingRuns.map(({ condition }) => condition);
    const getAutomaton = createAutomatonProvider(pool, pendingConditions, serializeCondition);
    // Two jobs per thread, so that each worker has one queued while the main thread saves the previous one.
    const concurrency = 2 * pool.threadCount;
    const createQueue = (group: BatchJobGroup): BatchQueue<Batch> =>
      new BatchQueue(concurrency, (batches, signal) => pool.runJob(group, 'runBatches', batches, signal));
    const queues = { learning: createQueue('learning'), iterated: createQueue('iterated') };
    await runSchedule({
      pendingRuns,
      concurrency,
      getCapacity: () => Math.max(queues.learning.capacity, queues.iterated.capacity),
      signal: options.signal,
      executeBatch: reuseDuplicateRuns(pendingConditions, async (condition, runNumbers, signal) => {
        setMaxListeners(0, signal);
        const workerCondition = { ...serializeCondition(condition), automaton: await getAutomaton(condition, signal) };
        return trackBatchProgress(archive, condition, (progress) =>
          queues[getBatchJobGroup(condition)].executeBatch({ workerCondition, runNumbers, progress }, signal),
        );
      }),
      onResults: (condition, results) => resultWriter.addResults(condition, results),
    }).finally(() => resultWriter.flush());
  } finally {
    markExperimentStopped(archive, options.experimentId, options.signal.aborted);
  }
}
