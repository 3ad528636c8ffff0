<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Panel from '../components/Panel.svelte';
  import { runWithErrorToast, showToast } from '../components/toasts.svelte.ts';

  let { text }: { text: string } = $props();

  const MAX_UNSCROLLED_LENGTH = 600;

  async function copyToClipboard(): Promise<void> {
    await navigator.clipboard.writeText(text);
    showToast('Copied the command line.');
  }
</script>

<Panel title="Command line" maxHeight={text.length > MAX_UNSCROLLED_LENGTH ? 240 : undefined}>
  {#snippet actions()}<button class="quiet small" onclick={() => runWithErrorToast(copyToClipboard)}>
      <Copy />Copy
    </button>{/snippet}
  <pre>{text}</pre>
  {#if /@[\da-f]{10}/.test(text)}
    <p class="muted small">
      <code>NAME@HASH</code> is one version of a language or set. It is read from the archive (<code>--archive</code>),
      or else from its file.
    </p>
  {/if}
</Panel>

<style>
  p {
    margin-top: var(--space-2);
  }
  pre {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
