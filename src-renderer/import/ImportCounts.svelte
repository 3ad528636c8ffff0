<script lang="ts">
  import type { LabeledCount } from '../../src-main/formats/counts.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';

  let { counts }: { counts: readonly LabeledCount[] } = $props();
</script>

<ul class="row wrap" aria-label="Counts">
  {#each counts as { key, count, noun } (key)}
    <li class={{ warning: key === 'wordsLeftOut' }}><strong>{formatInteger(count)}</strong> {noun}</li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-1) var(--space-5);
    margin: 0;
    padding: 0;
    color: var(--text-muted);
    list-style: none;
  }
  strong {
    margin-right: 2px;
    color: var(--text);
    font-size: 20px;
    font-variant-numeric: tabular-nums;
  }
  .warning,
  .warning strong {
    color: var(--warning);
  }
</style>
