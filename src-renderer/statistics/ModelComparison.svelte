<!-- Compares two MaxEnt runs by information criteria and a likelihood-ratio test. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import {
    DIFFERENT_DATA_NOTE,
    listComparisonFindings,
    MODEL_SCORE_COLUMNS,
  } from '../../src-main/studies/statistics/format-comparison.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import StatisticsWarnings from './StatisticsWarnings.svelte';

  let { ids }: { ids: [string, string] } = $props();

  const comparisonQuery = createQuery(() => callOperation('getModelComparison', { ids }, getAbortSignal()));
</script>

<Await query={comparisonQuery}>
  {#snippet children(comparison)}
    {#if comparison}
      <DataTable
        title="Model comparison"
        note="Lower AIC and BIC are better"
        columns={MODEL_SCORE_COLUMNS}
        rows={comparison.scores}
      />
      <p>{listComparisonFindings(comparison).join(' ')}</p>
      <StatisticsWarnings warnings={comparison.warnings} />
    {:else}
      <StatisticsWarnings warnings={[DIFFERENT_DATA_NOTE]} />
    {/if}
  {/snippet}
</Await>
