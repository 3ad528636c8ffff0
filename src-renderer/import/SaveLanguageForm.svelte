<!-- A form that saves a language under a name that the user enters. -->
<script lang="ts">
  import { formatSavedName } from '../../src-main/presentation/import-report.ts';
  import type { SavedLanguage } from '../../src-main/service/save-language.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { runWithErrorToast, showToast } from '../components/toasts.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';

  interface Props {
    submitLabel: string;
    name: string;
    canSubmit: boolean;
    /** The name of the saved language being edited, which is replaced by default. */
    originalName?: string;
    saveLanguage: (saveOptions: { name: string; replace: boolean }) => Promise<SavedLanguage>;
  }
  let { submitLabel, name = $bindable(), canSubmit, originalName, saveLanguage }: Props = $props();

  const importedLanguagesQuery = createQuery(() => callOperation('listImportedLanguages', {}));
  const isNameInUse = $derived(importedLanguagesQuery.value?.some((entry) => entry.name === name.trim()) ?? false);
  let shouldReplace = $derived(name.trim() === originalName);
  let isSaving = $state(false);

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    const savedLanguage = await runWithErrorToast(() => saveLanguage({ name, replace: isNameInUse && shouldReplace }));
    isSaving = false;
    if (!savedLanguage) return;
    showToast(formatSavedName(savedLanguage.name, savedLanguage.conflictingName));
    navigateToRoute({ screen: 'languages', name: savedLanguage.name });
  }
</script>

<form class="stack tight" onsubmit={onSubmit}>
  <label class="field">
    <span>Name</span>
    <span class="row">
      <input required maxlength="200" spellcheck="false" aria-label="Name" bind:value={name} />
      <button class="primary" disabled={!canSubmit || isSaving}>{submitLabel}</button>
    </span>
  </label>
  {#if isNameInUse}
    <label class="row"><input type="checkbox" bind:checked={shouldReplace} />Replace the language of this name</label>
    <p class="muted small">
      {shouldReplace
        ? 'Its runs keep the version that they used.'
        : 'Otherwise both are kept, and this one gets a number.'}
    </p>
  {/if}
</form>

<style>
  .field input {
    flex: 1;
  }
</style>
