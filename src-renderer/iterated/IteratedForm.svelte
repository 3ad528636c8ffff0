<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import {
    chainSettings,
    DEFAULT_SIGMA,
    DEFAULT_TOKEN_COUNT,
    supportsPrior,
  } from '../../src-main/studies/iterated/model/settings.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import Page from '../components/Page.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ValidatedField, { isSettingError } from '../components/ValidatedField.svelte';
  import CommandLinePanel from '../experiment/CommandLinePanel.svelte';
  import LanguageSelector from '../experiment/LanguageSelector.svelte';
  import LearnerSelector from '../experiment/LearnerSelector.svelte';
  import TrainingDataOptions from '../experiment/TrainingDataOptions.svelte';
  import { buildChainRequest, getChainDraft } from './chain-draft.ts';

  const DEFAULTS = chainSettings.parse({});
  const SAMPLE_FIELDS = [
    { setting: 'tokens', label: 'Tokens in a sample', placeholder: String(DEFAULT_TOKEN_COUNT) },
    { setting: 'errorRate', label: 'Error rate', placeholder: '0' },
    { setting: 'lengthFrequencies', label: 'Frequencies by length', placeholder: 'Such as 2=50,3=30,4=20' },
    { setting: 'frequenciesFrom', label: 'Frequencies from a word list', placeholder: 'A saved language' },
  ];
  /** The settings whose errors are displayed beside a field. */
  const FIELD_SETTINGS = [
    ...SAMPLE_FIELDS.map(({ setting }) => setting),
    ...['languages', 'chains', 'generations', 'seed', 'title', 'constraints', 'without', 'shapes', 'frequencies'],
  ];

  const form = getChainDraft();
  const missingField = $derived(
    form.value.languages.length === 0 ? 'a start language' : form.value.learners.length === 0 ? 'a learner' : undefined,
  );
  const previewQuery = createQuery(async () =>
    missingField ? undefined : callOperation('previewChains', buildChainRequest(form.value)),
  );
  const { value: preview, error } = $derived(previewQuery);
  const startAction = new NavigatingAction();

  const startChains = (): Promise<void> =>
    startAction.runAction(async () => {
      const { id } = await callOperation('startChains', buildChainRequest(form.value));
      return { screen: 'iterated', id };
    }, 'The chains have started.');

  /** Chains have one learner, so choosing another replaces it. */
  function selectLastLearner(learners: typeof form.value.learners): void {
    form.value.learners = learners.slice(-1);
  }
</script>

<Page title="New chains" subtitle="Each generation learns from a sample of the one before">
  {#snippet actions()}
    <button class="quiet" onclick={() => form.reset()}>Clear the form</button>
    <button class="primary" disabled={!preview || startAction.isPending} onclick={startChains}><Play />Start</button>
  {/snippet}
  <LanguageSelector
    bind:selectedLanguages={form.value.languages}
    errorMessage={isSettingError(error, ['languages']) ? error.message : undefined}
  />
  <Panel title="Chains">
    <div class="stack">
      <div class="fields">
        <ValidatedField
          label="Chains from each language"
          setting="chains"
          placeholder={String(DEFAULTS.chains)}
          {error}
          bind:value={form.value.runs}
        />
        <ValidatedField
          label="Generations"
          setting="generations"
          placeholder={String(DEFAULTS.generations)}
          {error}
          bind:value={form.value.generations}
        />
        <ValidatedField label="Seed" setting="seed" placeholder="Generated" {error} bind:value={form.value.seed} />
        <ValidatedField
          label="Title"
          setting="title"
          placeholder={preview?.title}
          {error}
          bind:value={form.value.title}
        />
        {#each SAMPLE_FIELDS as field (field.setting)}
          <ValidatedField
            {...field}
            {error}
            bind:value={
              () => String(form.value.samplingValues[field.setting] ?? ''),
              (text) => (form.value.samplingValues[field.setting] = text)
            }
          />
        {/each}
      </div>
      {#if form.value.learners.some(({ name }) => supportsPrior(name))}
        <label class="row">
          <input type="checkbox" bind:checked={form.value.defaultPrior} />
          Use a Gaussian prior with σ = {DEFAULT_SIGMA} if the learner's Sigma and L1 are empty
        </label>
      {/if}
      {#if error !== undefined && !isSettingError(error, FIELD_SETTINGS)}<ErrorMessage {error} />{/if}
      <p class="muted" role="status">
        {#if missingField}
          Choose {missingField} to begin.
        {:else if preview}
          {formatCount(preview.chainCount, 'chain')} of {formatCount(preview.generationCount, 'generation')}.
          {preview.priorDescription}
        {:else if error !== undefined}Correct the settings to begin.{:else}Checking…{/if}
      </p>
    </div>
  </Panel>
  <LearnerSelector allowsSweep={false} bind:selectedLearners={() => form.value.learners, selectLastLearner} />
  <TrainingDataOptions bind:draft={form.value} {error} />
  {#if preview}<CommandLinePanel text={preview.commandLine} />{/if}
</Page>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(170px, 22%), 1fr));
    gap: var(--space-3) var(--space-4);
  }
</style>
