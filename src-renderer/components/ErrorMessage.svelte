<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import { getErrorMessage } from '../../src-main/text/input-error.ts';

  let { error, onRetry }: { error: unknown; onRetry?: () => void } = $props();

  // The remaining lines quote the input and mark a column in it, so they need a monospace font.
  const [firstLine, ...remainingLines] = $derived(getErrorMessage(error).split('\n'));
</script>

<div class="error" role="alert">
  <CircleAlert />
  <div class="text">
    {firstLine}
    {#if remainingLines.length > 0}<pre>{remainingLines.join('\n')}</pre>{/if}
  </div>
  {#if onRetry}<button class="small" onclick={onRetry}>Try again</button>{/if}
</div>

<style>
  .error {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--failure-soft);
    color: var(--failure);
  }
  .error > :global(svg) {
    height: 1lh;
  }
  .text {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  pre {
    margin: var(--space-1) 0 0;
    white-space: pre-wrap;
  }
</style>
