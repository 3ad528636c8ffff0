<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    message?: string;
    icon?: LucideIcon;
    /** Buttons or links for the suggested actions. */
    children?: Snippet;
  }
  let { title, message, icon: Icon, children }: Props = $props();
</script>

<div class="empty">
  {#if Icon}<span class="picture"><Icon /></span>{/if}
  <h2>{title}</h2>
  {#if message}<p class="muted">{message}</p>{/if}
  {#if children}<div class="steps row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 480px;
    margin: auto;
    padding: var(--space-5);
    overflow-wrap: anywhere;
    text-align: center;
  }
  .picture {
    display: flex;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .picture :global(svg) {
    width: 22px;
    height: 22px;
  }
  h2 {
    font-size: var(--text-large);
  }
  .steps {
    justify-content: center;
    margin-top: var(--space-2);
  }
</style>
