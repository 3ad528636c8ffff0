<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import FileButton from './FileButton.svelte';
  import type { OptionMessage } from './import-messages.ts';
  import OptionMessages from './OptionMessages.svelte';
  import SelectField from './SelectField.svelte';
  import { encodeUploadedFile, uploadState } from './upload.svelte.ts';

  interface Props {
    /** The label of the button that adds a second file. The button is hidden if it is undefined. */
    dataFileButtonLabel?: string;
    messages: readonly OptionMessage[];
  }
  let { dataFileButtonLabel, messages }: Props = $props();

  async function addDataFile([file]: File[]): Promise<void> {
    uploadState.updateFiles({ dataFile: await encodeUploadedFile(file) });
  }
</script>

{#snippet renderFileChip(name: string, onRemove: () => void)}
  <div class="chip row">
    <FileText />
    <span class="truncate" title={name}>{name}</span>
    <button class="quiet small icon push" aria-label="Close {name}" title="Close" onclick={onRemove}><X /></button>
  </div>
{/snippet}

<section class="stack tight" aria-label="Files">
  {@render renderFileChip(
    uploadState.files.pastedText === undefined ? (uploadState.files.file?.name ?? '') : 'Pasted text',
    () => uploadState.clear(),
  )}
  {#if uploadState.files.dataFile}
    {@render renderFileChip(uploadState.files.dataFile.name, () => uploadState.updateFiles({ dataFile: undefined }))}
  {:else if dataFileButtonLabel}
    <FileButton onchoose={addDataFile}><Plus />{dataFileButtonLabel}</FileButton>
  {/if}
  <OptionMessages setting="dataFile" {messages} />
  {#if uploadState.files.priorFile}
    {@render renderFileChip(uploadState.files.priorFile.name, () => uploadState.updateFiles({ priorFile: undefined }))}
    <SelectField
      label="Third column"
      automaticLabel="From the header"
      options={{
        'maxent-ot': 'σ (maxent.ot)',
        'maxent-grammar-tool': 'σ² (MaxEnt Grammar Tool)',
        variance: 'Variance',
      }}
      bind:value={uploadState.options.priorConvention}
    />
    <OptionMessages setting="priorConvention" {messages} />
  {/if}
</section>

<style>
  .chip {
    height: 32px;
    padding: 0 var(--space-1) 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--surface-sunken);
    font-weight: 500;
  }
</style>
