<script lang="ts">
  import { InputError } from '../../src-main/text/input-error.ts';
  import type { SavedLanguage } from '../../src-main/service/save-language.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { applyPriorToExperimentForm } from './apply-prior.ts';
  import ColumnRolesTable from './ColumnRolesTable.svelte';
  import SaveLanguageForm from './SaveLanguageForm.svelte';
  import { listOptionMessages, getErrorSetting, isWordRule } from './import-messages.ts';
  import TwoPaneLayout from './TwoPaneLayout.svelte';
  import PreviewPane from './PreviewPane.svelte';
  import ReadOptions from './ReadOptions.svelte';
  import SourceFiles from './SourceFiles.svelte';
  import ImportStartView from './ImportStartView.svelte';
  import { sendFile, type UploadedFile } from './send-file.ts';
  import { uploadState } from './upload.svelte.ts';
  import WordRuleOptions from './WordRuleOptions.svelte';

  /** A superseded preview request is aborted only above this length, since aborting terminates its worker thread. */
  const MAX_UNCANCELLABLE_BASE64_LENGTH = 1_000_000;

  const request = $derived(
    uploadState.files.file && uploadState.files.pastedText !== ''
      ? {
          file: uploadState.files.file,
          dataFile: uploadState.files.dataFile,
          settings: $state.snapshot(uploadState.settings),
        }
      : undefined,
  );
  let abortController: AbortController | undefined;
  let requestedFile: UploadedFile | undefined;
  const previewQuery = createQuery(async () => {
    // A change of settings does not abort, because the worker caches what it has parsed of the file.
    if (request?.file !== requestedFile) {
      abortController?.abort();
      requestedFile = request?.file;
      abortController =
        request && request.file.base64.length > MAX_UNCANCELLABLE_BASE64_LENGTH ? new AbortController() : undefined;
    }
    const priorUpload = {
      priorFile: uploadState.files.priorFile,
      priorConvention: uploadState.options.priorConvention,
    };
    const signal = abortController?.signal;
    return (
      request &&
      callOperation('previewImport', { ...request, ...priorUpload, file: await sendFile(request.file) }, signal)
    );
  });
  /** The columns of a table that cannot be read, so that their roles can be corrected. */
  const tableQuery = createQuery(async () =>
    request && previewQuery.error !== undefined
      ? callOperation('previewColumnRoles', { ...request, file: await sendFile(request.file) })
      : undefined,
  );

  const optionMessages = $derived(
    listOptionMessages(previewQuery.error, previewQuery.value?.notes ?? [], uploadState.files.pastedText !== undefined),
  );
  const needsDataFile = $derived(optionMessages.some(({ setting }) => setting === 'dataFile'));
  const isWordList = $derived(
    previewQuery.value?.words !== undefined || optionMessages.some(({ setting }) => isWordRule(setting)),
  );
  const dataFileButtonLabel = $derived(
    isWordList
      ? 'Add a chart of features'
      : needsDataFile || previewQuery.value?.tableaux
        ? 'Add a data file'
        : undefined,
  );
  const fileName = $derived(previewQuery.value?.name ?? uploadState.files.file?.name ?? '');

  function onPaste({ target, clipboardData }: ClipboardEvent): void {
    if (!clipboardData || (target as Element).closest('input, textarea')) return;
    // Text takes precedence over files, since a spreadsheet also puts an image of its cells on the clipboard.
    const text = clipboardData.getData('text/plain');
    if (!text) return void runWithErrorToast(() => uploadState.addFiles([...clipboardData.files]));
    uploadState.clear();
    uploadState.setPastedText(text);
  }

  async function importLanguage(saveOptions: { name: string; replace: boolean }): Promise<SavedLanguage> {
    if (!request) throw new InputError('There is nothing to import yet.');
    const savedLanguage = await callOperation('importLanguage', {
      ...request,
      ...saveOptions,
      file: await sendFile(request.file),
    });
    if (previewQuery.value?.prior) applyPriorToExperimentForm(savedLanguage.name, previewQuery.value.prior);
    uploadState.clear();
    return savedLanguage;
  }
</script>

<svelte:window onpaste={onPaste} />

{#if uploadState.files.file}
  <TwoPaneLayout>
    {#snippet controls()}
      <SourceFiles {dataFileButtonLabel} messages={optionMessages} />
      {#if isWordList}<WordRuleOptions messages={optionMessages} />{/if}
      <ReadOptions messages={optionMessages} />
    {/snippet}
    {#snippet footer()}
      <SaveLanguageForm
        submitLabel="Import"
        bind:name={() => uploadState.options.name ?? fileName, (name) => (uploadState.options.name = name)}
        canSubmit={previewQuery.value !== undefined && !previewQuery.isLoading}
        saveLanguage={importLanguage}
      />
    {/snippet}
    {#if uploadState.files.pastedText !== undefined}
      <!-- svelte-ignore a11y_autofocus (it appears because the user asked to type) -->
      <textarea
        class="code"
        aria-label="Pasted text"
        placeholder="Paste cells from a spreadsheet, or type a word or form on each line"
        rows="7"
        spellcheck="false"
        autofocus={uploadState.files.pastedText === ''}
        bind:value={() => uploadState.files.pastedText ?? '', (text) => uploadState.setPastedText(text)}></textarea>
    {/if}
    {#if optionMessages.some(({ isError }) => isError)}
      <p class="muted">
        The file cannot be read with these options. The message on the left shows which one to change.
      </p>
    {:else if previewQuery.error !== undefined}
      <ErrorMessage error={previewQuery.error} />
      {#if getErrorSetting(previewQuery.error) === 'prior' && !uploadState.files.priorFile}
        <p class="muted">Drop its tableaux here.</p>
      {/if}
      {#if tableQuery.value}<ColumnRolesTable table={tableQuery.value} />
      {:else if uploadState.settings.roles}
        <div><button onclick={() => (uploadState.settings.roles = undefined)}>Reset the roles</button></div>
      {/if}
    {:else if previewQuery.value}
      <PreviewPane preview={previewQuery.value} isStale={previewQuery.isLoading} />
    {:else if request}
      <p class="muted" role="status">Reading…</p>
    {/if}
  </TwoPaneLayout>
{:else}
  <ImportStartView />
{/if}

<style>
  textarea {
    font: var(--text-small) / 1.5 var(--font-code);
    white-space: pre;
    tab-size: 14;
  }
</style>
