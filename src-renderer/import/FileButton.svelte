<script lang="ts">
  import type { Snippet } from 'svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';

  interface Props {
    class?: string;
    multiple?: boolean;
    onchoose: (files: File[]) => Promise<void>;
    children: Snippet;
  }
  let { class: className, multiple = false, onchoose, children }: Props = $props();
  let fileInput: HTMLInputElement;

  async function onFilesSelected(): Promise<void> {
    const files = [...(fileInput.files ?? [])];
    if (files.length > 0) await runWithErrorToast(() => onchoose(files));
    // Resets the input, so that selecting the same file after correcting it fires `change` again.
    if (fileInput) fileInput.value = '';
  }
</script>

<button type="button" class={className} onclick={() => fileInput.click()}>{@render children()}</button>
<input type="file" hidden {multiple} bind:this={fileInput} onchange={onFilesSelected} />
