<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onDestroy } from 'svelte';
  import { checkFileSize } from '../../src-main/formats/size-limit.ts';
  import { callOperation } from '../api.ts';
  import Chip from '../components/Chip.svelte';
  import ConstraintSwitches from '../components/ConstraintSwitches.svelte';
  import FieldRow from '../components/FieldRow.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import SettingError from '../components/SettingError.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';
  import FileButton from '../import/FileButton.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import ConstraintGroups from './ConstraintGroups.svelte';
  import { buildFactorialRequest, getFactorialDraft } from './factorial-draft.ts';

  const SOURCE_OPTIONS = [
    { value: 'constraints', label: 'Constraint set' },
    { value: 'tableaux', label: 'Imported tableaux' },
  ] as const;
  const MODEL_OPTIONS = [
    { value: 'ot', label: 'Ranked (OT)' },
    { value: 'hg', label: 'Weighted (HG)' },
  ] as const;
  const FIELD_SETTINGS = ['constraints', 'language', 'shapes', 'without', 'fixed', 'oneOf', 'aPriori'];
  const SEARCH_FIELDS = [
    { setting: 'limit', label: 'Limit of search steps', placeholder: 'The default' },
    { setting: 'sample', label: 'Grammars to sample', placeholder: 'None: search all' },
    { setting: 'seed', label: 'Seed of the sample', placeholder: '1' },
  ] as const;
  const ALL_SETTINGS = [...FIELD_SETTINGS, ...SEARCH_FIELDS.map(({ setting }) => setting)];

  const form = getFactorialDraft();
  const draft = $derived(form.value);

  const setsQuery = createQuery(() => callOperation('listConstraintSets', {}));
  const tableauxLanguagesQuery = createQuery(async () => {
    const entries = (await callOperation('listLanguages', {})).filter(({ suite }) => suite === 'imported');
    const languages = await Promise.all(entries.map(({ name }) => callOperation('getLanguage', { name })));
    return languages.filter(({ tableaux }) => tableaux !== undefined);
  });
  const tableauxLanguages = $derived(tableauxLanguagesQuery.value ?? []);
  const selectedSet = $derived(setsQuery.value?.find(({ name }) => name === draft.constraints));
  const constraints = $derived(
    (draft.source === 'constraints'
      ? selectedSet?.constraints.map(({ name }) => name)
      : tableauxLanguages.find(({ name }) => name === draft.language)?.tableaux?.constraints) ?? [],
  );
  const activeConstraints = $derived(constraints.filter((name) => !draft.without.includes(name)));

  let error = $state.raw<unknown>();
  let isPending = $state(false);
  let isMounted = true;
  onDestroy(() => (isMounted = false));

  /** Clears the settings that name constraints, after the source of the constraints has changed. */
  function clearConstraintSettings(): void {
    draft.without = [];
    draft.fixedChains = [];
    draft.oneOf = [];
    error = undefined;
  }

  function selectSource(source: typeof draft.source): void {
    draft.source = source;
    draft.language ||= tableauxLanguages.at(0)?.name ?? '';
    clearConstraintSettings();
  }

  async function readAPrioriFile([file]: File[]): Promise<void> {
    checkFileSize(file.name, file.size);
    const { readAPrioriText } = await import('../../src-main/formats/a-priori.ts');
    const text = await readAPrioriText({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
    draft.aPrioriFile = { name: file.name, text };
    error = undefined;
  }

  function resetForm(): void {
    form.reset();
    error = undefined;
  }

  async function startTypology(): Promise<void> {
    error = undefined;
    isPending = true;
    try {
      const { id } = await callOperation('startFactorialTypology', buildFactorialRequest(draft));
      if (isMounted) navigateToRoute({ screen: 'factorial', id });
    } catch (startError) {
      error = startError;
    }
    isPending = false;
  }
</script>

<Panel title="Constraints and words">
  {#snippet actions()}<button class="quiet small" onclick={resetForm}>Reset the form</button>{/snippet}
  <div class="stack">
    <div class="row">
      <SegmentedControl label="Source" options={SOURCE_OPTIONS} bind:value={() => draft.source, selectSource} />
    </div>
    <div class="fields row wrap">
      {#if draft.source === 'constraints'}
        <ValidatedField label="Constraint set" setting="constraints" {error} width={220}>
          {#snippet children(attributes)}
            <select {...attributes} bind:value={draft.constraints} onchange={clearConstraintSettings}>
              {#each setsQuery.value ?? [] as { name } (name)}<option>{name}</option>{/each}
              {#if !selectedSet}<option>{draft.constraints}</option>{/if}
            </select>
          {/snippet}
        </ValidatedField>
        <ValidatedField label="Word shapes" setting="shapes" {error} width={300}>
          {#snippet children(attributes)}
            <input
              {...attributes}
              spellcheck="false"
              placeholder="The standard 62; or 2-4, or LL,LHL"
              bind:value={draft.shapes}
            />
          {/snippet}
        </ValidatedField>
      {:else if tableauxLanguages.length > 0 || draft.language !== ''}
        <ValidatedField label="Tableaux" setting="language" {error} width={300}>
          {#snippet children(attributes)}
            <select {...attributes} bind:value={draft.language} onchange={clearConstraintSettings}>
              {#each new Set([...tableauxLanguages.map(({ name }) => name), draft.language]) as name (name)}
                {#if name !== ''}<option>{name}</option>{/if}
              {/each}
            </select>
          {/snippet}
        </ValidatedField>
      {:else}
        <p class="muted">
          No tableaux are saved yet. <a href={formatHref({ screen: 'import' })}>Import a tableau file</a> first.
        </p>
      {/if}
    </div>
    <div role="group" aria-label="Constraints in use">
      <ConstraintSwitches {constraints} bind:without={draft.without} />
    </div>
    <SettingError {error} setting="without" />
  </div>
</Panel>
<Panel title="Grammars">
  <div class="stack">
    <div class="row"><SegmentedControl label="Model" options={MODEL_OPTIONS} bind:value={draft.model} /></div>
    <div class="columns">
      <ConstraintGroups
        legend="Fixed rankings"
        groupName="fixed ranking"
        separator="≫"
        hint="It holds in every grammar."
        constraints={activeConstraints}
        bind:groups={draft.fixedChains}
      >
        <SettingError {error} setting="fixed" />
        <div class="row">
          {#if draft.aPrioriFile}
            <Chip text={draft.aPrioriFile.name} detail="a priori" onRemove={() => (draft.aPrioriFile = undefined)} />
          {:else}
            <FileButton class="small" onchoose={readAPrioriFile}>Choose an OTSoft a-priori file…</FileButton>
          {/if}
        </div>
        <SettingError {error} setting="aPriori" />
      </ConstraintGroups>
      <ConstraintGroups
        legend="One-of groups"
        groupName="one-of group"
        separator="or"
        hint="A grammar has only one of its constraints."
        constraints={activeConstraints}
        bind:groups={draft.oneOf}
      >
        <SettingError {error} setting="oneOf" />
      </ConstraintGroups>
    </div>
    <FieldRow settings={ALL_SETTINGS} {error}>
      {#each SEARCH_FIELDS as { setting, label, placeholder } (setting)}
        <ValidatedField {label} {setting} {error} width={150}>
          {#snippet children(attributes)}<input {...attributes} {placeholder} bind:value={draft[setting]} />{/snippet}
        </ValidatedField>
      {/each}
      {#snippet actions()}
        <button
          class="primary"
          disabled={isPending || (draft.source === 'tableaux' && draft.language === '')}
          onclick={startTypology}
        >
          <Play />Enumerate
        </button>
      {/snippet}
    </FieldRow>
  </div>
</Panel>

<style>
  .fields {
    align-items: start;
    gap: var(--space-4);
  }
</style>
