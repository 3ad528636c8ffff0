<script lang="ts">
  import type { Snippet } from 'svelte';

  let { legend, children }: { legend: string; children: Snippet } = $props();
</script>

<fieldset class="stack tight">
  <legend>{legend}</legend>
  {@render children()}
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 500;
  }
</style>
