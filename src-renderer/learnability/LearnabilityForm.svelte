<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { LEARNABILITY_DEFAULTS } from '../../src-main/studies/learnability/model/defaults.ts';
  import { getErrorMessage, InputError } from '../../src-main/text/input-error.ts';
  import { callOperation } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';
  import { createExperimentDraft, buildExperimentRequest } from '../experiment/experiment-draft.ts';
  import LanguageSelector from '../experiment/LanguageSelector.svelte';
  import LearnerSelector from '../experiment/LearnerSelector.svelte';
  import { navigateToRoute } from '../router.svelte.ts';

  const form = getDraft('learnability/form', () => createExperimentDraft(LEARNABILITY_DEFAULTS));
  const setsQuery = createQuery(() => callOperation('listConstraintSets', {}));

  const FIELD_SETTINGS = ['languages', 'runs', 'seed', 'learners'];

  let error = $state.raw<unknown>();
  let isPending = $state(false);

  /** Returns the message of `error` if it belongs to the field of `setting`, or to no field if that is undefined. */
  function getFieldError(setting?: string): string | undefined {
    const invalidSetting = FIELD_SETTINGS.find((key) => error instanceof InputError && error.data.setting === key);
    return error !== undefined && invalidSetting === setting ? getErrorMessage(error) : undefined;
  }

  async function startLearnabilityStudy(): Promise<void> {
    error = undefined;
    isPending = true;
    try {
      const { languages, learners, constraints, runs, seed } = buildExperimentRequest(form.value);
      const { id } = await callOperation('startLearnabilityExperiment', {
        languages,
        learners,
        constraints,
        runs,
        seed,
      });
      navigateToRoute({ screen: 'learnability', id });
    } catch (startError) {
      error = startError;
    }
    isPending = false;
  }
</script>

{#snippet renderError(setting?: string)}
  {const errorMessage = $derived(getFieldError(setting))}
  {#if errorMessage !== undefined}<ErrorMessage error={errorMessage} />{/if}
{/snippet}

<LanguageSelector bind:selectedLanguages={form.value.languages} />
{@render renderError('languages')}
<Panel
  title="Design"
  note="A pattern is restricted to words of two or more light and heavy syllables; a list is judged whole"
>
  {#snippet actions()}<button class="quiet small" onclick={() => form.reset()}>Reset the form</button>{/snippet}
  <div class="design">
    <label class="field">
      <span>Constraint set</span>
      <select bind:value={form.value.constraints}>
        {#each setsQuery.value ?? [{ name: form.value.constraints }] as { name } (name)}<option>{name}</option>{/each}
      </select>
    </label>
    <ValidatedField label="Runs of a stochastic learner" setting="runs" {error} bind:value={form.value.runs} />
    <ValidatedField label="Seed" placeholder="Random" setting="seed" {error} bind:value={form.value.seed} />
    <button class="primary" disabled={isPending} onclick={startLearnabilityStudy}><Play />Tabulate</button>
  </div>
</Panel>
{@render renderError()}
{@render renderError('learners')}
<LearnerSelector bind:selectedLearners={form.value.learners} />

<style>
  .design {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 200px)) minmax(max-content, 1fr);
    align-items: start;
    gap: var(--space-2) var(--space-4);
  }
  .primary {
    justify-self: end;
    margin-top: calc(1lh + var(--space-1) - 1px);
  }
</style>
