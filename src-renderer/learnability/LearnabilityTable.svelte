<script lang="ts">
  import type { ClassFilter } from '../../src-main/analysis/subregular/class-filter.ts';
  import { buildCell } from '../../src-main/presentation/blocks.ts';
  import {
    buildLearnabilityCsvRows,
    createLearnabilityColumns,
    listLearnabilityNotes,
    sortLearnabilityTable,
  } from '../../src-main/studies/learnability/format.ts';
  import { filterRowsByClass, type LearnabilityTable } from '../../src-main/studies/learnability/model/table.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import CellContent from '../components/CellContent.svelte';
  import CsvButton from '../components/CsvButton.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import ClassFilterFields from '../patterns/ClassFilterFields.svelte';
  import { formatHref, type Route } from '../routes.ts';

  interface Props {
    /** The experiment's id. */
    id: string;
    /** Has the rows of the selected suite. */
    learnability: LearnabilityTable;
    /** Has the rows of all suites. */
    exportTable: LearnabilityTable;
  }
  let { id, learnability, exportTable }: Props = $props();

  const columns = $derived(createLearnabilityColumns(learnability));
  const [languageColumn, ...resultColumns] = $derived(columns);

  const sortDraft = $derived(getDraft(`learnability/${id}/sort`, () => ({ title: 'Language', isDescending: false })));
  const sortOrder = $derived(sortDraft.value);
  const classFilter = $derived(getDraft<ClassFilter>(`learnability/${id}/classes`, () => ({})));
  const selectRows = (table: LearnabilityTable): LearnabilityTable =>
    sortLearnabilityTable(filterRowsByClass(table, classFilter.value), sortOrder);
  const { rows } = $derived(selectRows(learnability));
  const title = $derived(
    (rows.length < learnability.rows.length ? `${formatInteger(rows.length)} of ` : '') +
      formatCount(learnability.rows.length, 'language'),
  );

  function sortByColumn(title: string): void {
    sortDraft.value = { title, isDescending: title === sortOrder.title && !sortOrder.isDescending };
  }
</script>

{#snippet renderResult(text: string, result: boolean | null | undefined)}
  {#if result === undefined}
    {text}
  {:else}
    <ResultIndicator
      success={result}
      label={result === null ? 'Does not apply, or has no result' : text}
      compact={result === null}
    />
  {/if}
{/snippet}

<ClassFilterFields bind:filter={classFilter.value} />
<Panel {title} maxHeight={560} flush>
  {#snippet actions()}
    {#if rows.length > 0}
      <CsvButton name="Learnability" getRows={() => buildLearnabilityCsvRows(selectRows(exportTable))} />
    {/if}
  {/snippet}
  <table class="data" aria-label="Learnability">
    <thead>
      <tr>
        {#each columns as { title }, columnIndex (columnIndex)}
          <th
            scope="col"
            aria-sort={title === sortOrder.title ? (sortOrder.isDescending ? 'descending' : 'ascending') : undefined}
          >
            <button class="quiet small" onclick={() => sortByColumn(title)}>
              {title}{title === sortOrder.title ? (sortOrder.isDescending ? ' ↓' : ' ↑') : ''}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.reference)}
        <tr>
          <th scope="row" class="name truncate" title={row.title}>
            <CellContent cell={buildCell(languageColumn, row)} />
            {#if row.suite !== 'ts' && !row.language.endsWith(row.title)}<span class="muted">{row.title}</span>{/if}
          </th>
          {#each resultColumns as column, columnIndex (columnIndex)}
            {const { text, link } = $derived(buildCell(column, row))}
            <td>
              {#if link}
                <a href={formatHref(link as Route)}>{@render renderResult(text, column.getResult?.(row))}</a>
              {:else}
                {@render renderResult(text, column.getResult?.(row))}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>
<p class="muted small">{listLearnabilityNotes(learnability).join(' ')}</p>

<style>
  td {
    white-space: nowrap;
  }
  .name {
    max-width: 220px;
  }
  thead button {
    margin-inline: calc(-1 * var(--space-2));
  }
</style>
