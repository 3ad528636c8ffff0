<script lang="ts">
  import { DIFFERENCE_LABEL, formatMissingSuffix } from '../../src-main/studies/papers/format.ts';
  import { PENDING_CELL, type PaperCell } from '../../src-main/studies/papers/model/paper.ts';
  import CellContent from '../components/CellContent.svelte';
  import IntervalBar from './IntervalBar.svelte';

  let { cell }: { cell: PaperCell } = $props();
</script>

{#if cell.estimate}
  <span class="row muted"><span class="range number">{cell.text}</span><IntervalBar {...cell.estimate} /></span>
{:else}
  <span class={['value', cell.kind, { differs: cell.differs, muted: cell.text === PENDING_CELL.text }]}>
    <CellContent {cell} />
    {#if cell.differs}<span class="sign" role="img" aria-label={DIFFERENCE_LABEL}>≠</span>{/if}
  </span>
  {#if cell.missingRunCount}<span class="muted small">{formatMissingSuffix(cell)}</span>{/if}
{/if}

<style>
  .range {
    min-width: 4.6em;
    white-space: nowrap;
  }
  .value {
    position: relative;
  }
  /* The ≠ sign is positioned outside the text, so that digits stay aligned. */
  .differs {
    display: inline-block;
    margin: 0 -18px 0 -5px;
    padding: 0 18px 0 5px;
    border-radius: 4px;
    background: var(--warning-soft);
  }
  .sign {
    position: absolute;
    right: 5px;
    color: var(--warning);
    font-family: var(--font);
    font-weight: 600;
  }
</style>
