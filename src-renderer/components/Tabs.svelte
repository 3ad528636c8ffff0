<script lang="ts" generics="Value extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly { readonly value: Value; readonly label: string }[];
    value: Value;
    /** Renders the selected tab's content. */
    children: Snippet<[Value]>;
  }
  let { label, tabs, value = $bindable(), children }: Props = $props();
</script>

<Tabs.Root class="stack" bind:value={() => value, (selectedValue) => (value = selectedValue as Value)}>
  <Tabs.List class="tab-list" aria-label={label}>
    {#each tabs as tab (tab.value)}<Tabs.Trigger value={tab.value}>{tab.label}</Tabs.Trigger>{/each}
  </Tabs.List>
  {#each tabs as tab (tab.value)}
    <Tabs.Content value={tab.value} tabindex={-1}>
      {#if tab.value === value}<div class="stack">{@render children(value)}</div>{/if}
    </Tabs.Content>
  {/each}
</Tabs.Root>

<style>
  :global(.tab-list) {
    display: flex;
    gap: var(--space-5);
    box-shadow: inset 0 -1px var(--border);
  }
  :global(.tab-list button) {
    height: 32px;
    padding: 0;
    border: none;
    border-radius: 0;
    background: none;
    color: var(--text-muted);
  }
  :global(.tab-list button:hover) {
    color: var(--text);
  }
  :global(.tab-list button[data-state='active']) {
    box-shadow: inset 0 -2px var(--accent);
    color: var(--text);
  }
</style>
