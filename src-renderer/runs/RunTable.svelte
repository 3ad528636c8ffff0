<!-- A virtualized table of runs. Only the visible rows and a margin around them are fetched and rendered. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RunFilter } from '../../src-main/archive/run-filter.ts';
  import type { RunSummary } from '../../src-main/archive/runs.ts';
  import type { LabeledRunSummary } from '../../src-main/service/complete-run.ts';
  import { InputError } from '../../src-main/text/input-error.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { watchValue } from '../components/watch.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import { deleteSelectedRuns, purgeRuns } from './deletion.ts';
  import { enqueueAnnotation, createLiveQuery } from './edits.svelte.ts';
  import RunHeader from './RunHeader.svelte';
  import RunRow from './RunRow.svelte';
  import type { RunSelection } from './selection.svelte.ts';
  import { getSortOrderDraft } from './sort-order.ts';

  let { filter, selection }: { filter: RunFilter; selection: RunSelection } = $props();

  /** The fetch offset is a multiple of this, with at least this many extra rows on each side of the viewport. */
  const FETCH_BLOCK_SIZE = 40;
  const ROW_HEIGHT = 30;
  const OVERSCAN = 6;
  /** Browsers limit an element's height to about 17 million pixels. */
  const MAX_ROW_COUNT = 500_000;
  const MAX_SELECTED_COUNT = 10_000;

  const id = $props.id();
  let scrollContainer = $state<HTMLElement>();
  let height = $state(innerHeight);
  let anchorIndex = 0;

  const isTrash = $derived(filter.trashed === true);
  const sortOrder = $derived(getSortOrderDraft(isTrash));
  const listQuery = $derived({ filter, ...sortOrder.value });
  const listKey = $derived(JSON.stringify(listQuery));
  /** The scroll offset and cursor of the last table, restored when the user returns to the same list. */
  const savedViewState = getDraft('runs/table', () => ({ listKey: '', scrollOffset: 0, cursor: -1 }));
  const initialViewState = untrack(() =>
    savedViewState.value.listKey === listKey ? savedViewState.value : { scrollOffset: 0, cursor: -1 },
  );
  let scrollOffset = $state(initialViewState.scrollOffset);
  let cursor = $state(initialViewState.cursor);

  const firstVisibleIndex = $derived(Math.floor(scrollOffset / ROW_HEIGHT));
  const visibleRowCount = $derived(Math.ceil(height / ROW_HEIGHT));
  const offset = $derived(FETCH_BLOCK_SIZE * Math.max(0, Math.floor(firstVisibleIndex / FETCH_BLOCK_SIZE) - 1));
  const limit = $derived(FETCH_BLOCK_SIZE * (Math.ceil(visibleRowCount / FETCH_BLOCK_SIZE) + 3));
  const page = createLiveQuery(async () => ({
    offset,
    ...(await callOperation('listRuns', { ...listQuery, offset, limit })),
  }));

  const totalCount = $derived(page.value?.total ?? 0);
  const rowCount = $derived(Math.min(totalCount, MAX_ROW_COUNT));
  const getRunAtIndex = (index: number): LabeledRunSummary | undefined => page.value?.rows[index - page.value.offset];
  const renderedIndices = $derived(
    Array.from({ length: visibleRowCount + 2 * OVERSCAN }, (_, index) => firstVisibleIndex - OVERSCAN + index).filter(
      (index) => index >= 0 && index < rowCount,
    ),
  );

  const hasRows = $derived(rowCount > 0);
  $effect(() => {
    if (hasRows) scrollContainer?.scrollTo({ top: untrack(() => scrollOffset) });
  });
  $effect(() => {
    savedViewState.value = { listKey, scrollOffset, cursor };
  });
  watchValue(
    () => listKey,
    () => {
      scrollContainer?.scrollTo({ top: 0 });
      [scrollOffset, cursor, anchorIndex] = [0, -1, 0];
    },
  );

  async function selectRange(fromIndex: number, toIndex: number): Promise<void> {
    const range = { offset: Math.min(fromIndex, toIndex), limit: Math.abs(toIndex - fromIndex) + 1 };
    if (range.limit > MAX_SELECTED_COUNT) {
      throw new InputError(
        `The range has ${formatInteger(range.limit)} runs, and at most ${formatInteger(MAX_SELECTED_COUNT)} can be selected individually. Filter them, and select all.`,
      );
    }
    selection.addRuns(await callOperation('listRunIds', { ...listQuery, ...range }));
  }

  /** All the runs of the list, if it is short enough to be fetched at once. */
  const allRuns = $derived(page.value?.rows.length === totalCount ? page.value.rows : undefined);
  const isAllSelected = $derived(
    allRuns ? hasRows && allRuns.every((run) => selection.hasRun(run)) : selection.isAllSelected,
  );

  function selectAll(): void {
    if (allRuns) selection.addRuns(allRuns.map((run) => run.id));
    else if (page.value) selection.selectAll(page.value.maxKey);
  }

  const removeSelectedRuns = (): Promise<void> => (isTrash ? purgeRuns(selection) : deleteSelectedRuns(selection));

  function openRun(run?: RunSummary): void {
    if (run && !isTrash) navigateToRoute({ screen: 'run', id: run.id });
  }

  function onRowClick(event: MouseEvent, index: number, run: RunSummary): void {
    const target = event.target as Element;
    if (target.closest('a, button')) return;
    // Reverts the native toggle, so that the checkbox always reflects `selection`.
    if (target instanceof HTMLInputElement) target.checked = selection.hasRun(run);
    cursor = index;
    scrollContainer?.querySelector('table')?.focus({ preventScroll: true });
    if (event.shiftKey) return void runWithErrorToast(() => selectRange(anchorIndex, index));
    anchorIndex = index;
    if (!event.ctrlKey && !event.metaKey && !target.closest('.pick')) selection.deselectAll();
    selection.toggleRun(run);
  }

  function moveCursor(index: number): void {
    cursor = Math.max(0, Math.min(rowCount - 1, index));
    const y = cursor * ROW_HEIGHT;
    scrollContainer?.scrollTo({ top: Math.min(y, Math.max(scrollOffset, y + 2 * ROW_HEIGHT - height)) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const table = event.currentTarget as HTMLElement;
    // Rows are not tab stops, so ArrowDown moves the focus from a column header to the table.
    if (event.key === 'ArrowDown' && event.target !== table) {
      event.preventDefault();
      table.focus({ preventScroll: true });
    }
    if (event.target !== table || event.altKey) return;
    const run = getRunAtIndex(cursor);
    const commands: Partial<Record<string, () => unknown>> =
      event.ctrlKey || event.metaKey
        ? { a: selectAll }
        : {
            ArrowDown: () => moveCursor(cursor + 1),
            ArrowUp: () => moveCursor(cursor - 1),
            PageDown: () => moveCursor(cursor + visibleRowCount - 2),
            PageUp: () => moveCursor(cursor - visibleRowCount + 2),
            Home: () => moveCursor(0),
            End: () => moveCursor(rowCount),
            Escape: () => selection.deselectAll(),
            Delete: removeSelectedRuns,
            Backspace: removeSelectedRuns,
            ' ': () => run && selection.toggleRun(run),
            Enter: () => openRun(run),
            s: () => run && enqueueAnnotation({ filter: { ids: [run.id] }, starred: !run.starred }),
          };
    if (!commands[event.key]) return;
    event.preventDefault();
    commands[event.key]?.();
  }
</script>

{#snippet spacerRow(spacerRowCount: number)}
  {#if spacerRowCount > 0}<tr aria-hidden="true" style:height="{spacerRowCount * ROW_HEIGHT}px"></tr>{/if}
{/snippet}

<div
  class="scroller"
  bind:this={scrollContainer}
  bind:clientHeight={height}
  onscroll={() => (scrollOffset = scrollContainer?.scrollTop ?? 0)}
>
  <table
    class="data"
    role="grid"
    tabindex="0"
    aria-label="Runs"
    aria-multiselectable="true"
    aria-rowcount={totalCount + 1}
    aria-busy={page.isLoading}
    aria-activedescendant={renderedIndices.includes(cursor) && getRunAtIndex(cursor) ? `${id}-${cursor}` : undefined}
    onkeydown={onKeyDown}
  >
    <RunHeader
      {isTrash}
      bind:sortOrder={sortOrder.value}
      bind:isAllSelected={
        () => isAllSelected, (shouldSelectAll) => (shouldSelectAll ? selectAll() : selection.deselectAll())
      }
    />
    <tbody>
      {@render spacerRow(renderedIndices.at(0) ?? 0)}
      {#each renderedIndices as index (index)}
        {const run = $derived(getRunAtIndex(index))}
        {#if run}
          <tr
            id="{id}-{index}"
            class={{ cursor: index === cursor }}
            aria-rowindex={index + 2}
            aria-selected={selection.hasRun(run)}
            onclick={(event) => onRowClick(event, index, run)}
            ondblclick={(event) => !(event.target as Element).closest('.pick, .star') && openRun(run)}
          >
            <RunRow {run} {isTrash} isSelected={selection.hasRun(run)} />
          </tr>
        {:else}
          {@render spacerRow(1)}
        {/if}
      {/each}
      {@render spacerRow(rowCount - 1 - (renderedIndices.at(-1) ?? -1))}
    </tbody>
  </table>
  {#if totalCount > rowCount}<p class="notice">Filter, or reverse the order, to see the rest.</p>{/if}
</div>

<style>
  .scroller {
    flex: auto;
    min-height: 0;
    overflow: auto;
    overflow-anchor: none;
    background: var(--surface);
  }
  table {
    --edge: var(--space-5);
    min-width: 980px;
    outline: none;
    cursor: default;
    table-layout: fixed;
    user-select: none;
  }
  table:focus-visible .cursor,
  table:focus-visible:not(:has(.cursor)) tbody tr:first-child {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>
