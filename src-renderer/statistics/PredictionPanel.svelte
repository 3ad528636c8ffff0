<!-- Evaluates a run's archived grammar on a file, another language, or other word shapes. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import Play from '@lucide/svelte/icons/play';
  import { getAbortSignal } from 'svelte';
  import { callOperation, type OperationOutput } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import FieldRow from '../components/FieldRow.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ValidatedField from '../components/ValidatedField.svelte';
  import FileButton from '../import/FileButton.svelte';
  import type { UploadedFile } from '../import/send-file.ts';
  import { encodeUploadedFile } from '../import/upload.svelte.ts';
  import { getPredictionRequestDraft } from './prediction-draft.ts';

  let { detail }: { detail: OperationOutput<'getRun'> } = $props();

  const { id } = $derived(detail.run);
  const listId = $props.id();
  const form = $derived(
    getDraft(`run/${id}/predict/form`, () => ({ language: '', shapes: '', constraints: '' })).value,
  );
  const request = $derived(getPredictionRequestDraft(id));
  const importedQuery = createQuery(() => callOperation('listImportedLanguages', {}));
  const reportQuery = createQuery(
    async () => request.value && callOperation('getPredictions', request.value, getAbortSignal()),
  );
  const { error, value: report } = $derived(reportQuery);
  const isRunning = $derived(request.value !== null && reportQuery.isLoading);
  /** The chosen file remains the source until a language is typed or the file is removed. */
  const currentFile = $derived(form.language.trim() === '' ? request.value?.file : undefined);

  function submitRequest(file: UploadedFile | undefined): void {
    const [language, shapes, constraints] = [form.language, form.shapes, form.constraints].map(
      (text) => text.trim() || undefined,
    );
    request.value = { id, language, shapes, constraints, file };
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    submitRequest(currentFile);
  }

  async function onFilesChosen([file]: File[]): Promise<void> {
    const uploadedFile = await encodeUploadedFile(file);
    form.language = '';
    submitRequest(uploadedFile);
  }
</script>

<Panel title="Predict" note="The archived grammar’s probabilities on new tableaux or words">
  {#snippet actions()}
    {#if currentFile}<button class="quiet small" onclick={() => request.reset()}>Remove file</button>{/if}
    <FileButton class="small" onchoose={onFilesChosen}><FileUp />Predict a file…</FileButton>
  {/snippet}
  <form class="stack" onsubmit={onSubmit}>
    <FieldRow settings={['language', 'shapes', 'constraints']} {error}>
      <ValidatedField label="Test language" setting="language" width={220} {error}>
        {#snippet children(attributes)}
          <input
            {...attributes}
            list={listId}
            placeholder={currentFile?.name ?? detail.language.name}
            bind:value={form.language}
          />
        {/snippet}
      </ValidatedField>
      <ValidatedField label="Test shapes" setting="shapes" width={140} {error}>
        {#snippet children(attributes)}
          <input {...attributes} placeholder="6-7 or LHL,HLL" bind:value={form.shapes} />
        {/snippet}
      </ValidatedField>
      <ValidatedField label="Constraint set" setting="constraints" width={150} {error}>
        {#snippet children(attributes)}
          <input
            {...attributes}
            placeholder={detail.run.condition.constraintSet ?? 'A constraint set'}
            bind:value={form.constraints}
          />
        {/snippet}
      </ValidatedField>
      {#snippet actions()}
        <button type="submit" aria-busy={isRunning}><Play />{isRunning ? 'Predicting…' : 'Predict'}</button>
        {#if isRunning}<button type="button" onclick={() => request.reset()}>Cancel</button>{/if}
      {/snippet}
    </FieldRow>
    {#if !request.value}
      <p class="muted small">
        For a wug test, choose a file of new {detail.language.tableaux
          ? 'tableaux with the same constraints'
          : 'words'}. If it has frequencies, they are set beside the predictions.
      </p>
    {/if}
    <datalist id={listId}>
      {#each importedQuery.value ?? [] as { name } (name)}<option value={name}></option>{/each}
    </datalist>
  </form>
</Panel>
{#if report}
  {#await import('./PredictionResults.svelte') then { default: PredictionResults }}<PredictionResults
      {report}
    />{/await}
{/if}
