import type { Archive } from './archive.ts';
import type { StoredCondition } from './conditions.ts';
import { storeResults, type RunResult } from './results.ts';

/** A commit waits for the disk for up to tens of milliseconds, which is longer than many batches take. */
const COMMIT_INTERVAL_MS = 250;

type StoredResults = ReturnType<typeof storeResults<RunResult>>;

/** Stores batches of results in order, with one transaction for all the batches of `COMMIT_INTERVAL_MS`. */
export class ResultWriter {
  readonly #archive: Archive;
  readonly #onStored: (condition: StoredCondition, results: StoredResults) => void;
  readonly #pendingBatches: { condition: StoredCondition; results: readonly RunResult[] }[] = [];
  #timer?: NodeJS.Timeout;
  #timerFailure?: { error: unknown };

  /** `onStored` is called for each batch after it is committed. */
  constructor(archive: Archive, onStored: (condition: StoredCondition, results: StoredResults) => void) {
    this.#archive = archive;
    this.#onStored = onStored;
  }

  /** Throws the error of an earlier commit, if one has failed. */
  addResults(condition: StoredCondition, results: readonly RunResult[]): void {
    if (this.#timerFailure) throw this.#timerFailure.error;
    this.#pendingBatches.push({ condition, results });
    this.#timer ??= setTimeout(() => {
      try {
        this.flush();
      } catch (error) {
        this.#timerFailure = { error };
      }
    }, COMMIT_INTERVAL_MS);
  }

  /** Commits the pending batches. Call it after the last `addResults`. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#timerFailure) throw this.#timerFailure.error;
    const batches = this.#pendingBatches.splice(0);
    if (batches.length === 0) return;
    const storedBatches = this.#archive.runTransaction(() =>
      batches.map(({ condition, results }) => storeResults(this.#archive, condition, results)),
    );
    batches.forEach(({ condition }, index) => this.#onStored(condition, storedBatches[index]));
  }
}
