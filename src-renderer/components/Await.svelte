<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import type { ReactiveQuery } from './query.svelte.ts';

  let { query, children }: { query: ReactiveQuery<T>; children: Snippet<[T]> } = $props();
</script>

{#if query.error !== undefined}
  <ErrorMessage error={query.error} onRetry={query.reload} />
{:else if query.value !== undefined}
  {@render children(query.value)}
{:else if query.isLoading}
  <p class="muted" aria-busy="true">Loading…</p>
{/if}

<style>
  p {
    margin: auto;
    padding: var(--space-5);
    text-align: center;
    animation: appear 0.2s 0.3s backwards;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
