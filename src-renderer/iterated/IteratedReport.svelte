<!-- One experiment of chains. Its results are updated as chains are saved. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { describeDesign } from '../../src-main/studies/iterated/format.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation, type OperationOutput } from '../api.ts';
  import Await from '../components/Await.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import CommandLinePanel from '../experiment/CommandLinePanel.svelte';
  import ExperimentControls from '../experiment/ExperimentControls.svelte';
  import ExperimentStatusBadge from '../experiment/ExperimentStatusBadge.svelte';
  import MissingRunsNotice from '../experiment/MissingRunsNotice.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { createChainDraft, getChainDraft } from './chain-draft.ts';
  import ChainResults from './ChainResults.svelte';

  let { id }: { id: string } = $props();

  const experimentQuery = createQuery(() => callOperation('getChainExperiment', { id }), {
    shouldPoll: ({ status }) => status === 'running',
    pollIntervalMs: 1000,
  });
  const experiment = $derived(experimentQuery.value);

  function editRequestCopy(request: NonNullable<OperationOutput<'getChainExperiment'>['pinnedRequest']>): void {
    getChainDraft().value = createChainDraft(request);
    navigateToRoute({ screen: 'iterated', id: 'new' });
  }
</script>

<Page title={experiment?.title ?? 'Iterated learning'}>
  {#snippet subtitle()}
    {#if experiment}
      <ExperimentStatusBadge {experiment} />{formatCount(experiment.planned, 'chain')} · seed {experiment.seed}
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if experiment}
      {const { pinnedRequest } = $derived(experiment)}
      <ExperimentControls {experiment} />
      {#if experiment.saved > 0}<ExportMenu selection={{ experiment: experiment.id }} />{/if}
      <a class="button" href={formatHref({ screen: 'runs', experiment: experiment.id })}>Its runs</a>
      {#if pinnedRequest}<button onclick={() => editRequestCopy(pinnedRequest)}><Pencil />Edit a copy</button>{/if}
    {/if}
    <a class="button" href={formatHref({ screen: 'iterated', id: 'new' })}><Plus />New chains</a>
  {/snippet}
  <Await query={experimentQuery}>
    {#snippet children(details)}
      {#if details.failure}<ErrorMessage error={details.failure} />{/if}
      <MissingRunsNotice experiment={details} />
      {#if details.saved < details.planned}
        <div class="progress row">
          <ProgressBar label="Chains done" completedCount={details.saved} totalCount={details.planned} />
          {formatInteger(details.saved)} of {formatCount(details.planned, 'chain')}
        </div>
      {/if}
      {#if details.activeRun}<p class="muted small">{details.activeRun}</p>{/if}
      <p class="muted">{describeDesign(details.condition)}</p>
      <ChainResults id={details.id} savedCount={details.saved} />
      {#if details.commandLine}<CommandLinePanel text={details.commandLine} />{/if}
    {/snippet}
  </Await>
</Page>

<style>
  .progress {
    gap: var(--space-4);
    white-space: nowrap;
  }
</style>
