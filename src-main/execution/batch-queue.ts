/** Sends short batches to a worker several at a time, since a message each way takes about as long as a quick run. */
import type { RunResult } from '../archive/results.ts';

const TARGET_JOB_DURATION_MS = 30;
const MAX_BATCHES_PER_JOB = 32;

export interface JobResults {
  /** The results of a non-empty prefix of the job's batches. */
  readonly results: readonly RunResult[][];
  readonly milliseconds: number;
}

type JobExecutor<Batch> = (batches: Batch[], signal: AbortSignal) => Promise<JobResults>;

interface QueueEntry<Batch> extends PromiseWithResolvers<RunResult[]> {
  readonly batch: Batch;
  readonly signal: AbortSignal;
  /** Set after its job has crashed. It is then sent alone, so that only the batch that crashes fails. */
  isIsolated?: boolean;
}

/** All the batches of one queue must have the same signal. */
export class BatchQueue<Batch> {
  readonly #maxJobCount: number;
  readonly #executeJob: JobExecutor<Batch>;
  readonly #entries: QueueEntry<Batch>[] = [];
  #jobCount = 0;
  #batchesPerJob = 1;
  #isDispatchScheduled = false;

  constructor(maxJobCount: number, executeJob: JobExecutor<Batch>) {
    this.#maxJobCount = maxJobCount;
    this.#executeJob = executeJob;
  }

  /** The number of batches that fills every job, at the speed of the last job. */
  get capacity(): number {
    return this.#maxJobCount * this.#batchesPerJob;
  }

  executeBatch(batch: Batch, signal: AbortSignal): Promise<RunResult[]> {
    const entry = { ...Promise.withResolvers<RunResult[]>(), batch, signal };
    this.#entries.push(entry);
    this.#scheduleDispatch();
    return entry.promise;
  }

  /** Waits for the caller to replace all the batches that have just finished. */
  #scheduleDispatch(): void {
    if (this.#isDispatchScheduled) return;
    this.#isDispatchScheduled = true;
    setImmediate(() => {
      this.#isDispatchScheduled = false;
      while (this.#jobCount < this.#maxJobCount && this.#entries.length > 0) {
        const evenShare = Math.ceil(this.#entries.length / (this.#maxJobCount - this.#jobCount));
        const entryCount = this.#entries[0].isIsolated ? 1 : Math.min(this.#batchesPerJob, evenShare);
        void this.#runJob(this.#entries.splice(0, entryCount));
      }
    });
  }

  async #runJob(entries: QueueEntry<Batch>[]): Promise<void> {
    const [{ signal }] = entries;
    this.#jobCount++;
    try {
      const { results, milliseconds } = await this.#executeJob(
        entries.map(({ batch }) => batch),
        signal,
      );
      const fittingCount = Math.floor((TARGET_JOB_DURATION_MS * results.length) / milliseconds);
      this.#batchesPerJob = Math.max(1, Math.min(fittingCount, MAX_BATCHES_PER_JOB));
      this.#entries.unshift(...entries.slice(results.length));
      results.forEach((batchResults, index) => entries[index].resolve(batchResults));
    } catch (error) {
      if (entries.length === 1 || signal.aborted) for (const { reject } of entries) reject(error);
      else this.#entries.unshift(...entries.map((entry) => ({ ...entry, isIsolated: true })));
    } finally {
      this.#jobCount--;
      this.#scheduleDispatch();
    }
  }
}
