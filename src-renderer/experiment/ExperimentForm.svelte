<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import { formatSettingName } from '../../src-main/learners/setting-fields.ts';
  import { formatCount, formatList } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import Panel from '../components/Panel.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import ValidatedField, { isSettingError } from '../components/ValidatedField.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import CommandLinePanel from './CommandLinePanel.svelte';
  import { createExperimentDraft, isLearnerDraftDeterministic, buildSweepRequest } from './experiment-draft.ts';
  import { experimentFormState } from './form-state.svelte.ts';
  import LanguageSelector from './LanguageSelector.svelte';
  import LearnerSelector from './LearnerSelector.svelte';
  import { previewDraft } from './preview-draft.ts';
  import RecentExperiments from './RecentExperiments.svelte';
  import SamplingOptions from './SamplingOptions.svelte';
  import TrainingDataOptions from './TrainingDataOptions.svelte';

  let { language }: { language?: string } = $props();

  onMount(() => {
    if (language === undefined) return;
    // A title describes the languages that it was written for.
    if (String(experimentFormState.draft.languages) !== language) experimentFormState.draft.title = '';
    experimentFormState.draft.languages = [language];
    navigateToRoute({ screen: 'experiment' }, { replace: true });
  });

  const missingField = $derived(
    experimentFormState.draft.languages.length === 0
      ? 'a language'
      : experimentFormState.draft.learners.length === 0
        ? 'a learner'
        : undefined,
  );
  const previewQuery = createQuery(async () =>
    missingField ? undefined : previewDraft($state.snapshot(experimentFormState.draft)),
  );
  const { preview, fieldError } = $derived(previewQuery.value ?? {});
  const error = $derived(fieldError?.error);
  const deterministicLearnerNames = $derived(
    preview && Number(experimentFormState.draft.runs) > 1 && !experimentFormState.draft.samplingValues.tokens
      ? [...new Set(experimentFormState.draft.learners.filter(isLearnerDraftDeterministic).map(({ name }) => name))]
      : [],
  );
  const isInvalid = $derived(fieldError !== undefined || previewQuery.error !== undefined);
  let isStarting = $state(false);

  async function startExperiment(): Promise<void> {
    if (missingField || isStarting) return;
    isStarting = true;
    const experiment = await runWithErrorToast(() =>
      callOperation('startExperiment', buildSweepRequest(experimentFormState.draft)),
    );
    isStarting = false;
    if (experiment) navigateToRoute({ screen: 'experiment', id: experiment.id });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void startExperiment();
  }
</script>

<svelte:window onkeydown={onKeyDown} />

<Page title="New experiment" subtitle="Every learner runs on every language" fill>
  {#snippet actions()}
    <button class="quiet" onclick={() => (experimentFormState.draft = createExperimentDraft({}))}>
      Clear the form
    </button>
  {/snippet}
  <div class="form-area">
    <div class="stack">
      <LanguageSelector
        bind:selectedLanguages={experimentFormState.draft.languages}
        errorMessage={isSettingError(error, ['languages']) ? error.message : undefined}
      />
      <LearnerSelector bind:selectedLearners={experimentFormState.draft.learners} {fieldError} />
      <TrainingDataOptions bind:draft={experimentFormState.draft} {error} allowsSweep />
      <SamplingOptions bind:draft={experimentFormState.draft} {error} />
    </div>
    <div class="side stack">
      <Panel title="Runs">
        <div class="stack">
          <div class="fields">
            <ValidatedField
              label="Runs of each"
              inputmode="numeric"
              placeholder="1"
              setting="runs"
              {error}
              bind:value={experimentFormState.draft.runs}
            />
            <ValidatedField
              label="Seed"
              inputmode="numeric"
              placeholder="Generated"
              setting="seed"
              {error}
              bind:value={experimentFormState.draft.seed}
            />
            <ValidatedField
              label="Title"
              maxlength={200}
              placeholder={preview?.title}
              setting="title"
              {error}
              bind:value={experimentFormState.draft.title}
            />
          </div>
          {#if previewQuery.error !== undefined}
            <ErrorMessage error={previewQuery.error} />
          {:else}
            <p class="muted" role="status">
              {#if missingField}
                Choose {missingField} to begin.
              {:else if error}
                Correct the {error.data.setting === 'without'
                  ? 'constraints'
                  : formatSettingName(error.data.setting ?? '')} setting to begin.
              {:else if preview}
                <strong>{formatCount(preview.runs, 'run')}</strong>:
                {preview.variants > experimentFormState.draft.learners.length
                  ? formatCount(preview.variants, 'combination of settings', 'combinations of settings')
                  : formatCount(preview.variants, 'learner')} on {formatCount(preview.languages, 'language')}
              {:else}Checking…{/if}
            </p>
          {/if}
          {#if deterministicLearnerNames.length > 0}
            <p class="notice small">
              With these settings, every run of {formatList(deterministicLearnerNames)} on a language ends alike. Only a random
              start or random data makes runs differ.
            </p>
          {/if}
          <button
            class="primary start"
            aria-keyshortcuts="Control+Enter"
            disabled={missingField !== undefined || isStarting || isInvalid}
            onclick={startExperiment}
          >
            <Play />Start
          </button>
        </div>
      </Panel>
      {#if preview}<CommandLinePanel text={preview.commandLine} />{/if}
      <RecentExperiments />
    </div>
  </div>
</Page>

<style>
  .form-area {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1040px) clamp(260px, 28%, 400px);
    align-items: start;
    gap: var(--space-4);
    height: 100%;
    padding: var(--space-4) var(--space-5) var(--space-5);
    overflow: auto;
  }
  .side {
    position: sticky;
    top: 0;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
  .fields > :global(:last-child) {
    grid-column: 1 / -1;
  }
  strong {
    color: var(--text);
  }
  .start {
    height: 32px;
  }
</style>
