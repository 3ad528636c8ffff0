<script lang="ts">
  import { areaY, dot, line, pointer, tip, type PlotOptions } from '@observablehq/plot';
  import { listCurveRows } from '../../src-main/studies/iterated/format.ts';
  import type { LanguageReport } from '../../src-main/studies/iterated/model/report.ts';
  import { formatList, formatPercent } from '../../src-main/text/format-text.ts';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { getSeriesLineStyle } from '../components/figures/series.ts';
  import { buildGenerationAxis } from './generation-axis.ts';

  let { languages, generationCount }: { languages: readonly LanguageReport[]; generationCount: number } = $props();

  /** Every series has its own dash pattern as well, so that the curves are distinct without colour. */
  const DASH_PATTERNS = ['none', '7 3', '2 3', '9 3 2 3', '4 4', '14 4', '9 3 2 3 2 3'];

  /** The bands share this opacity, so that many overlapping ones do not hide the curves. */
  const TOTAL_BAND_OPACITY = 0.3;

  const series = $derived(
    languages.map((language, index) => ({
      ...language,
      colour: getSeriesLineStyle(index).stroke,
      dashPattern: DASH_PATTERNS[index % DASH_PATTERNS.length],
    })),
  );
  const points = $derived(
    series.flatMap(({ label, chainCount, curve }) => curve.map((point) => ({ ...point, label, chainCount }))),
  );

  const options: PlotOptions = $derived({
    height: 320,
    marginLeft: 52,
    marginBottom: 38,
    x: buildGenerationAxis(generationCount),
    y: {
      domain: [0, 1],
      label: 'Chains with no change yet',
      labelAnchor: 'center',
      labelArrow: 'none',
      tickFormat: (proportion: number) => formatPercent(proportion),
      grid: true,
      inset: 4,
    },
    marks: [
      series.map(({ curve, colour }) =>
        areaY(curve, {
          x: 'generation',
          y1: 'low',
          y2: 'high',
          curve: 'step-after',
          fill: colour,
          fillOpacity: Math.min(0.13, TOTAL_BAND_OPACITY / series.length),
        }),
      ),
      series.map(({ curve, colour, dashPattern }) => [
        line(curve, {
          x: 'generation',
          y: 'proportion',
          curve: 'step-after',
          stroke: colour,
          strokeWidth: 1.8,
          strokeDasharray: dashPattern,
          strokeLinecap: 'butt',
        }),
        dot(
          curve.slice(-1).filter(({ survivorCount }) => survivorCount > 0),
          { x: 'generation', y: 'proportion', symbol: 'plus', r: 4, stroke: colour },
        ),
      ]),
      tip(
        points,
        pointer({
          x: 'generation',
          y: 'proportion',
          title: ({ label, generation, survivorCount, chainCount }: (typeof points)[number]) =>
            `${label}: ${survivorCount} of ${chainCount} at generation ${generation}`,
        }),
      ),
    ],
  });
</script>

<Figure title="Survival curves" getRows={() => listCurveRows(languages)}>
  <Chart label="The survival curves of {formatList(languages.map(({ label }) => label))}" {options} />
  <div class="legend row wrap small">
    {#each series as { reference, label, colour, dashPattern } (reference)}
      <span class="row">
        <svg viewBox="0 0 32 8" aria-hidden="true">
          <path d="M0 4H32" stroke={colour} stroke-width="1.8" stroke-dasharray={dashPattern} />
        </svg>
        {label}
      </span>
    {/each}
  </div>
  {#snippet footer()}
    <p class="muted small">
      Bands are pointwise 95% intervals. + marks the chains that were still unchanged at the end.
    </p>
  {/snippet}
</Figure>

<style>
  .legend {
    justify-content: center;
    gap: var(--space-1) var(--space-4);
    margin-top: var(--space-2);
  }
  svg {
    width: 32px;
    height: 8px;
  }
</style>
