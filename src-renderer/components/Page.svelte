<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Text or a snippet displayed next to the title. */
    subtitle?: string | Snippet;
    /** Disables the body's padding and scrolling, for a screen that lays out its own panes. */
    fill?: boolean;
    actions?: Snippet;
    children: Snippet;
  }
  let { title, subtitle, fill = false, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} – Ictus</title></svelte:head>

<header class="row">
  <h1 class="truncate" {title}>{title}</h1>
  {#if typeof subtitle === 'string'}
    <span class="subtitle muted truncate">{subtitle}</span>
  {:else if subtitle}
    <div class="subtitle row muted">{@render subtitle()}</div>
  {/if}
  {#if actions}<div class="actions row push">{@render actions()}</div>{/if}
</header>
<div class={['body stack', { fill }]}>{@render children()}</div>

<style>
  header {
    flex: none;
    gap: var(--space-3);
    flex-wrap: wrap;
    row-gap: var(--space-1);
    min-height: 52px;
    padding: var(--space-2) var(--space-5);
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }
  .subtitle {
    flex: 1 1 0;
    padding-top: 2px;
    white-space: nowrap;
  }
  div.subtitle {
    flex-basis: auto;
  }
  .actions {
    flex-wrap: wrap;
  }
  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }
  .body:not(.fill) > :global(*) {
    flex-shrink: 0;
  }
  .fill {
    gap: 0;
    padding: 0;
    overflow: hidden;
  }
</style>
