<!-- An unfinished typology: its progress, or why it stopped and how to continue. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import { formatProgress, formatTypologySummary, STATUS_LABELS } from '../../src-main/studies/factorial/format.ts';
  import type { TypologyDetails } from '../../src-main/studies/factorial/execution.ts';
  import { callOperation } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import FieldRow from '../components/FieldRow.svelte';
  import Panel from '../components/Panel.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { reloadAllQueries } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import ValidatedField from '../components/ValidatedField.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { editRequestCopy, parseNumberField } from './factorial-draft.ts';

  let { typology }: { typology: TypologyDetails } = $props();
  const { id, title, status, stepCount, stepLimit, request } = $derived(typology);

  const DEFAULT_SAMPLE = { sample: '10000', seed: '1' };
  const SAMPLE_FIELDS = [
    { setting: 'sample', label: 'Grammars to sample' },
    { setting: 'seed', label: 'Seed' },
  ] as const;

  const sampleDraft = getDraft('factorial/sample', () => ({ ...DEFAULT_SAMPLE }));
  let error = $state.raw<unknown>();

  async function changeStatus(operation: 'cancelFactorialTypology' | 'restartFactorialTypology'): Promise<void> {
    await runWithErrorToast(() => callOperation(operation, { id }));
    reloadAllQueries();
  }

  async function startSample(): Promise<void> {
    error = undefined;
    try {
      const sampledTypology = await callOperation('restartFactorialTypology', {
        id,
        sample: parseNumberField(sampleDraft.value.sample.trim() || DEFAULT_SAMPLE.sample),
        seed: parseNumberField(sampleDraft.value.seed),
      });
      navigateToRoute({ screen: 'factorial', id: sampledTypology.id });
    } catch (sampleError) {
      error = sampleError;
    }
  }
</script>

<Panel {title} note={STATUS_LABELS[status]}>
  <div class="stack">
    {#if status === 'running'}
      <ProgressBar label="Steps towards the limit" completedCount={stepCount ?? 0} totalCount={stepLimit} />
      <div class="row">
        <span class="muted number">{formatProgress(typology)}</span>
        {#if stepCount !== null}
          <button class="push" onclick={() => changeStatus('cancelFactorialTypology')}><Square />Cancel</button>
        {/if}
      </div>
    {:else if status === 'overLimit'}
      <p class="notice" role="note">{formatTypologySummary(typology)}</p>
      <p class="muted">
        A sample gives a lower bound: each of its languages is in the typology, but some may be absent.
      </p>
      <FieldRow settings={SAMPLE_FIELDS.map(({ setting }) => setting)} {error}>
        {#each SAMPLE_FIELDS as { setting, label } (setting)}
          <ValidatedField {label} {setting} {error} width={150}>
            {#snippet children(attributes)}
              <input {...attributes} placeholder={DEFAULT_SAMPLE[setting]} bind:value={sampleDraft.value[setting]} />
            {/snippet}
          </ValidatedField>
        {/each}
        {#snippet actions()}
          <button class="primary" onclick={startSample}><Dices />Sample</button>
          <button onclick={() => editRequestCopy(request)}>Change the words or the limit</button>
        {/snippet}
      </FieldRow>
    {:else}
      {#if status === 'failed'}<ErrorMessage error={formatTypologySummary(typology)} />{/if}
      <div class="row">
        <span class="muted">The search did not finish, so it has no languages.</span>
        <button class="primary push" onclick={() => changeStatus('restartFactorialTypology')}><Play />Restart</button>
      </div>
    {/if}
  </div>
</Panel>
