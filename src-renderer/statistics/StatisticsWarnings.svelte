<script lang="ts">
  import Info from '@lucide/svelte/icons/info';

  let { warnings }: { warnings: readonly string[] } = $props();
</script>

<!-- The warnings refer to the panel above, so the gap above them is reduced. -->
{#if warnings.length > 0}<div class="stack tight">
    {#each warnings as warning (warning)}
      <p class="muted small"><Info />{warning}</p>
    {/each}
  </div>{/if}

<style>
  div {
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-2));
    padding-inline: var(--space-3);
  }
  p {
    display: flex;
    gap: var(--space-2);
  }
  p > :global(svg) {
    flex: none;
    height: 1lh;
  }
</style>
