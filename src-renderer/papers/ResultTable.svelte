<script lang="ts">
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { appendMissingCounts } from '../../src-main/studies/papers/format.ts';
  import { capitalizeFirstLetter, type PaperTable } from '../../src-main/studies/papers/model/paper.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import Panel from '../components/Panel.svelte';
  import { formatHref } from '../routes.ts';
  import ResultCell from './ResultCell.svelte';

  let { paper, table }: { paper: string; table: PaperTable } = $props();

  const { title, subtitle, columns } = $derived(table);
  const headings = $derived(table.head[0]);
  const headingsByGroup = $derived(Map.groupBy(headings, ({ group }) => group));
  const isFirstInGroup = (columnIndex: number): boolean => columns[columnIndex].rule !== 'none';
  const getColumnClasses = (columnIndex: number): Record<string, boolean> => ({
    number: columns[columnIndex].align === 'right',
    'group-start': isFirstInGroup(columnIndex),
  });
</script>

<Panel {title} note={subtitle && capitalizeFirstLetter(subtitle)} flush>
  {#snippet actions()}<CsvButton
      name="{paper} {title}"
      getRows={() => listTableValues(appendMissingCounts(table))}
    />{/snippet}
  <table class="data" aria-label={title}>
    <thead>
      {#if headingsByGroup.size > 1}
        <tr class="groups">
          {#each headings as { group }, columnIndex (columnIndex)}
            {#if !group}
              <td class={getColumnClasses(columnIndex)}></td>
            {:else if isFirstInGroup(columnIndex)}
              <th scope="colgroup" class="group-start" colspan={headingsByGroup.get(group)?.length}>{group}</th>
            {/if}
          {/each}
        </tr>
      {/if}
      <tr>
        {#each headings as heading, columnIndex (columnIndex)}
          <th scope="col" class={getColumnClasses(columnIndex)}>
            {#if heading.title}{heading.title}{:else}<span class="visually-hidden">Measure</span>{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.body as row, rowIndex (rowIndex)}
        <tr>
          {#each row as cell, columnIndex (columnIndex)}
            <td class={getColumnClasses(columnIndex)}><ResultCell {cell} /></td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.notes.length > 0}
    <div class="notes stack tight">
      {#each table.notes as text (text)}<p class="muted small">{text}</p>{/each}
      {#if table.comparisons?.length}
        <div class="row wrap">
          {#each table.comparisons as { label, runIds: [a, b] } (label)}
            <a class="button small" href={formatHref({ screen: 'compare', a, b })}>{label}</a>
          {/each}
        </div>
      {/if}
    </div>
  {/if}
</Panel>

<style>
  table :is(td, th) {
    padding-right: var(--space-5);
    white-space: nowrap;
  }
  .groups > * {
    height: 26px;
    border-bottom: none;
    vertical-align: bottom;
  }
  .groups th {
    color: var(--text);
    font-weight: 600;
  }
  .groups + tr th {
    height: 26px;
  }
  .group-start {
    border-left: 1px solid var(--border);
  }
  /* Keeps the first numeric column of a group aligned under the group's heading. */
  .group-start.number:not(:last-child) {
    width: 1%;
  }
  .notes {
    padding: var(--space-3);
    border-top: 1px solid var(--border);
  }
  p {
    max-width: 130ch;
  }
</style>
