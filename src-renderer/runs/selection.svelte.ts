import type { RunFilter } from '../../src-main/archive/run-filter.ts';
import type { RunSummary } from '../../src-main/archive/runs.ts';
import { callOperation, type OperationOutput } from '../api.ts';
import { getDraft } from '../components/drafts.svelte.ts';
import { watchValue } from '../components/watch.svelte.ts';
import { createLiveQuery } from './edits.svelte.ts';

interface SelectionState {
  /** The serialized filter of the list in which the selection was made. */
  readonly scopeKey: string;
  /** The selected ids in the order of selection or, if `maxKey` is set, the deselected ones. */
  readonly ids: readonly string[];
  /** Set by Select all, which does not extend to runs that are stored later. */
  readonly maxKey?: number;
}

export type SelectionSummary = OperationOutput<'getSelectionSummary'>;

const EMPTY_STATE: SelectionState = { scopeKey: '', ids: [] };

/** The selected runs of a list. Actions apply only to those that the list's filter still matches. */
export class RunSelection {
  readonly #draft = getDraft('runs/selection', () => EMPTY_STATE, { isImmutable: true });
  #getScope: () => RunFilter = () => ({});
  readonly #scopeKey = $derived(JSON.stringify(Object.entries(this.#getScope()).sort()));
  readonly #state = $derived(this.#draft.value.scopeKey === this.#scopeKey ? this.#draft.value : EMPTY_STATE);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- The set is replaced, never mutated.
  readonly #idSet = $derived(new Set(this.#state.ids));
  readonly #summaryQuery = createLiveQuery(async () => ({
    state: this.#state,
    summary: this.isEmpty ? undefined : await callOperation('getSelectionSummary', { filter: this.filter }),
  }));

  /** `getScope` returns the filter of the displayed list. A change of it clears the selection. */
  constructor(getScope: () => RunFilter) {
    this.#getScope = getScope;
    watchValue(
      () => this.#scopeKey,
      () => this.deselectAll(),
    );
  }

  get isEmpty(): boolean {
    return this.#state.maxKey === undefined && this.#state.ids.length === 0;
  }

  get isTrash(): boolean {
    return this.#getScope().trashed === true;
  }

  /** Whether Select all was used, and no run has been deselected since. */
  get isAllSelected(): boolean {
    return this.#state.maxKey !== undefined && this.#state.ids.length === 0;
  }

  /** The individually selected ids, including those that the filter now hides. */
  get ids(): readonly string[] {
    return this.#state.maxKey === undefined ? this.#state.ids : [];
  }

  get filter(): RunFilter {
    const { ids, maxKey } = this.#state;
    const scope = this.#getScope();
    return maxKey === undefined ? { ...scope, ids: [...ids] } : { ...scope, maxKey, excludedIds: [...ids] };
  }

  /** The latest counts. Until `isSummaryCurrent`, they describe the previous selection. */
  get summary(): SelectionSummary | undefined {
    return this.isEmpty ? undefined : this.#summaryQuery.value?.summary;
  }

  get isSummaryCurrent(): boolean {
    return this.#summaryQuery.value?.state === this.#state;
  }

  hasRun({ id, key = 0 }: RunSummary): boolean {
    const { maxKey } = this.#state;
    return maxKey === undefined ? this.#idSet.has(id) : key <= maxKey && !this.#idSet.has(id);
  }

  deselectAll(): void {
    this.#draft.reset();
  }

  selectAll(maxKey: number): void {
    this.#draft.value = { scopeKey: this.#scopeKey, ids: [], maxKey };
  }

  addRuns(ids: readonly string[]): void {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- The set only removes duplicates.
    this.#draft.value = { scopeKey: this.#scopeKey, ids: [...new Set([...this.ids, ...ids])] };
  }

  toggleRun({ id, key = 0 }: RunSummary): void {
    const { ids, maxKey } = this.#state;
    if (maxKey !== undefined && key > maxKey) {
      this.addRuns([id]);
      return;
    }
    const nextIds = this.#idSet.has(id) ? ids.filter((otherId) => otherId !== id) : [...ids, id];
    this.#draft.value = { scopeKey: this.#scopeKey, ids: nextIds, maxKey };
  }
}
