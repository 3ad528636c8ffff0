<!-- Shows which initial weights predict that a run reaches the analysis at `analysisIndex`. -->
<script lang="ts">
  import * as Plot from '@observablehq/plot';
  import {
    findBestInitialOrderRule,
    computeInitialWeightEffects,
    type InitialWeightEffect,
    type ReachCounts,
  } from '../../src-main/studies/optima/model/initial-weights.ts';
  import { formatInteger, formatPercent } from '../../src-main/text/format-text.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { formatSigned } from '../../src-main/text/format-numbers.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import AxisSelector from './AxisSelector.svelte';
  import AnalysisLegend from './AnalysisLegend.svelte';
  import { getAnalysisColor, RUN_DOT_CHANNELS, formatRunLabel, type RunPoint } from './analysis-styles.ts';

  let { map, analysisIndex }: { map: OptimaMap; analysisIndex: number } = $props();

  const MAX_BAR_COUNT = 20;

  const { constraints, language } = $derived(map.condition);
  const { label } = $derived(map.analyses[analysisIndex]);
  const initialStates = $derived(
    map.points.map((point) => ({ values: point.start ?? [], reachesAnalysis: point.analysisIndex === analysisIndex })),
  );
  const hasVaryingStarts = $derived(
    initialStates.some(({ values }) => values.join() !== initialStates[0].values.join()),
  );
  const sortedEffects = $derived(
    computeInitialWeightEffects(initialStates).sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect)),
  );
  const rule = $derived(findBestInitialOrderRule(initialStates));
  let axes = $derived(
    rule
      ? [rule.higherIndex, rule.lowerIndex]
      : sortedEffects.slice(0, 2).map(({ constraintIndex }) => constraintIndex),
  );

  const formatReachRate = ({ reachedCount, runCount }: ReachCounts): string =>
    `${formatPercent(reachedCount / runCount)} of ${formatInteger(runCount)}`;

  const effectPlotOptions = $derived.by((): Plot.PlotOptions => {
    const bars = sortedEffects.slice(0, MAX_BAR_COUNT).sort((a, b) => b.effect - a.effect);
    const positionChannels = {
      x: 'effect',
      y: ({ constraintIndex }: InitialWeightEffect) => constraints[constraintIndex],
    };
    const labelChannels = {
      ...positionChannels,
      text: ({ effect }: InitialWeightEffect) => formatSigned(effect),
      fill: 'var(--text-muted)',
    };
    return {
      height: Math.max(160, 52 + 24 * bars.length),
      marginLeft: 110,
      marginBottom: 38,
      x: {
        domain: [-1, 1],
        inset: 30,
        ticks: 5,
        grid: true,
        label: `← a low start leads to ${label}        a high start does →`,
        labelAnchor: 'center',
        labelArrow: 'none',
      },
      y: { domain: bars.map(positionChannels.y), label: null, tickSize: 0, padding: 0.3 },
      marks: [
        Plot.barX(bars, {
          ...positionChannels,
          stroke: getAnalysisColor(analysisIndex),
          fill: ({ isSignificant }: InitialWeightEffect) => (isSignificant ? getAnalysisColor(analysisIndex) : 'none'),
        }),
        Plot.ruleX([0], { stroke: 'var(--border-strong)' }),
        Plot.text(bars, {
          ...labelChannels,
          filter: ({ effect }: InitialWeightEffect) => effect >= 0,
          textAnchor: 'start',
          dx: 5,
        }),
        Plot.text(bars, {
          ...labelChannels,
          filter: ({ effect }: InitialWeightEffect) => effect < 0,
          textAnchor: 'end',
          dx: -5,
        }),
      ],
    };
  });

  const scatterPlotOptions = $derived.by((): Plot.PlotOptions => {
    const [x, y] = axes.map((constraintIndex) => (point: RunPoint) => point.start?.[constraintIndex]);
    return {
      height: 320,
      inset: 6,
      marginTop: 26,
      marginLeft: 44,
      marginBottom: 38,
      x: { label: `${constraints[axes[0]]} at the start`, labelArrow: 'none', nice: true },
      y: { label: `${constraints[axes[1]]} at the start`, labelArrow: 'none', nice: true },
      marks: [
        Plot.dot(map.points, { x, y, ...RUN_DOT_CHANNELS, r: 2.6, fillOpacity: 0.75 }),
        Plot.tip(map.points, Plot.pointer({ x, y, title: (point: RunPoint) => formatRunLabel(map, point) })),
      ],
    };
  });
</script>

{#if !hasVaryingStarts || map.analyses.length === 1}
  <EmptyState
    title="The starts predict nothing here"
    message={hasVaryingStarts ? 'Every run reached the same analysis.' : 'Every run began from the same values.'}
  />
{:else}
  <p>
    {#if rule}
      When <span class="constraint">{constraints[rule.higherIndex]}</span> starts above
      <span class="constraint">{constraints[rule.lowerIndex]}</span>,
      <strong>{formatReachRate(rule.countsIfAbove)}</strong>
      runs reach {label}. Otherwise <strong>{formatReachRate(rule.countsOtherwise)}</strong> do.
    {:else}
      No pair of constraints predicts, by its order at the start, which runs reach {label}.
    {/if}
  </p>
  <div class="columns">
    <Figure
      title="What leads to {label}"
      name="Starts that lead to analysis {label} of {language}"
      getRows={() => [
        ['constraint', 'rank-biserial correlation', 'more than chance'],
        ...sortedEffects.map(({ constraintIndex, effect, isSignificant }) => [
          constraints[constraintIndex],
          effect,
          isSignificant,
        ]),
      ]}
    >
      <Chart label="How each starting weight correlates with reaching the analysis" options={effectPlotOptions} />
      {#snippet footer()}<p class="muted">Rank-biserial correlations. A hollow bar is not significant.</p>{/snippet}
    </Figure>
    {#if axes.length > 1}
      <Figure
        title="Where runs began"
        name="Starts on {language}"
        getRows={() => [
          ['run', 'analysis', ...constraints],
          ...map.points.map((point) => [point.id, map.analyses[point.analysisIndex].label, ...(point.start ?? [])]),
        ]}
      >
        <Chart
          label="Two starting weights of each run, by the analysis that it reached"
          options={scatterPlotOptions}
          onDatumClick={(point) => navigateToRoute({ screen: 'run', id: (point as RunPoint).id })}
        />
        <AnalysisLegend {map} />
        {#snippet footer()}<AxisSelector {constraints} bind:axes />{/snippet}
      </Figure>
    {/if}
  </div>
{/if}
