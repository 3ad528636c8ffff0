<!--
  Plots one row for each combination of attestation and learning result: each language's ranking count or, in a typology
  that has none, the number of languages.
-->
<script lang="ts">
  import { barX, dot, type PlotOptions } from '@observablehq/plot';
  import { buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { formatRankingCount, LEARNABILITY_COLUMNS } from '../../src-main/studies/factorial/format.ts';
  import type { LearnabilityPoint } from '../../src-main/studies/factorial/model/results.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { navigateToRoute } from '../router.svelte.ts';

  interface Props {
    learner: string;
    points: readonly LearnabilityPoint[];
    /** The size of the whole typology. */
    languageCount: number;
  }
  let { learner, points, languageCount }: Props = $props();

  /** Its multiples are evenly distributed modulo 1, which gives a deterministic jitter. */
  const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
  const JITTER_HEIGHT = 0.6;

  const hasRankingCounts = $derived(points[0].rankingCount !== null);
  const groupLabels = $derived(
    points[0].isAttested === null
      ? ['Learned', 'Failed']
      : ['Attested, learned', 'Attested, failed', 'Unattested, learned', 'Unattested, failed'],
  );
  const getGroupIndex = ({ isAttested, successCount, runCount }: LearnabilityPoint): number =>
    (isAttested === false ? 2 : 0) + (successCount === runCount ? 0 : 1);
  const getGroupColor = (groupIndex: number): string => `var(--series-${1 + (groupIndex % 2)})`;
  const groupSizes = $derived(
    groupLabels.map((_, groupIndex) => points.filter((point) => getGroupIndex(point) === groupIndex).length),
  );
  const groupTitles = $derived(
    groupLabels.map((label, groupIndex) => `${label}\n${formatCount(groupSizes[groupIndex], 'language')}`),
  );

  const notes = $derived([
    ...(points.length < languageCount
      ? [`${formatInteger(points.length)} of ${formatCount(languageCount, 'language')}`]
      : []),
    'Learned means in every run',
    ...(points[0].isAttested === null
      ? []
      : ['Attested includes a match in main stress, where the source gives no more']),
  ]);

  const AXIS_OPTIONS = { grid: true, ticks: 6, labelAnchor: 'center', labelArrow: 'none' } as const;

  const buildDotOptions = (): PlotOptions => ({
    x: { ...AXIS_OPTIONS, type: 'log', label: 'Rankings that yield the language', inset: 14 },
    y: {
      domain: [groupLabels.length - 0.5, -0.5],
      ticks: [...groupLabels.keys()],
      tickFormat: (groupIndex: number) => groupTitles[groupIndex],
      tickSize: 0,
      label: null,
    },
    r: { type: 'identity' },
    marks: [
      dot(points, {
        x: ({ rankingCount }: LearnabilityPoint) => Number(rankingCount),
        y: (point: LearnabilityPoint) =>
          getGroupIndex(point) + JITTER_HEIGHT * (((point.number * GOLDEN_RATIO) % 1) - 0.5),
        r: ({ isAttested }: LearnabilityPoint) => (isAttested === false ? 2 : 3.5),
        fill: (point: LearnabilityPoint) => getGroupColor(getGroupIndex(point)),
        fillOpacity: 0.65,
        title: ({ reference, rankingCount }: LearnabilityPoint) =>
          `${reference}\nRankings: ${formatRankingCount(rankingCount)}`,
        tip: true,
      }),
    ],
  });

  const buildBarOptions = (): PlotOptions => ({
    x: { ...AXIS_OPTIONS, label: 'Languages' },
    y: { domain: groupTitles, tickSize: 0, label: null, padding: 0.4 },
    marks: [barX([...groupLabels.keys()], { x: groupSizes, y: groupTitles, fill: getGroupColor })],
  });

  const plotOptions: PlotOptions = $derived({
    height: 44 + 80 * groupLabels.length,
    marginTop: 4,
    marginLeft: 130,
    marginBottom: 38,
    ...(hasRankingCounts ? buildDotOptions() : buildBarOptions()),
  });
</script>

<Figure
  title="Learnability under {learner}"
  note={notes.join('. ')}
  getRows={() => listTableValues(buildTable('', LEARNABILITY_COLUMNS, points))}
>
  <Chart
    label={groupTitles.join('; ').replaceAll('\n', ': ')}
    options={plotOptions}
    onDatumClick={hasRankingCounts
      ? (point) => navigateToRoute({ screen: 'runs', condition: (point as LearnabilityPoint).conditionKey })
      : undefined}
  />
</Figure>
