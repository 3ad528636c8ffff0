<script lang="ts">
  import * as Plot from '@observablehq/plot';
  import { getAbortSignal } from 'svelte';
  import type { LossProfile } from '../../src-main/studies/optima/model/loss-sampling.ts';
  import { getLossLabel } from '../../src-main/studies/optima/format.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { formatDecimal, formatSignificant } from '../../src-main/text/format-numbers.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { RUN_DOT_CHANNELS, formatRunLabel, type RunPoint } from './analysis-styles.ts';

  let { map, pair }: { map: OptimaMap; pair: RunPoint[] } = $props();

  /** A smaller barrier would be displayed as 0.000. */
  const MIN_VISIBLE_BARRIER = 5e-4;

  const lossProfileQuery = createQuery(() =>
    callOperation('getLossLine', { from: pair[0].id, to: pair[1].id }, getAbortSignal()),
  );
  const buildCurvePoints = (losses: readonly number[]): number[][] =>
    losses.map((loss, index) => [index / (losses.length - 1), loss]);

  function buildPlotOptions({ losses, barrier }: LossProfile): Plot.PlotOptions {
    const curve = buildCurvePoints(losses);
    const [peakPosition, peakLoss] = curve[losses.indexOf(Math.max(...losses))];
    const peakPositions = barrier > MIN_VISIBLE_BARRIER ? [peakPosition] : [];
    const endpointChannels = { x: [0, 1], y: [losses[0], losses[losses.length - 1]] };
    return {
      height: 356,
      marginTop: 26,
      marginLeft: 44,
      marginRight: 44,
      marginBottom: 38,
      insetTop: 14,
      x: { ticks: [0, 1], tickFormat: (pairIndex: number) => formatRunLabel(map, pair[pairIndex]), label: null },
      y: {
        label: getLossLabel(map),
        labelArrow: 'none',
        domain: [0, Math.max(peakLoss, 0.01)],
        nice: true,
        ticks: 6,
        grid: true,
      },
      marks: [
        Plot.areaY(curve, { x: '0', y: '1', fill: 'var(--text)', fillOpacity: 0.06 }),
        Plot.line(curve, { stroke: 'var(--text)' }),
        Plot.ruleX(peakPositions, {
          y1: peakLoss - barrier,
          y2: peakLoss,
          strokeDasharray: '3 3',
          stroke: 'var(--text-muted)',
        }),
        Plot.text(peakPositions, {
          x: peakPosition,
          y: peakLoss,
          dy: -10,
          text: () => `barrier ${formatDecimal(barrier, 3)}`,
        }),
        Plot.dot(pair, { ...endpointChannels, ...RUN_DOT_CHANNELS, r: 5 }),
        Plot.tip(curve, Plot.pointerX({ title: ([, loss]: number[]) => formatSignificant(loss) })),
      ],
    };
  }
</script>

<Figure
  title="Along the line between them"
  name="Line between two runs on {map.condition.language}"
  getRows={() => [['position', getLossLabel(map)], ...buildCurvePoints(lossProfileQuery.value?.losses ?? [])]}
>
  <Await query={lossProfileQuery}>
    {#snippet children(lossProfile)}<Chart
        label="The loss between the two runs"
        options={buildPlotOptions(lossProfile)}
      />{/snippet}
  </Await>
  {#snippet footer()}
    <p class="muted">
      {#if lossProfileQuery.value && lossProfileQuery.value.barrier > MIN_VISIBLE_BARRIER}
        A barrier lies on the line segment. A curved path may have a lower one.
      {:else if lossProfileQuery.value}
        No barrier lies on the line segment.
      {/if}
    </p>
  {/snippet}
</Figure>
