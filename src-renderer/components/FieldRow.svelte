<!-- A row of `ValidatedField`s, followed by buttons. Displays `error` unless the field of one of `settings` does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ErrorMessage from './ErrorMessage.svelte';
  import { isSettingError } from './ValidatedField.svelte';

  interface Props {
    settings: readonly string[];
    error: unknown;
    children: Snippet;
    actions: Snippet;
  }
  let { settings, error, children, actions }: Props = $props();
</script>

<div class="fields row wrap">
  {@render children()}
  <div class="actions"><div class="row">{@render actions()}</div></div>
</div>
{#if error !== undefined && !isSettingError(error, settings)}<ErrorMessage {error} />{/if}

<style>
  .fields {
    align-items: start;
    gap: var(--space-3);
  }
  /* Has the height of a field's label, so that the buttons align with the controls. */
  .actions::before {
    content: '';
    display: block;
    height: calc(1lh + var(--space-1));
    font-size: var(--text-small);
  }
</style>
