import type { CoverRound } from '../../src-main/studies/coverage/model/cover-search.ts';
import type { CoverageRow } from '../../src-main/studies/coverage/model/language-coverage.ts';
import type { CoverageReport } from '../../src-main/studies/coverage/format.ts';
import { InputError } from '../../src-main/text/input-error.ts';
import { callOperation, type OperationInput } from '../api.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

export type CoverageSearchInput = Required<Pick<OperationInput<'getCoverageRows'>, 'set' | 'languages' | 'model'>>;

const serializeSearchInput = ({ set, languages, model }: CoverageSearchInput): string =>
  JSON.stringify([set.candidates, set.constraints, languages, model]);

/**
 * A search that the service executes one request at a time. After `stop`, `progress` holds the last result received.
 */
export class IncrementalSearch<Progress> {
  error = $state.raw<unknown>();
  isRunning = $state(false);
  #abortController?: AbortController;

  readonly #storedResult: Draft<{ input: CoverageSearchInput; progress: Progress } | null>;

  constructor(draftKey: string) {
    this.#storedResult = getDraft(draftKey, () => null, { isImmutable: true });
  }

  get progress(): Progress | undefined {
    return this.#storedResult.value?.progress;
  }

  /** Whether `progress` was computed for another set, other languages or another model than those of `currentInput`. */
  isOutdated(currentInput: CoverageSearchInput): boolean {
    const result = this.#storedResult.value;
    return result !== null && serializeSearchInput(result.input) !== serializeSearchInput(currentInput);
  }

  /** Whether `error` belongs to the Languages field, which displays it. */
  get hasLanguagesError(): boolean {
    return this.error instanceof InputError && this.error.data.setting === 'languages';
  }

  stop(): void {
    this.#abortController?.abort();
    this.isRunning = false;
  }

  async start(
    input: CoverageSearchInput,
    generateProgress: (input: CoverageSearchInput, signal: AbortSignal) => AsyncIterable<Progress>,
  ): Promise<void> {
    this.stop();
    const { signal } = (this.#abortController = new AbortController());
    this.#storedResult.reset();
    this.error = undefined;
    this.isRunning = true;
    try {
      for await (const progress of generateProgress(input, signal)) this.#storedResult.value = { input, progress };
    } catch (error) {
      if (!signal.aborted) this.error = error;
    }
    if (!signal.aborted) this.isRunning = false;
  }
}

export interface CoverageSearchProgress extends CoverageReport {
  readonly input: CoverageSearchInput;
  /** The number of rows when the search is complete. */
  readonly languageCount: number;
}

export async function* streamCoverageProgress(
  input: CoverageSearchInput,
  signal: AbortSignal,
): AsyncGenerator<CoverageSearchProgress> {
  let rows: readonly CoverageRow[] = [];
  for (let languageCount = 1; rows.length < languageCount;) {
    const batch = await callOperation('getCoverageRows', { ...input, from: rows.length }, signal);
    [rows, languageCount] = [[...rows, ...batch.rows], batch.languageCount];
    yield { input, rows, languageCount, model: input.model, maxSyllableCount: batch.maxSyllableCount };
  }
}

export async function* streamCoverRounds(
  input: CoverageSearchInput,
  keep: boolean,
  signal: AbortSignal,
): AsyncGenerator<CoverRound> {
  for (let round: CoverRound | undefined; !round?.isComplete;) {
    yield (round = await callOperation('advanceCoverSearch', { ...input, keep, state: round?.state }, signal));
  }
}
