<script lang="ts">
  import { buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { formatRSquared, PREDICTION_COLUMNS } from '../../src-main/studies/statistics/format-fit.ts';
  import type { FitReport } from '../../src-main/studies/statistics/model/fit-report.ts';
  import Figure from '../components/figures/Figure.svelte';
  import PredictionChart from '../components/figures/PredictionChart.svelte';

  let { fit }: { fit: FitReport } = $props();
</script>

<Figure
  title="Predicted against observed"
  note={formatRSquared(fit)}
  getRows={() => listTableValues(buildTable('', PREDICTION_COLUMNS, fit.predictions))}
>
  <PredictionChart predictions={fit.predictions} />
</Figure>
