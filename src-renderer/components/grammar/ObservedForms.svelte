<script lang="ts">
  import type { ObservedForm } from '../../../src-main/analysis/tableau.ts';
  import { formatPercent } from '../../../src-main/text/format-text.ts';
  import Word from './Word.svelte';

  /** With `showsPrediction`, each of several forms also shows its predicted probability. */
  let { observed, showsPrediction = false }: { observed: readonly ObservedForm[]; showsPrediction?: boolean } =
    $props();

  const MAX_VISIBLE_COUNT = 3;
</script>

{#each observed.slice(0, MAX_VISIBLE_COUNT) as { form, proportion, probability }, index (index)}
  <div>
    <Word text={form} />{#if proportion < 1}<span class="muted small">
        {formatPercent(proportion)}{showsPrediction && probability !== undefined
          ? `, predicted ${formatPercent(probability)}`
          : ''}
      </span>{/if}
  </div>
{:else}
  <span class="muted">none</span>
{/each}
{#if observed.length > MAX_VISIBLE_COUNT}<div class="muted small">
    and {observed.length - MAX_VISIBLE_COUNT} more
  </div>{/if}

<style>
  div {
    white-space: nowrap;
  }
  div > .small {
    margin-left: var(--space-1);
  }
</style>
