<!-- Shows those of `messages` that `setting` resolves. It follows that setting's control. -->
<script lang="ts">
  import type { ImportSetting } from '../../src-main/formats/read-settings.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import type { OptionMessage } from './import-messages.ts';

  let { setting, messages }: { setting: ImportSetting; messages: readonly OptionMessage[] } = $props();

  const scrollIntoView = (element: Element): void => void element.scrollIntoView({ block: 'nearest' });
</script>

{#each messages.filter((message) => message.setting === setting) as { text, isError } (text)}
  {#if isError}
    <div class="small" {@attach scrollIntoView}><ErrorMessage error={text} /></div>
  {:else}
    <p class="note small">{text}</p>
  {/if}
{/each}

<style>
  .note {
    padding-left: var(--space-2);
    border-left: 2px solid var(--warning);
    overflow-wrap: anywhere;
  }
</style>
