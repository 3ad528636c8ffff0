import envPaths from 'env-paths';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Archive } from '../archive/archive.ts';
import { loadExperiment } from '../archive/experiments.ts';
import { executeExperiment, type ExecutionOptions } from '../execution/execute-experiment.ts';
import { WorkerPool } from '../execution/worker-pool.ts';
import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { Language } from '../languages/language.ts';
import { getErrorMessage } from '../text/input-error.ts';

export const getDefaultArchivePath = (): string => join(envPaths('ictus', { suffix: '' }).data, 'archive.sqlite');

export interface ExecutionObserver extends Partial<Pick<ExecutionOptions, 'signal' | 'onRuns'>> {
  /** Runs on `interactivePool`, so that a short experiment does not wait for a long one. */
  readonly isInteractive?: boolean;
}

/** The state that operations receive: one archive, the worker pools, and the running experiments. */
export class AppContext {
  readonly archivePath: string;
  /** Worker pool for experiments. */
  readonly experimentPool: WorkerPool;
  /**
   * Worker pool (2 threads) for interactive requests, separate from `experimentPool` so that experiments cannot block
   * them.
   */
  readonly interactivePool = new WorkerPool(2);
  /**
   * The languages and constraint sets that the CLI has read from files, keyed by path argument. Operations never read a
   * path from their input.
   */
  readonly loadedFiles = { languages: new Map<string, Language>(), constraints: new Map<string, ConstraintSet>() };
  /** The message of the error that stopped an experiment, such as a full disk, keyed by experiment id. */
  readonly failureMessages = new Map<string, string>();
  readonly #runningExperiments = new Map<string, { abortController: AbortController; completion: Promise<void> }>();
  #archive?: Archive;
  #emptyArchive?: Archive;

  constructor(archivePath = getDefaultArchivePath(), threadCount = availableParallelism()) {
    this.archivePath = resolve(archivePath);
    this.experimentPool = new WorkerPool(threadCount);
  }

  /**
   * The archive, for reading. If the file does not exist, this is an empty in-memory archive, and no file is created.
   */
  get archive(): Archive {
    return this.#archive || existsSync(this.archivePath)
      ? this.writableArchive
      : (this.#emptyArchive ??= Archive.createInMemory());
  }

  get writableArchive(): Archive {
    return (this.#archive ??= new Archive(this.archivePath));
  }

  get isBusy(): boolean {
    return this.#runningExperiments.size > 0;
  }

  /**
   * Executes the missing runs of a stored experiment. Resolves when they have finished or the experiment is cancelled.
   */
  executeExperiment(idPrefix: string, { signal, onRuns, isInteractive }: ExecutionObserver = {}): Promise<void> {
    const { id, shard } = loadExperiment(this.archive, idPrefix);
    const pool = isInteractive ? this.interactivePool : this.experimentPool;
    const executeRuns = (taskSignal: AbortSignal): Promise<void> =>
      executeExperiment(this.writableArchive, pool, { experimentId: id, shard, onRuns, signal: taskSignal });
    return this.runTask(id, executeRuns, signal);
  }

  /** Runs `executeTask` unless the task `id` is running. `signal`, `cancelExperiment` and `close` abort it. */
  runTask(id: string, executeTask: (signal: AbortSignal) => Promise<void>, signal?: AbortSignal): Promise<void> {
    const runningExperiment = this.#runningExperiments.get(id);
    if (runningExperiment) return runningExperiment.completion;
    const abortController = new AbortController();
    const taskSignal = signal ? AbortSignal.any([signal, abortController.signal]) : abortController.signal;
    const completion = executeTask(taskSignal).finally(() => this.#runningExperiments.delete(id));
    this.failureMessages.delete(id);
    completion.catch((error: unknown) => this.failureMessages.set(id, getErrorMessage(error)));
    this.#runningExperiments.set(id, { abortController, completion });
    return completion;
  }

  /** Resolves when the task `id` of this context has ended or failed, after `timeoutMs`, or when `signal` aborts. */
  async waitForTask(id: string, timeoutMs: number, signal?: AbortSignal): Promise<void> {
    const completion = this.#runningExperiments.get(id)?.completion;
    const timeout = delay(timeoutMs, undefined, { signal, ref: false });
    await Promise.allSettled([Promise.race(completion ? [completion, timeout] : [timeout])]);
  }

  /** Cancels the experiment after saving its finished runs. Returns whether it was running in this context. */
  async cancelExperiment(id: string): Promise<boolean> {
    const runningExperiment = this.#runningExperiments.get(id);
    runningExperiment?.abortController.abort();
    await Promise.allSettled([runningExperiment?.completion]);
    return runningExperiment !== undefined;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#runningExperiments.keys()].map((id) => this.cancelExperiment(id)));
    await Promise.all([this.experimentPool.close(), this.interactivePool.close()]);
    this.#archive?.close();
    this.#emptyArchive?.close();
  }
}
