<script lang="ts">
  import type { Neighborhood } from '../../../src-main/automata/neighborhood.ts';

  let { neighborhood }: { neighborhood: Neighborhood } = $props();
  const { incoming, outgoing, start, final } = $derived(neighborhood);
</script>

{#snippet symbolSet(symbols: readonly string[])}
  <span class="form">{symbols.length > 0 ? `{${symbols.join(', ')}}` : '∅'}</span>
{/snippet}

<span>
  <span class="muted">in</span>
  {@render symbolSet(incoming)}<span class="muted">, out</span>
  {@render symbolSet(outgoing)}<span class="muted">
    , {start ? 'start' : 'not start'}, {final ? 'final' : 'not final'}
  </span>
</span>

<style>
  .form {
    white-space: normal;
  }
</style>
