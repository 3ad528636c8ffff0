<script lang="ts">
  import { dot, line, ruleX, text, type PlotOptions } from '@observablehq/plot';
  import type { CrossValidation, SigmaScore } from '../../src-main/studies/statistics/model/cross-validation.ts';
  import {
    describeBestSigma,
    describeFolds,
    SIGMA_SCORE_COLUMNS,
  } from '../../src-main/studies/statistics/format-resampling.ts';
  import { buildCell } from '../../src-main/presentation/blocks.ts';
  import DataTable from '../components/DataTable.svelte';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import StatisticsWarnings from './StatisticsWarnings.svelte';

  let { validation }: { validation: CrossValidation } = $props();

  const { scores, bestSigma } = $derived(validation);

  const plotOptions: PlotOptions = $derived.by(() => {
    const heldOutChannels = { x: 'sigma', y: 'heldOutPerDatum' };
    const trainingChannels = { x: 'sigma', y: 'trainingPerDatum' };
    const [heldOutColor, mutedColor] = ['var(--series-1)', 'var(--text-muted)'];
    const labelOptions = { textAnchor: 'start', dx: 8 } as const;
    return {
      height: 220,
      marginTop: 14,
      marginLeft: 54,
      marginRight: 60,
      marginBottom: 38,
      x: {
        type: 'log',
        ticks: scores.map(({ sigma }) => sigma),
        tickFormat: String,
        inset: 10,
        label: 'σ',
        labelAnchor: 'center',
        labelArrow: 'none',
      },
      y: {
        grid: true,
        nice: true,
        ticks: 5,
        label: 'Log likelihood per datum',
        labelAnchor: 'center',
        labelArrow: 'none',
      },
      marks: [
        ruleX([bestSigma], { stroke: mutedColor, strokeOpacity: 0.4 }),
        text([bestSigma], {
          x: Number,
          text: () => 'Best',
          frameAnchor: 'bottom',
          ...labelOptions,
          dy: -6,
          fill: mutedColor,
        }),
        line(scores, { ...trainingChannels, stroke: mutedColor, strokeDasharray: '4 4' }),
        line(scores, { ...heldOutChannels, stroke: heldOutColor }),
        dot(scores, { ...heldOutChannels, fill: heldOutColor, r: 3.5 }),
        text(scores.slice(-1), {
          ...trainingChannels,
          ...labelOptions,
          dy: -6,
          text: () => 'Training',
          fill: mutedColor,
        }),
        text(scores.slice(-1), {
          ...heldOutChannels,
          ...labelOptions,
          dy: 6,
          text: () => 'Held out',
          fill: heldOutColor,
        }),
      ],
    };
  });

  const columns = Object.values({
    ...SIGMA_SCORE_COLUMNS,
    mean: { ...SIGMA_SCORE_COLUMNS.mean, cell: renderMeanCell },
  });
</script>

{#snippet renderMeanCell(score: SigmaScore)}
  <svelte:element this={score.sigma === bestSigma ? 'strong' : 'span'}>
    {buildCell(SIGMA_SCORE_COLUMNS.mean, score).text}
  </svelte:element>
{/snippet}

<div class="columns">
  <DataTable title="Scores by σ" note={describeFolds(validation)} {columns} rows={scores} />
  <Figure title="Held-out fit">
    <Chart label="Log likelihood against σ, for held-out and training data" options={plotOptions} />
  </Figure>
</div>
<StatisticsWarnings warnings={[describeBestSigma(validation)]} />
