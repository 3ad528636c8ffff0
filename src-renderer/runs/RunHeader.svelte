<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Star from '@lucide/svelte/icons/star';
  import type { RunOrder } from '../../src-main/archive/runs.ts';
  import { getNextSortOrder, type SortOrder } from './sort-order.ts';

  interface Props {
    isAllSelected: boolean;
    sortOrder: SortOrder;
    isTrash: boolean;
  }
  let { isAllSelected = $bindable(), sortOrder = $bindable(), isTrash }: Props = $props();

  function setSortColumn(sort: RunOrder): void {
    sortOrder = getNextSortOrder(sortOrder, sort);
  }

  /** In the order of RunRow's cells. The column without a `width` takes the remaining space. */
  const columns: readonly { title: string; width?: string; sort?: RunOrder; number?: boolean }[] = $derived([
    { title: 'Starred', width: '26px', sort: 'starred' },
    { title: 'Run', width: '94px' },
    { title: 'Result', width: '136px', sort: 'success' },
    { title: 'Language', width: '13%', sort: 'language' },
    { title: 'Learner', width: '16%', sort: 'learner' },
    { title: 'Wrong', width: '68px', sort: 'mistakes', number: true },
    { title: 'Loss', width: '76px', sort: 'loss', number: true },
    { title: 'Took', width: '68px', sort: 'milliseconds', number: true },
    { title: 'Tags and note' },
    { title: isTrash ? 'Deleted' : 'Made', width: '104px', sort: isTrash ? 'deleted' : 'created', number: true },
  ]);
</script>

<thead>
  <tr>
    <th class="pick"><input type="checkbox" aria-label="Select all" bind:checked={isAllSelected} /></th>
    {#each columns as { title, width, sort, number } (title)}
      {const direction = $derived(
        sort !== sortOrder.sort ? undefined : sortOrder.descending ? 'descending' : 'ascending',
      )}
      <th scope="col" class={[{ number }, sort]} style:width aria-sort={direction}>
        {#if sort === 'starred'}
          <button aria-label={title} onclick={() => setSortColumn(sort)}><Star /></button>
        {:else if sort}
          <button onclick={() => setSortColumn(sort)}>
            {title}{#if direction === 'descending'}<ArrowDown />{:else if direction}<ArrowUp />{/if}
          </button>
        {:else}{title}{/if}
      </th>
    {/each}
  </tr>
</thead>

<style>
  th {
    padding: 0 var(--space-2);
  }
  th:nth-last-child(2) {
    padding-left: var(--space-5);
  }
  th:last-child {
    padding-right: var(--edge);
  }
  .pick {
    width: calc(var(--edge) + 20px);
    padding: 0 0 0 var(--edge);
  }
  .starred {
    padding: 0 0 0 5px;
  }
  input {
    display: block;
  }
  button {
    display: flex;
    justify-content: flex-start;
    gap: 2px;
    width: 100%;
    padding: 0;
    border: none;
    background: none;
    color: inherit;
  }
  .number button {
    flex-direction: row-reverse;
  }
  button:hover,
  [aria-sort] {
    color: var(--text);
  }
  button :global(svg) {
    width: 13px;
  }
</style>
