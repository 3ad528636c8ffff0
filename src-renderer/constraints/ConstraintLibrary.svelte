<script lang="ts">
  import { CONSTRAINT_LIBRARY, isCompatibleConstraint } from '../../src-main/grammar/constraints/library.ts';
  import { LIBRARY_COLUMNS } from '../../src-main/presentation/format-constraints.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Panel from '../components/Panel.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { constraintScreenState } from './screen-state.svelte.ts';

  let { draft }: { draft: ConstraintSetDraft } = $props();

  const SEARCH_FIELDS = ['name', 'definition', 'description', 'source', 'family'] as const;

  const searchTerms = $derived(constraintScreenState.value.librarySearchText.toLowerCase().split(/\s+/));
  const matchingEntries = $derived(
    CONSTRAINT_LIBRARY.filter((entry) =>
      searchTerms.every((term) => SEARCH_FIELDS.some((field) => entry[field].toLowerCase().includes(term))),
    ),
  );
  const buildCsvRows = (): string[][] => [
    [...SEARCH_FIELDS],
    ...matchingEntries.map((entry) => SEARCH_FIELDS.map((field) => entry[field])),
  ];
</script>

<Panel
  title="Library of constraints"
  note="{formatCount(matchingEntries.length, 'constraint')}. Tick one to put it in the set."
  flush
>
  {#snippet actions()}
    <div class="search">
      <SearchBox
        label="Search the library"
        placeholder="Name, author or word"
        bind:value={constraintScreenState.value.librarySearchText}
      />
    </div>
    <CsvButton name="library" getRows={buildCsvRows} />
  {/snippet}
  {#if matchingEntries.length === 0}
    <EmptyState title="Nothing matches" message="You can write the constraint yourself in the editor.">
      <button onclick={() => (constraintScreenState.value.librarySearchText = '')}>Clear the search</button>
    </EmptyState>
  {:else}
    <table class="data" aria-label="Library of constraints">
      <thead>
        <tr>
          {#each LIBRARY_COLUMNS as { title } (title)}<th scope="col">{title}</th>{/each}
        </tr>
      </thead>
      {#each Map.groupBy(matchingEntries, ({ family }) => family) as [family, entries] (family)}
        <tbody>
          <tr><th class="family small" scope="rowgroup" colspan={LIBRARY_COLUMNS.length}>{family}</th></tr>
          {#each entries as entry (entry.name)}
            {const rowIndex = $derived(
              draft.edits.rows.findIndex(
                ({ name, definition }) => name === entry.name && definition.trim() === entry.definition,
              ),
            )}
            {const isNameTaken = $derived(rowIndex < 0 && draft.hasConstraint(entry.name))}
            {const isIncompatible = $derived(rowIndex < 0 && !isCompatibleConstraint(draft.edits.candidates, entry))}
            <tr class={{ muted: isIncompatible }}>
              <th scope="row">
                <label class="row" title={isIncompatible ? 'Grid candidates have no feet' : undefined}>
                  <input
                    type="checkbox"
                    checked={rowIndex >= 0}
                    disabled={isIncompatible || isNameTaken}
                    onchange={() => (rowIndex < 0 ? draft.addConstraint(entry) : draft.removeConstraint(rowIndex))}
                  />
                  <span class="constraint">{entry.name}</span>
                </label>
              </th>
              <td class="code">{entry.definition}</td>
              <td>
                {entry.description}{#if isNameTaken}<div class="muted small">
                    Your set has its own {entry.name}. Rename that to add this one.
                  </div>{/if}
              </td>
              <td class="muted small">{entry.source}</td>
            </tr>
          {/each}
        </tbody>
      {/each}
    </table>
  {/if}
</Panel>

<style>
  .search {
    width: 240px;
  }
  table {
    table-layout: fixed;
  }
  thead th:nth-child(1) {
    width: 180px;
  }
  thead th:nth-child(2) {
    width: 19%;
  }
  thead th:nth-child(4) {
    width: 22%;
  }
  td {
    padding-block: var(--space-1);
  }
  .family {
    height: 26px;
    background: var(--surface-sunken);
    font-weight: 600;
  }
  label:has(:enabled) {
    cursor: pointer;
  }
</style>
