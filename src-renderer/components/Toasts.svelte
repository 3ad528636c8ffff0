<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import { runWithErrorToast, dismissToast, getVisibleToasts } from './toasts.svelte.ts';
</script>

<div class="toasts" role="status">
  {#each getVisibleToasts() as toast (toast)}
    {const action = $derived(toast.action)}
    <div class={['toast row', { error: toast.isError }]}>
      {#if toast.isError}<CircleAlert />{/if}
      <span class="message">{toast.message}</span>
      {#if action}
        <button
          class="small"
          onclick={() => {
            dismissToast(toast);
            void runWithErrorToast(action.onClick);
          }}
        >
          {action.label}
        </button>
      {/if}
      <button class="quiet icon small" aria-label="Dismiss" onclick={() => dismissToast(toast)}><X /></button>
    </div>
  {/each}
</div>

<style>
  /* In the layout and not above it, so that a message never covers a control. */
  .toasts {
    flex: none;
  }
  .toast {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
    border-top: 1px solid var(--border);
    background: var(--accent-soft);
  }
  .error {
    background: var(--failure-soft);
  }
  .error :global(> svg) {
    color: var(--failure);
  }
  .message {
    flex: 1;
    max-height: 6lh;
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
