<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { getAbortSignal } from 'svelte';
  import { buildCell } from '../../src-main/presentation/blocks.ts';
  import {
    BOUNDARY_P_VALUE_COLUMN,
    buildDropTestColumns,
    listConstraintStatistics,
    listDropTestNotes,
    listIdentifiabilityNotes,
    P_VALUE_COLUMN,
    WEIGHT_COLUMNS,
    type ConstraintStatistics,
  } from '../../src-main/studies/statistics/format-weights.ts';
  import type { FitReport } from '../../src-main/studies/statistics/model/fit-report.ts';
  import { callOperation } from '../api.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import StatisticsWarnings from './StatisticsWarnings.svelte';

  let { id, fit }: { id: string; fit: FitReport } = $props();

  const SIGNIFICANCE_LEVEL = 0.05;

  const ignorePrior = $derived(getDraft(`run/${id}/statistics/ignore-prior`, () => false));
  const testsQuery = createQuery(() =>
    callOperation('getConstraintTests', { id, ignorePrior: ignorePrior.value }, getAbortSignal()),
  );
  const dropTests = $derived(testsQuery.isLoading ? undefined : testsQuery.value);
  const rows = $derived(listConstraintStatistics({ fit, dropTests }));

  const cellsByColumn = new Map<TableColumn<ConstraintStatistics>, TableColumn<ConstraintStatistics>['cell']>([
    [WEIGHT_COLUMNS.identifiability, renderIdentifiabilityCell],
    [P_VALUE_COLUMN, renderPValueCell],
    [BOUNDARY_P_VALUE_COLUMN, renderBoundaryPValueCell],
  ]);
  const columns = $derived(
    [...Object.values(WEIGHT_COLUMNS), ...(dropTests ? buildDropTestColumns(dropTests) : [])].map((column) => ({
      ...column,
      cell: cellsByColumn.get(column),
    })),
  );
</script>

{#snippet renderPValue(column: TableColumn<ConstraintStatistics>, row: ConstraintStatistics)}
  {const { value, text } = $derived(buildCell(column, row))}
  {#if typeof value === 'number' && value < SIGNIFICANCE_LEVEL}
    <strong>{text}</strong>
  {:else}
    <span class="muted">{text}</span>
  {/if}
{/snippet}
{#snippet renderPValueCell(row: ConstraintStatistics)}{@render renderPValue(P_VALUE_COLUMN, row)}{/snippet}
{#snippet renderBoundaryPValueCell(row: ConstraintStatistics)}
  {@render renderPValue(BOUNDARY_P_VALUE_COLUMN, row)}
{/snippet}
{#snippet renderIdentifiabilityCell(row: ConstraintStatistics)}
  <span class={['row', { 'non-identifiable': row.nonIdentifiability }]}>
    {#if row.nonIdentifiability}<TriangleAlert />{/if}{WEIGHT_COLUMNS.identifiability.getValue(row)}
  </span>
{/snippet}

<!-- While the tests are pending, or after they fail, the table and its CSV hold the weights alone. -->
<DataTable
  title={dropTests ? 'Constraint tests' : 'Weights'}
  note={testsQuery.isLoading
    ? 'Refitting without each constraint…'
    : dropTests && 'Each constraint is dropped, and the others are refitted'}
  {columns}
  {rows}
>
  {#snippet actions()}
    {#if fit.hasPrior}
      <label class="row small"><input type="checkbox" bind:checked={ignorePrior.value} />Refit without the prior</label>
    {/if}
  {/snippet}
</DataTable>
{#if testsQuery.error !== undefined}<ErrorMessage error={testsQuery.error} onRetry={testsQuery.reload} />{/if}
<StatisticsWarnings warnings={[...listIdentifiabilityNotes(fit), ...(dropTests ? listDropTestNotes(dropTests) : [])]} />

<style>
  .non-identifiable {
    gap: 6px;
    color: var(--warning);
  }
  label {
    margin-right: var(--space-2);
  }
</style>
