<script lang="ts">
  import Chart from '../figures/Chart.svelte';
  import Figure from '../figures/Figure.svelte';
  import { buildLossPlot, type LearningCurve } from './curve-plots.ts';
  import type { TrajectoryAxisLabels } from './axis-labels.ts';

  interface Props {
    title?: string;
    curves: readonly LearningCurve[];
    axisLabels: TrajectoryAxisLabels;
    /** The time at which to draw a vertical cursor. */
    time?: number;
  }
  let { title = 'Learning curve', curves, axisLabels, time }: Props = $props();

  const rows = $derived([
    ['Run', axisLabels.time, axisLabels.loss],
    ...curves.flatMap(({ label, trajectory }) => trajectory.map((point) => [label, point.time, point.loss])),
  ]);
</script>

<Figure {title} getRows={() => (curves.length > 1 ? rows : rows.map((row) => row.slice(1)))}>
  <Chart label="{title}: {axisLabels.loss.toLowerCase()}" options={buildLossPlot(curves, axisLabels, time)} />
</Figure>
