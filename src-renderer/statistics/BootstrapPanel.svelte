<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import {
    describeBootstrap,
    INTERVAL_COLUMNS,
    sortIntervals,
  } from '../../src-main/studies/statistics/format-resampling.ts';
  import { bootstrapSettings } from '../../src-main/studies/statistics/model/settings.ts';
  import { callOperation, type OperationInput } from '../api.ts';
  import DataTable from '../components/DataTable.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ValidatedField from '../components/ValidatedField.svelte';
  import ResamplingForm from './ResamplingForm.svelte';
  import StatisticsWarnings from './StatisticsWarnings.svelte';

  let { id, seed }: { id: string; seed: number } = $props();

  const form = $derived(
    getDraft(`run/${id}/bootstrap/form`, () => bootstrapSettings.parse({ seed }, { jitless: true })).value,
  );
  const request = $derived(
    getDraft<OperationInput<'getBootstrap'> | null>(`run/${id}/bootstrap/request`, () => null, { isImmutable: true }),
  );
  const bootstrapQuery = createQuery(
    async () => request.value && callOperation('getBootstrap', request.value, getAbortSignal()),
  );
  const { error, value: bootstrap } = $derived(bootstrapQuery);
  const isRunning = $derived(request.value !== null && bootstrapQuery.isLoading);

  function onSubmit(): void {
    request.value = { id, ...form };
  }
</script>

<Panel title="Bootstrap" note="How much would the weights vary in another sample?">
  <ResamplingForm
    settings={['replicates']}
    unitField={{ label: 'Resample', setting: 'resample' }}
    bind:unit={form.resample}
    bind:seed={form.seed}
    submitLabel="Compute intervals"
    runningLabel="Resampling…"
    {isRunning}
    {error}
    {onSubmit}
    onCancel={() => request.reset()}
  >
    <ValidatedField label="Replicates" setting="replicates" width={100} {error}>
      {#snippet children(attributes)}
        <input {...attributes} type="number" required bind:value={form.replicates} />
      {/snippet}
    </ValidatedField>
  </ResamplingForm>
</Panel>
{#if bootstrap}
  <DataTable
    title="Bootstrap intervals"
    note={describeBootstrap(bootstrap)}
    columns={INTERVAL_COLUMNS}
    rows={sortIntervals(bootstrap)}
  />
  <StatisticsWarnings warnings={bootstrap.warnings} />
{/if}
