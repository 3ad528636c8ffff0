<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    note?: string;
    /** No padding: for a table or a canvas. */
    flush?: boolean;
    /** The maximum height in pixels, above which the body scrolls. */
    maxHeight?: number;
    actions?: Snippet;
    children: Snippet;
  }
  let { title, note, flush = false, maxHeight, actions, children }: Props = $props();
</script>

<section aria-label={title}>
  <header class="row">
    <h2 class="truncate">{title}</h2>
    {#if note}<span class="note muted small truncate" title={note}>{note}</span>{/if}
    {#if actions}<div class="actions row push">{@render actions()}</div>{/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div
    class={['body', { flush }]}
    style:max-height={maxHeight && `${maxHeight}px`}
    tabindex={maxHeight ? 0 : undefined}
  >
    {@render children()}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  header {
    flex: none;
    flex-wrap: wrap;
    row-gap: 0;
    align-items: baseline;
    min-height: 39px;
    padding: 0 var(--space-2) 0 var(--space-3);
    border-bottom: 1px solid var(--border);
  }
  h2 {
    line-height: 38px;
  }
  .note {
    flex: 1;
  }
  .actions {
    flex-wrap: wrap;
    align-self: center;
    padding: var(--space-1) 0;
    gap: var(--space-1);
  }
  .body {
    position: relative;
    flex: auto;
    min-height: 0;
    padding: var(--space-3);
    overflow: auto;
    border-radius: 0 0 var(--radius-large) var(--radius-large);
  }
  .flush {
    padding: 0;
  }
</style>
