<!-- Plots each language by its difficulty for a constraint learner (x) and for an automaton learner (y). -->
<script lang="ts">
  import { dot, type PlotOptions } from '@observablehq/plot';
  import { getFailureRate } from '../../src-main/studies/learnability/model/associations.ts';
  import { findResultCell, type LearnabilityTable } from '../../src-main/studies/learnability/model/table.ts';
  import { formatList, formatPercent } from '../../src-main/text/format-text.ts';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { navigateToRoute } from '../router.svelte.ts';

  let { learnability, selectedColumns }: { learnability: LearnabilityTable; selectedColumns: readonly number[] } =
    $props();

  const [constraintLearnerColumn, automatonLearnerColumn] = $derived(selectedColumns);
  const [xLabel, yLabel] = $derived(selectedColumns.map((columnIndex) => learnability.columns[columnIndex].label));

  /**
   * Languages that no grammar represents are plotted beyond the x scale, and those never learned beyond the y scale.
   */
  const NO_GRAMMAR_X = 1.2;
  const FAILURE_Y_OFFSET = 1.5;

  const languages = $derived(
    learnability.rows.flatMap((row) => {
      const cell = findResultCell(row, automatonLearnerColumn);
      const failureRate = getFailureRate(row, constraintLearnerColumn);
      if (!cell || (failureRate === undefined && row.representable !== false)) return [];
      return [
        {
          name: row.language,
          reference: row.reference,
          failureRate,
          syllableCount: cell.sampleSyllables,
          isAttested: (row.attestedCount ?? 0) > 0,
        },
      ];
    }),
  );
  const maxSyllableCount = $derived(Math.max(8, ...languages.map(({ syllableCount }) => syllableCount ?? 0)));
  const dots = $derived(
    Array.from(
      Map.groupBy(languages, ({ failureRate, syllableCount, isAttested }) =>
        [failureRate, syllableCount, isAttested].join(),
      ).values(),
      (group) => ({ ...group[0], names: group.map(({ name }) => name) }),
    ),
  );
  type Dot = (typeof dots)[number];

  const plotOptions: PlotOptions = $derived({
    height: 270,
    marginTop: 8,
    marginLeft: 58,
    marginRight: 36,
    marginBottom: 38,
    x: {
      domain: [0, NO_GRAMMAR_X],
      ticks: [0, 0.25, 0.5, 0.75, 1, NO_GRAMMAR_X],
      tickFormat: (proportion: number) => (proportion > 1 ? 'no grammar' : formatPercent(proportion)),
      label: `Failures of ${xLabel}`,
      grid: true,
      inset: 16,
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y: {
      domain: [2, maxSyllableCount + FAILURE_Y_OFFSET],
      ticks: [
        ...Array.from({ length: maxSyllableCount - 1 }, (_, index) => index + 2),
        maxSyllableCount + FAILURE_Y_OFFSET,
      ],
      tickFormat: (length: number) => (length > maxSyllableCount ? 'fails' : String(length)),
      label: `Syllables that ${yLabel} needs`,
      grid: true,
      inset: 12,
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    r: { domain: [0, Math.max(12, ...dots.map(({ names }) => names.length))], range: [0, 12] },
    marks: [
      dot(dots, {
        x: ({ failureRate }: Dot) => failureRate ?? NO_GRAMMAR_X,
        // Offsets filled and open dots vertically, so that they do not overlap at equal coordinates.
        y: ({ syllableCount, isAttested }: Dot) =>
          (syllableCount ?? maxSyllableCount + FAILURE_Y_OFFSET) + (isAttested ? 0.12 : -0.12),
        r: ({ names }: Dot) => names.length,
        fill: ({ isAttested }: Dot) => (isAttested ? 'var(--series-1)' : 'none'),
        stroke: ({ isAttested }: Dot) => (isAttested ? 'var(--series-1)' : 'var(--series-2)'),
        fillOpacity: 0.6,
        title: ({ names, isAttested }: Dot) => `${isAttested ? 'Attested' : 'Unattested'}: ${formatList(names, 8)}`,
        tip: { lineWidth: 30 },
      }),
    ],
  });

  const buildCsvRows = () => [
    ['Language', 'Attested', `Failures of ${xLabel}`, `Syllables that ${yLabel} needs`],
    ...languages.map(({ name, isAttested, failureRate, syllableCount }) => [
      name,
      isAttested,
      failureRate,
      syllableCount,
    ]),
  ];
</script>

<Figure title="Difficulty for both" getRows={buildCsvRows}>
  <Chart
    label="Each language’s failures under {xLabel}, against the sample that {yLabel} needs"
    options={plotOptions}
    onDatumClick={(clickedDot) => navigateToRoute({ screen: 'languages', name: (clickedDot as Dot).reference })}
  />
  <p class="muted small">● attested &nbsp; ○ unattested &nbsp; A larger dot holds more languages.</p>
</Figure>

<style>
  p {
    margin-top: var(--space-2);
    text-align: center;
  }
</style>
