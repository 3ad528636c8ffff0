<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { buildCell, buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import CellContent from './CellContent.svelte';
  import type { TableColumn } from './columns.ts';
  import CsvButton from './CsvButton.svelte';
  import Panel from './Panel.svelte';

  interface Props {
    title: string;
    note?: string;
    /** The exported file's name. Defaults to `title`. */
    name?: string;
    columns: readonly TableColumn<Row>[];
    rows: readonly Row[];
    /** The maximum height in pixels, above which the rows scroll under a fixed header. */
    maxHeight?: number;
    actions?: Snippet;
  }
  let { title, note, name = title, columns, rows, maxHeight, actions: extraActions }: Props = $props();

  const PAGE_SIZE = 100;
  let visibleRowCount = $state(PAGE_SIZE);
</script>

<Panel {title} {note} {maxHeight} flush>
  {#snippet actions()}
    {@render extraActions?.()}
    {#if rows.length > 0}<CsvButton {name} getRows={() => listTableValues(buildTable(title, columns, rows))} />{/if}
  {/snippet}
  <table class="data" aria-label={title}>
    <thead>
      <tr>
        {#each columns as column, columnIndex (columnIndex)}
          <th scope="col" class={{ number: column.kind === 'number' }}>{column.title}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, visibleRowCount) as row, rowIndex (rowIndex)}
        <tr>
          {#each columns as column, columnIndex (columnIndex)}
            <td class={column.kind}>
              {#if column.cell}{@render column.cell(row)}{:else}<CellContent cell={buildCell(column, row)} />{/if}
            </td>
          {/each}
        </tr>
      {/each}
      {#if rows.length > visibleRowCount}
        <tr>
          <td colspan={columns.length}>
            <button class="quiet small" data-repeatable onclick={() => (visibleRowCount += PAGE_SIZE)}>
              Show more ({formatInteger(rows.length - visibleRowCount)} left)
            </button>
          </td>
        </tr>
      {/if}
    </tbody>
  </table>
</Panel>
