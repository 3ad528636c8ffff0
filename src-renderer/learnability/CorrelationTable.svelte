<script lang="ts">
  import { formatCorrelationInterval } from '../../src-main/presentation/format-correlation.ts';
  import { ASSOCIATION_COLUMNS, ASSOCIATION_TITLE } from '../../src-main/studies/learnability/format.ts';
  import {
    computeAssociations,
    type MeasureAssociation,
  } from '../../src-main/studies/learnability/model/associations.ts';
  import type { LearnabilityTable } from '../../src-main/studies/learnability/model/table.ts';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import Panel from '../components/Panel.svelte';

  let { learnability, selectedColumns }: { learnability: LearnabilityTable; selectedColumns: readonly number[] } =
    $props();

  const rows = $derived(computeAssociations(learnability, selectedColumns));
  const columns: TableColumn<MeasureAssociation>[] = [
    { ...ASSOCIATION_COLUMNS.measures, cell: renderMeasuresCell },
    ASSOCIATION_COLUMNS.languageCount,
    { ...ASSOCIATION_COLUMNS.rho, cell: renderCorrelationCell },
    { ...ASSOCIATION_COLUMNS.interval, cell: renderIntervalCell },
  ];
</script>

{#snippet renderMeasuresCell({ firstMeasure, secondMeasure }: MeasureAssociation)}
  <p>{firstMeasure}<br /><span class="muted">with</span> {secondMeasure}</p>
{/snippet}
{#snippet renderCorrelationCell({ rho, low, high }: MeasureAssociation)}
  {#if low > 0 || high < 0}<strong>{formatDecimal(rho)}</strong>{:else}{formatDecimal(rho)}{/if}
{/snippet}
{#snippet renderIntervalCell(row: MeasureAssociation)}<span class="muted truncate">
    {formatCorrelationInterval(row)}
  </span>{/snippet}

{#if rows.length > 0}
  <DataTable
    title={ASSOCIATION_TITLE}
    note="Rank correlations; bold if the interval excludes 0"
    {columns}
    {rows}
    maxHeight={440}
  />
{:else}
  <Panel title={ASSOCIATION_TITLE}>
    <p class="muted">A correlation needs ten languages that have both measures, and that differ on them.</p>
  </Panel>
{/if}

<style>
  p:not(.muted) {
    padding: var(--space-1) 0;
  }
</style>
