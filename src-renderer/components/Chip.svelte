<!-- A selected item with a remove button. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  let { text, detail, onRemove }: { text: string; detail?: string; onRemove: () => void } = $props();
</script>

<span class="chip" title={text}>
  <span class="text truncate">{text}</span>
  {#if detail}<span class="muted truncate">{detail}</span>{/if}
  <button class="quiet icon" aria-label="Remove {text}" onclick={onRemove}><X /></button>
</span>

<style>
  .chip {
    --control-height: 20px;
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    max-width: 320px;
    height: 24px;
    padding: 0 2px 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-soft);
    font-size: var(--text-small);
  }
  .text {
    flex-shrink: 0;
    max-width: calc(100% - 26px);
    font-weight: 500;
  }
  button :global(svg) {
    width: 13px;
  }
</style>
