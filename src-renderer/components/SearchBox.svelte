<!-- A screen's search field. Pressing / outside a text field focuses it. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { isTyping } from './is-typing.ts';

  let { label, placeholder, value = $bindable() }: { label: string; placeholder: string; value: string } = $props();
  let input: HTMLInputElement;

  function onWindowKeyDown(event: KeyboardEvent): void {
    if (event.key !== '/' || isTyping(event)) return;
    event.preventDefault();
    input.select();
    input.focus();
  }
</script>

<svelte:window onkeydown={onWindowKeyDown} />

<div class="search">
  <Search />
  <input
    type="search"
    aria-label={label}
    aria-keyshortcuts="/"
    maxlength="200"
    {placeholder}
    bind:this={input}
    bind:value
  />
</div>

<style>
  .search {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    min-width: 120px;
  }
  .search > :global(svg) {
    position: absolute;
    left: var(--space-2);
    color: var(--text-muted);
    pointer-events: none;
  }
  input {
    width: 100%;
    padding-left: 29px;
  }
</style>
