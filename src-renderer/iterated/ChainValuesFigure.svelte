<!-- The constraint values of one page of generations. They are not stored, so the generations are replayed. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import Chart from '../components/figures/Chart.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { buildValuesPlot } from '../components/grammar/curve-plots.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { buildGenerationAxis } from './generation-axis.ts';

  let { id, generation, constraints }: { id: string; generation: number; constraints: readonly string[] } = $props();

  const valuesQuery = createQuery(() => callOperation('getChainValues', { id, at: generation }, getAbortSignal()));
  const listValueRows = () => [
    ['Generation', ...constraints],
    ...(valuesQuery.value?.points ?? []).map((point) => [point.generation, ...point.values]),
  ];
</script>

<Figure title="Grammars" note="Replayed from the chain's seed" getRows={listValueRows}>
  <Await query={valuesQuery}>
    {#snippet children({ unit, points })}
      {const trajectory = $derived(points.map((point) => ({ time: point.generation, loss: 0, values: point.values })))}
      {const last = $derived(generation + points.length - 1)}
      <Chart
        label="Each constraint's {unit}, by generation"
        options={{
          ...buildValuesPlot(trajectory, constraints, { time: 'Generation', loss: '', value: unit }),
          x: { ...buildGenerationAxis(points.length), domain: [generation - 1, last] },
        }}
      />
    {/snippet}
  </Await>
</Figure>
