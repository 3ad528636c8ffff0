<script lang="ts">
  import { line, type PlotOptions } from '@observablehq/plot';
  import type { GenerationRow } from '../../src-main/studies/iterated/model/chain-page.ts';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { buildGenerationAxis } from './generation-axis.ts';

  type DistancePoint = Omit<GenerationRow, 'changes'>;

  interface Props {
    distances: readonly DistancePoint[];
    generationCount: number;
    onSelect: (generation: number) => void;
  }
  let { distances, generationCount, onSelect }: Props = $props();

  const TITLE = 'Words unlike the start';

  const options: PlotOptions = $derived({
    height: 280,
    marginBottom: 38,
    x: buildGenerationAxis(generationCount),
    y: { domain: [0, Math.max(5, ...distances.map(({ distance }) => distance))], label: null, ticks: 5, grid: true },
    marks: [
      line(distances, { x: 'generation', y: 'distance', curve: 'step-after', stroke: 'var(--series-1)', tip: true }),
    ],
  });
</script>

<Figure
  title={TITLE}
  getRows={() => [['Generation', TITLE], ...distances.map(({ generation, distance }) => [generation, distance])]}
>
  <Chart
    label="The number of words whose winner differs from the start language, by generation"
    {options}
    onDatumClick={(point) => onSelect(Math.max(1, (point as DistancePoint).generation))}
  />
</Figure>
