<script lang="ts">
  import {
    FIT_MEASURE_COLUMNS,
    listFitMeasures,
    type FitMeasure,
  } from '../../src-main/studies/statistics/format-fit.ts';
  import type { FitReport } from '../../src-main/studies/statistics/model/fit-report.ts';
  import DataTable from '../components/DataTable.svelte';

  let { fit }: { fit: FitReport } = $props();

  const { name, value, meaning } = FIT_MEASURE_COLUMNS;
  const columns = [name, value, { ...meaning, cell: renderMeaningCell }];
</script>

{#snippet renderMeaningCell(measure: FitMeasure)}<span class="muted">{meaning.getValue(measure)}</span>{/snippet}

<DataTable title="Fit" note="Of the archived weights" {columns} rows={listFitMeasures(fit)} />
