<!-- Predicted against observed, as a plot beside the largest errors. Renders nothing without an output distribution. -->
<script lang="ts">
  import { getEvaluatedDistribution } from '../../../src-main/analysis/fit-summary.ts';
  import type { InputEvaluation } from '../../../src-main/analysis/tableau.ts';
  import { listFittedForms } from '../../../src-main/learners/distribution/distribution-fit.ts';
  import { listTableValues } from '../../../src-main/presentation/csv.ts';
  import {
    buildPredictionTable,
    formatTruncation,
    MAX_LISTED_INPUT_COUNT,
  } from '../../../src-main/presentation/format-run.ts';
  import Blocks from '../Blocks.svelte';
  import Figure from '../figures/Figure.svelte';
  import PredictionChart from '../figures/PredictionChart.svelte';
  import Panel from '../Panel.svelte';

  interface Props {
    evaluations: readonly InputEvaluation[];
    /** The grammar's label in a comparison. */
    label?: string;
  }
  let { evaluations, label }: Props = $props();

  const predictions = $derived(listFittedForms(getEvaluatedDistribution(evaluations)));
  const titleSuffix = $derived(label === undefined ? '' : ` under ${label}`);
</script>

{#if predictions.length > 0}
  <div class="columns" style:--column="440px">
    <Figure
      title="Output probabilities{titleSuffix}"
      note="Predicted against observed"
      getRows={() => listTableValues(buildPredictionTable(evaluations))}
    >
      <PredictionChart {predictions} />
    </Figure>
    <Panel
      title="Largest errors{titleSuffix}"
      note={formatTruncation(predictions.length, MAX_LISTED_INPUT_COUNT).trim()}
      maxHeight={274}
      flush
    >
      <Blocks blocks={[buildPredictionTable(evaluations, MAX_LISTED_INPUT_COUNT)]} />
    </Panel>
  </div>
{/if}
