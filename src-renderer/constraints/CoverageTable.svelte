<script lang="ts">
  import type { CoverageRow } from '../../src-main/studies/coverage/model/language-coverage.ts';
  import {
    COVERAGE_COLUMNS,
    createCoverageLearnerColumns,
    formatRepresentable,
    formatSuggestedAdditions,
    getCounterexample,
  } from '../../src-main/studies/coverage/format.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import Word from '../components/grammar/Word.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { formatHref } from '../routes.ts';
  import { constraintScreenState } from './screen-state.svelte.ts';

  let { rows }: { rows: readonly CoverageRow[] } = $props();

  const MAX_SUGGESTED_ADDITION_COUNT = 3;
  const FILTER_OPTIONS = [
    { value: false, label: 'All' },
    { value: true, label: 'Failures' },
  ];

  const isFailure = ({ representable, learning }: CoverageRow): boolean =>
    !representable || learning.some(({ success }) => !success);

  const columns = $derived<TableColumn<CoverageRow>[]>([
    { ...COVERAGE_COLUMNS.language, cell: renderLanguageCell },
    { ...COVERAGE_COLUMNS.representable, cell: renderRepresentableCell },
    ...createCoverageLearnerColumns(rows).map((column, learnerIndex) => ({
      ...column,
      cell: learnerIndex === 0 ? renderFirstLearnerCell : renderLastLearnerCell,
    })),
    { ...COVERAGE_COLUMNS.counterexample, cell: renderCounterexampleCell },
    { ...COVERAGE_COLUMNS.additions, cell: renderAdditionsCell },
  ]);
</script>

{#snippet renderLanguageCell({ language, title }: CoverageRow)}
  <div class="name row">
    <a class="truncate" href={formatHref({ screen: 'languages', name: language })}>{language}</a>
    {#if !language.endsWith(title)}<span class="muted truncate" {title}>{title}</span>{/if}
  </div>
{/snippet}
{#snippet renderRepresentableCell(row: CoverageRow)}
  <ResultIndicator success={row.representable} label={formatRepresentable(row)} />
{/snippet}
{#snippet renderFirstLearnerCell({ learning }: CoverageRow)}<ResultIndicator
    success={learning.at(0)?.success ?? null}
    compact
  />{/snippet}
{#snippet renderLastLearnerCell({ learning }: CoverageRow)}<ResultIndicator
    success={learning.at(-1)?.success ?? null}
    compact
  />{/snippet}
{#snippet renderCounterexampleCell(row: CoverageRow)}
  {const form = $derived(getCounterexample(row))}
  {#if form}<Word text={form} isWrong />{:else if form === null}<span class="muted">None</span>{/if}
{/snippet}
{#snippet renderAdditionsCell(row: CoverageRow)}
  <span class={['additions small', { muted: row.note }]} title={formatSuggestedAdditions(row)}>
    {formatSuggestedAdditions(row, MAX_SUGGESTED_ADDITION_COUNT)}
  </span>
{/snippet}

<DataTable
  title="Languages tested"
  name="coverage"
  {columns}
  rows={constraintScreenState.value.showsOnlyFailures ? rows.filter(isFailure) : rows}
>
  {#snippet actions()}<SegmentedControl
      label="Languages shown"
      options={FILTER_OPTIONS}
      bind:value={constraintScreenState.value.showsOnlyFailures}
    />{/snippet}
</DataTable>

<style>
  .name {
    max-width: 200px;
  }
  .name a {
    flex: none;
    max-width: 100%;
  }
  .additions {
    display: block;
    padding-block: var(--space-1);
  }
</style>
