<script lang="ts">
  import * as Plot from '@observablehq/plot';
  import { getAbortSignal } from 'svelte';
  import { normalizeGrammarVector } from '../../src-main/studies/optima/model/grammar-vector.ts';
  import type { LossGrid } from '../../src-main/studies/optima/model/loss-sampling.ts';
  import { getLossLabel } from '../../src-main/studies/optima/format.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { formatDecimal, formatSignificant } from '../../src-main/text/format-numbers.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import AxisSelector from './AxisSelector.svelte';
  import { SELECTION_RING_STYLE, RUN_DOT_CHANNELS, formatRunLabel, type RunPoint } from './analysis-styles.ts';

  let { map, pair }: { map: OptimaMap; pair: RunPoint[] } = $props();

  /**
   * Contour thresholds as offsets from the minimum loss. The spacing is logarithmic, to resolve the region near the
   * minimum.
   */
  const CONTOUR_OFFSETS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10];
  const BAND_OPACITY = 0.09;

  const { constraints } = $derived(map.condition);
  /**
   * Defaults to the two constraints whose normalized weight in the first run most exceeds, and most falls below, that
   * in the second.
   */
  let axes = $derived.by(() => {
    const [firstDirection, secondDirection] = pair.map(({ end }) => normalizeGrammarVector(end));
    const constraintOrder = [...constraints.keys()].sort(
      (leftIndex, rightIndex) =>
        firstDirection[rightIndex] -
        secondDirection[rightIndex] -
        (firstDirection[leftIndex] - secondDirection[leftIndex]),
    );
    return [constraintOrder[0], constraintOrder[constraintOrder.length - 1]];
  });
  const lossGridQuery = createQuery(async () => {
    const [[x, y], [run, otherRun]] = [axes, pair];
    return {
      ...(await callOperation('getLossGrid', { from: run.id, to: otherRun.id, axes }, getAbortSignal())),
      x,
      y,
      run,
    };
  });

  const listGridCells = ({ xs, ys, losses }: LossGrid): number[][] =>
    losses.map((loss, cellIndex) => [xs[cellIndex % xs.length], ys[Math.floor(cellIndex / xs.length)], loss]);
  const computeThresholds = ({ losses }: LossGrid): number[] =>
    CONTOUR_OFFSETS.map((offset) => Math.min(...losses) + offset).filter(
      (threshold) => threshold < Math.max(...losses),
    );

  function buildPlotOptions(lossGrid: NonNullable<typeof lossGridQuery.value>): Plot.PlotOptions {
    const { xs, ys, losses, x, y, run } = lossGrid;
    const [x1, x2, y1, y2] = [xs[0], xs[xs.length - 1], ys[0], ys[ys.length - 1]];
    // Plot places each value at the center of its cell, so the bounds are extended by half a cell.
    const [dx, dy] = [xs, ys].map(([first, second]) => (second - first) / 2);
    const grid = { width: xs.length, height: ys.length, x1: x1 - dx, x2: x2 + dx, y1: y1 - dy, y2: y2 + dy };
    const runPosition = { x: [run.end[x]], y: [run.end[y]] };
    return {
      height: 320,
      marginTop: 26,
      marginLeft: 44,
      marginBottom: 38,
      x: { label: constraints[x], labelArrow: 'none', domain: [x1, x2] },
      y: { label: constraints[y], labelArrow: 'none', domain: [y1, y2] },
      marks: [
        Plot.contour(losses, {
          ...grid,
          clip: 'frame',
          value: Plot.identity,
          thresholds: computeThresholds(lossGrid),
          fill: 'var(--accent)',
          fillOpacity: BAND_OPACITY,
          stroke: 'var(--accent)',
          strokeOpacity: 0.45,
          strokeWidth: 0.75,
        }),
        Plot.frame({ stroke: 'var(--border-strong)' }),
        Plot.dot([run], { ...runPosition, ...RUN_DOT_CHANNELS, r: 4 }),
        Plot.dot([run], { ...runPosition, ...SELECTION_RING_STYLE }),
        Plot.tip(
          listGridCells(lossGrid),
          Plot.pointer({
            title: ([xWeight, yWeight, loss]: number[]) =>
              `${formatSignificant(loss)} at ${formatDecimal(xWeight, 1)}, ${formatDecimal(yWeight, 1)}`,
          }),
        ),
      ],
    };
  }
</script>

<Figure
  title="Over two weights"
  note="around {formatRunLabel(map, pair[0])}"
  name="Slice of the loss on {map.condition.language}"
  getRows={() => [
    [...axes.map((constraintIndex) => constraints[constraintIndex]), getLossLabel(map)],
    ...(lossGridQuery.value ? listGridCells(lossGridQuery.value) : []),
  ]}
>
  <Await query={lossGridQuery}>
    {#snippet children(lossGrid)}
      <Chart label="The loss as two weights change and the others are fixed" options={buildPlotOptions(lossGrid)} />
      <div class="legend small muted">
        <span class="name">{getLossLabel(map)} from</span>
        {#each [Math.min(...lossGrid.losses), ...computeThresholds(lossGrid)] as threshold, bandIndex (bandIndex)}
          <span class="band">
            <span style:opacity={1 - (1 - BAND_OPACITY) ** bandIndex}></span>{formatDecimal(threshold)}
          </span>
        {/each}
      </div>
    {/snippet}
  </Await>
  {#snippet footer()}<AxisSelector {constraints} bind:axes />{/snippet}
</Figure>

<style>
  .legend {
    display: flex;
    align-items: end;
    font-variant-numeric: tabular-nums;
  }
  .name {
    margin-right: var(--space-2);
    white-space: nowrap;
  }
  .band {
    flex: 0 1 44px;
  }
  .band span {
    display: block;
    height: 9px;
    background: var(--accent);
  }
</style>
