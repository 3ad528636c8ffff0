<!-- Renders `controls` and an always visible `footer` in the left pane, and `children` in the right pane. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { controls, footer, children }: { controls: Snippet; footer: Snippet; children: Snippet } = $props();
</script>

<div class="panes">
  <div class="side">
    <div class="controls">{@render controls()}</div>
    <div class="footer">{@render footer()}</div>
  </div>
  <div class="content stack">{@render children()}</div>
</div>

<style>
  .panes {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 312px;
    border-right: 1px solid var(--border);
    background: var(--surface);
  }
  .controls {
    position: relative;
    flex: 1;
    overflow: auto;
  }
  .controls > :global(*),
  .footer {
    padding: var(--space-3) var(--space-4);
  }
  .controls > :global(* + *),
  .footer {
    border-top: 1px solid var(--border);
  }
  .controls :global(.setting) {
    display: grid;
    grid-template-columns: 104px minmax(0, 1fr);
    gap: var(--space-2);
    align-items: center;
  }
  .controls :global(.setting > span:first-child) {
    color: var(--text-muted);
    font-size: var(--text-small);
  }
  .content {
    position: relative;
    flex: 1;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }
  .content > :global(*) {
    flex-shrink: 0;
  }
</style>
