<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Trajectory } from '../../../src-main/learners/trajectory.ts';
  import Chart from '../figures/Chart.svelte';
  import Figure from '../figures/Figure.svelte';
  import { buildValuesPlot } from './curve-plots.ts';
  import type { TrajectoryAxisLabels } from './axis-labels.ts';

  interface Props {
    title?: string;
    constraints: readonly string[];
    trajectory: Trajectory;
    axisLabels: TrajectoryAxisLabels;
    /** The time at which to draw a vertical cursor. */
    time?: number;
    footer?: Snippet;
  }
  let { title = 'Trajectory', constraints, trajectory, axisLabels, time, footer }: Props = $props();
</script>

<Figure
  {title}
  {footer}
  getRows={() => [[axisLabels.time, ...constraints], ...trajectory.map((point) => [point.time, ...point.values])]}
>
  <Chart
    label="{title}: each constraint’s {axisLabels.value.toLowerCase()}"
    options={buildValuesPlot(trajectory, constraints, axisLabels, time)}
  />
</Figure>
