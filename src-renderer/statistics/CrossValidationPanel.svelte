<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { crossValidationSettings } from '../../src-main/studies/statistics/model/settings.ts';
  import { callOperation, type OperationInput } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ValidatedField from '../components/ValidatedField.svelte';
  import ResamplingForm from './ResamplingForm.svelte';
  import SigmaScores from './SigmaScores.svelte';

  let { id, seed: runSeed }: { id: string; seed: number } = $props();

  const defaultSettings = crossValidationSettings.parse({}, { jitless: true });
  const form = $derived(
    getDraft(`run/${id}/cross-validation/form`, () => ({
      sigmasText: defaultSettings.sigmas.join(', '),
      foldCount: defaultSettings.folds,
      holdOut: defaultSettings.holdOut,
      seed: runSeed,
    })).value,
  );

  /** The submitted settings. They include the seed, so repeating the request restores the same scores. */
  const request = $derived(
    getDraft<OperationInput<'getCrossValidation'> | null>(`run/${id}/cross-validation/request`, () => null, {
      isImmutable: true,
    }),
  );
  const validationQuery = createQuery(
    async () => request.value && callOperation('getCrossValidation', request.value, getAbortSignal()),
  );
  const { error } = $derived(validationQuery);
  const isRunning = $derived(request.value !== null && validationQuery.isLoading);

  function onSubmit(): void {
    const { sigmasText, foldCount, holdOut, seed } = form;
    request.value = { id, folds: foldCount, seed, holdOut, sigmas: sigmasText.split(/[\s,]+/).filter(Boolean) };
  }
</script>

<Panel title="Cross-validation" note="Which prior predicts held-out data best?">
  <ResamplingForm
    settings={['sigmas', 'folds']}
    unitField={{ label: 'Hold out', setting: 'holdOut' }}
    bind:unit={form.holdOut}
    bind:seed={form.seed}
    submitLabel="Cross-validate"
    runningLabel="Fitting…"
    {isRunning}
    {error}
    {onSubmit}
    onCancel={() => request.reset()}
  >
    <ValidatedField label="Values of σ" setting="sigmas" width={240} {error}>
      {#snippet children(attributes)}
        <input {...attributes} required bind:value={form.sigmasText} />
      {/snippet}
    </ValidatedField>
    <ValidatedField label="Folds" setting="folds" width={80} {error}>
      {#snippet children(attributes)}
        <input {...attributes} type="number" required min="2" max="100" bind:value={form.foldCount} />
      {/snippet}
    </ValidatedField>
  </ResamplingForm>
</Panel>
{#if validationQuery.value}<SigmaScores validation={validationQuery.value} />{/if}
