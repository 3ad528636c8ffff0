<script lang="ts">
  import {
    buildPredictedFormColumns,
    listDisplayedForms,
    listPredictionNotes,
    PREDICTION_SCORE_COLUMNS,
  } from '../../src-main/studies/statistics/format-predictions.ts';
  import type { PredictionReport } from '../../src-main/studies/statistics/model/prediction.ts';
  import DataTable from '../components/DataTable.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import PredictionChart from '../components/figures/PredictionChart.svelte';
  import StatisticsWarnings from './StatisticsWarnings.svelte';

  let { report }: { report: PredictionReport } = $props();

  let showsAllForms = $state(false);
  const displayedForms = $derived(listDisplayedForms(report));
</script>

<div class="columns">
  <DataTable
    title="Predictions for {report.languageName}"
    columns={buildPredictedFormColumns(report)}
    rows={showsAllForms ? report.forms : displayedForms}
    maxHeight={320}
  >
    {#snippet actions()}
      {#if displayedForms.length < report.forms.length}
        <label class="row small"><input type="checkbox" bind:checked={showsAllForms} />Include improbable forms</label>
      {/if}
    {/snippet}
  </DataTable>
  {#if report.scores.length > 0}
    <Figure title="Predicted against these data">
      <PredictionChart predictions={report.forms.filter(({ hasData }) => hasData)} />
    </Figure>
  {/if}
</div>
{#if report.scores.length > 0}
  <DataTable title="Fit to these data" columns={PREDICTION_SCORE_COLUMNS} rows={report.scores} />
{/if}
<StatisticsWarnings warnings={listPredictionNotes(report)} />
