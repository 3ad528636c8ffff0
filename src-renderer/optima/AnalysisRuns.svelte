<!-- Lists the runs that reach the analysis of `pair[0]`. -->
<script lang="ts">
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import type { RunPoint } from './analysis-styles.ts';

  let { map, pair = $bindable() }: { map: OptimaMap; pair: RunPoint[] } = $props();

  const { label, runIds } = $derived(map.analyses[pair[0].analysisIndex]);
  const rows = $derived(map.points.filter(({ analysisIndex }) => analysisIndex === pair[0].analysisIndex));
  const columns = $derived<TableColumn<RunPoint>[]>([
    {
      title: 'Run',
      kind: 'number',
      getValue: ({ runIndex }) => runIndex + 1,
      getLink: ({ id }) => ({ screen: 'run', id }),
    },
    { title: 'Pick as', getValue: ({ id }) => id, cell: renderSelectionCell },
    ...(map.model === 'maxent'
      ? [{ title: 'Loss', kind: 'number', digits: 4, getValue: ({ loss }: RunPoint) => loss } as const]
      : []),
    ...map.condition.constraints.map((title, constraintIndex): TableColumn<RunPoint> => ({
      title,
      kind: 'number',
      digits: 1,
      getValue: ({ end }) => end[constraintIndex],
    })),
  ]);
</script>

{#snippet renderSelectionCell(point: RunPoint)}
  <span class="row">
    {#each ['First', 'Second'] as title, pairIndex (pairIndex)}
      <button
        class="small"
        aria-pressed={pair[pairIndex] === point}
        onclick={() => (pair = pair.with(pairIndex, point))}
      >
        {title}
      </button>
    {/each}
  </span>
{/snippet}

<DataTable
  title="Runs that reach {label}"
  note="{rows.length < runIds.length ? `${formatInteger(rows.length)} of ` : ''}{formatCount(
    runIds.length,
    'run',
  )}, the typical one first"
  {columns}
  {rows}
  maxHeight={420}
/>
