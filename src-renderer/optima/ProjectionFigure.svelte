<script lang="ts">
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import AnalysisLegend from './AnalysisLegend.svelte';
  import { buildProjectionPlot, computeRunProjection, type WeightScaling } from './projection-plot.ts';
  import type { RunPoint } from './analysis-styles.ts';

  let { map, pair = $bindable() }: { map: OptimaMap; pair: RunPoint[] } = $props();

  const SCALING_OPTIONS = [
    { value: 'relative', label: 'Relative weights' },
    { value: 'raw', label: 'Raw' },
  ] as const;
  const PAIR_INDEX_OPTIONS = [
    { value: 0, label: 'first' },
    { value: 1, label: 'second' },
  ];

  const plotOptions = getDraft('optima/projection', (): { scaling: WeightScaling; showsPaths: boolean } => ({
    scaling: 'relative',
    showsPaths: true,
  }));
  const { scaling, showsPaths } = $derived(plotOptions.value);
  let pairIndex = $state(0);
  const projection = $derived(computeRunProjection(map, scaling));
  const sampleSizePrefix = $derived(map.points.length < map.runCount ? `${formatInteger(map.points.length)} of ` : '');
</script>

<Figure
  title="Where runs end"
  note="{sampleSizePrefix}{formatCount(map.runCount, 'run')}{showsPaths ? ', some traced from their start ○' : ''}"
  name="Runs on {map.condition.language}"
  getRows={() => [
    ['run', 'analysis', 'PC 1', 'PC 2', ...map.condition.constraints],
    ...map.points.map(({ id, analysisIndex, end }) => [
      id,
      map.analyses[analysisIndex].label,
      ...projection.projectPosition(end),
      ...end,
    ]),
  ]}
>
  <Chart
    label="The runs' final weights in two dimensions, by analysis"
    options={buildProjectionPlot(map, projection, pair, showsPaths)}
    onDatumClick={(point) => (pair = pair.with(pairIndex, point as RunPoint))}
  />
  <AnalysisLegend {map} />
  {#snippet footer()}
    <div class="row wrap">
      <SegmentedControl label="Scaling" options={SCALING_OPTIONS} bind:value={plotOptions.value.scaling} />
      <label class="row"><input type="checkbox" bind:checked={plotOptions.value.showsPaths} />Paths</label>
      <span class="push muted">A click picks the</span>
      <SegmentedControl label="A click picks" options={PAIR_INDEX_OPTIONS} bind:value={pairIndex} />
    </div>
  {/snippet}
</Figure>
