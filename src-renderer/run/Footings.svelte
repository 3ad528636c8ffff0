<!-- Lists the distinct footings of a language that the solver found, with the parses in which they differ. -->
<script lang="ts">
  import type { GrammarOutcome } from '../../src-main/learners/outcome.ts';
  import {
    FOOTING_COLUMNS,
    FOOTING_DIFFERENCES_COLUMN,
    formatFootingCount,
    listFootingRows,
    type FootingRow,
  } from '../../src-main/presentation/format-solver.ts';
  import DataTable from '../components/DataTable.svelte';
  import Word from '../components/grammar/Word.svelte';

  let { footings }: { footings: NonNullable<GrammarOutcome['footings']> } = $props();

  const MAX_VISIBLE_COUNT = 3;

  const rows = $derived(listFootingRows(footings));
</script>

{#snippet differencesCell({ differences }: FootingRow)}
  <div class="row wrap">
    {#each differences.slice(0, MAX_VISIBLE_COUNT) as { parse, referenceParse }, index (index)}<Word
        text={parse}
        {referenceParse}
      />{/each}
    {#if differences.length > MAX_VISIBLE_COUNT}<span class="muted">
        and {differences.length - MAX_VISIBLE_COUNT} more
      </span>{/if}
  </div>
{/snippet}

<DataTable
  title="Footings that work"
  note="There {rows.length === 1 ? 'is' : 'are'} {formatFootingCount(footings)}"
  columns={rows.length > 1
    ? [...FOOTING_COLUMNS, { ...FOOTING_DIFFERENCES_COLUMN, cell: differencesCell }]
    : FOOTING_COLUMNS}
  {rows}
  maxHeight={340}
/>
