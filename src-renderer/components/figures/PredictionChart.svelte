<!-- A scatter plot of each form's predicted probability against its observed proportion. -->
<script lang="ts">
  import { dot, line, type PlotOptions } from '@observablehq/plot';
  import { formatPredictedForm } from '../../../src-main/analysis/fit-summary.ts';
  import type { FormPrediction } from '../../../src-main/learners/distribution/output-distribution.ts';
  import { formatDecimal } from '../../../src-main/text/format-numbers.ts';
  import { formatInteger } from '../../../src-main/text/format-text.ts';
  import Chart from './Chart.svelte';

  let { predictions }: { predictions: readonly FormPrediction[] } = $props();

  const MAX_TOOLTIP_FORM_COUNT = 4;
  /**
   * Forms whose observed and predicted values round to the same multiples of 1 / `BINS_PER_AXIS` are drawn as one dot.
   */
  const BINS_PER_AXIS = 100;

  const formatPredictionLabel = (prediction: FormPrediction): string =>
    `${prediction.input} → ${formatPredictedForm(prediction)}`;

  const dots = $derived(
    Array.from(
      Map.groupBy(predictions, ({ observed, predicted }) =>
        [observed, predicted].map((proportion) => Math.round(BINS_PER_AXIS * proportion)).join(),
      ).values(),
      (group) => ({
        ...group[0],
        count: group.length,
        title: [
          `Observed ${formatDecimal(group[0].observed)}, predicted ${formatDecimal(group[0].predicted)}`,
          ...group.slice(0, MAX_TOOLTIP_FORM_COUNT).map(formatPredictionLabel),
          ...(group.length > MAX_TOOLTIP_FORM_COUNT
            ? [`and ${formatInteger(group.length - MAX_TOOLTIP_FORM_COUNT)} more`]
            : []),
        ].join('\n'),
      }),
    ),
  );

  const plotOptions: PlotOptions = $derived.by(() => {
    const axisOptions = {
      domain: [0, 1],
      ticks: 5,
      grid: true,
      inset: 10,
      labelAnchor: 'center',
      labelArrow: 'none',
    } as const;
    const maxCount = Math.max(9, ...dots.map(({ count }) => count));
    return {
      height: 250,
      marginTop: 4,
      marginLeft: 46,
      marginBottom: 38,
      x: { ...axisOptions, label: 'Observed share' },
      y: { ...axisOptions, label: 'Predicted probability' },
      r: { domain: [1, maxCount], range: [3.5, 10] },
      marks: [
        line([0, 1], { x: Number, y: Number, stroke: 'var(--text-muted)', strokeWidth: 1, strokeDasharray: '4 4' }),
        dot(dots, {
          x: 'observed',
          y: 'predicted',
          r: 'count',
          fill: 'var(--series-1)',
          fillOpacity: 0.45,
          stroke: 'var(--series-1)',
          strokeWidth: 1,
          title: 'title',
          tip: { lineWidth: 40 },
        }),
      ],
    };
  });
</script>

<Chart
  label="Each form’s predicted probability against its observed share. A larger dot represents more forms."
  options={plotOptions}
/>
