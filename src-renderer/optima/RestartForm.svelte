<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { DEFAULT_CONSTRAINT_SET } from '../../src-main/grammar/constraints/constraint-set.ts';
  import { byHandLearner } from '../../src-main/learners/by-hand.ts';
  import { SELECTABLE_LEARNERS } from '../../src-main/learners/registry.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import type { OperationInput } from '../api.ts';
  import ConstraintSetField from '../components/ConstraintSetField.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import FieldRow from '../components/FieldRow.svelte';
  import LanguageField from '../components/LanguageField.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import RestartProgress from './RestartProgress.svelte';
  import { createRestartJob, getConditionId } from './restart-job.svelte.ts';

  /** The initial field values are those of `map`, the displayed restarts, if it is given. */
  let { language, map }: { language?: string; map?: OptimaMap } = $props();

  const RESTARTABLE_LEARNERS = SELECTABLE_LEARNERS.filter(
    (learner) => learner.inputKind === 'tableaux' && learner !== byHandLearner,
  );

  const condition = $derived(map?.condition);
  const formDraft = $derived(
    getDraft(`optima/form/${condition ? getConditionId(condition) : (language ?? '')}`, () => ({
      language: condition?.language ?? language ?? 'ts:52',
      constraints: condition?.constraintSet ?? DEFAULT_CONSTRAINT_SET,
      learner: condition?.learner ?? RESTARTABLE_LEARNERS[0].name,
      runs: condition?.runs ?? 1000,
      keepsOverrides: true,
    })),
  );
  const form = $derived(formDraft.value);
  const hasOverrides = $derived(Object.values({ ...condition?.changes }).some((value) => value !== undefined));
  const restartJob = createRestartJob((conditionKey) =>
    navigateToRoute({ screen: 'optima', language: form.language.trim(), condition: conditionKey }),
  );
  const { error } = $derived(restartJob);

  /** A field that is unchanged refers to the displayed restarts' own stored language, constraints and settings. */
  function buildRequest(): OperationInput<'startRestarts'> {
    const runReference = `run:${map?.analyses[0].typicalRunId ?? ''}`;
    const languageName = form.language.trim();
    return {
      language: languageName === condition?.language ? runReference : languageName,
      constraints: form.constraints === condition?.constraintSet ? runReference : form.constraints,
      learner: { name: form.learner, settings: form.learner === condition?.learner ? condition.settings : {} },
      runs: form.runs,
      ...(form.keepsOverrides && {
        shapes: condition?.changes.shapes,
        frequencies: condition?.changes.frequencies,
        without: condition?.changes.without?.slice(),
      }),
    };
  }

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void restartJob.start(buildRequest());
  }
</script>

<form class="stack tight" aria-label="New restarts" onsubmit={onSubmit}>
  <FieldRow settings={['language', 'constraints', 'learner', 'runs']} {error}>
    <LanguageField width={240} {error} bind:value={form.language} />
    <ConstraintSetField width={170} {error} bind:value={form.constraints} />
    <ValidatedField label="Learner" setting="learner" width={170} {error}>
      {#snippet children(attributes)}
        <select {...attributes} bind:value={form.learner}>
          {#each RESTARTABLE_LEARNERS as { name } (name)}<option>{name}</option>{/each}
        </select>
      {/snippet}
    </ValidatedField>
    <ValidatedField label="Restarts" setting="runs" width={96} {error}>
      {#snippet children(attributes)}
        <input {...attributes} type="number" min="1" required bind:value={form.runs} />
      {/snippet}
    </ValidatedField>
    {#snippet actions()}
      <button class="primary" disabled={restartJob.isRunning}><Play />Run restarts</button>
    {/snippet}
  </FieldRow>
  {#if hasOverrides}
    <label class="row">
      <input type="checkbox" bind:checked={form.keepsOverrides} />
      Keep these restarts’ changes to the shapes, frequencies and constraints
    </label>
  {/if}
  <RestartProgress job={restartJob} />
</form>
