<script lang="ts">
  import GitFork from '@lucide/svelte/icons/git-fork';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import Page from '../components/Page.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ExperimentStatusBadge from '../experiment/ExperimentStatusBadge.svelte';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';

  const EXAMPLE_REQUEST = { languages: ['ts:44', 'ts:52', 'ts:1'], chains: 30, generations: 30, tokens: 200 };

  const studiesQuery = createQuery(() => callOperation('listChainExperiments', {}), {
    shouldPoll: (studies) => studies.some(({ status }) => status === 'running'),
  });
  const startAction = new NavigatingAction();
  const formHref = formatHref({ screen: 'iterated', id: 'new' });

  const startExample = (): Promise<void> =>
    startAction.runAction(async () => {
      const { id } = await callOperation('startChains', EXAMPLE_REQUEST);
      return { screen: 'iterated', id };
    }, 'The chains have started.');
</script>

<Page title="Iterated learning" subtitle="Chains of learners, each taught by a sample of the last">
  {#snippet actions()}
    {#if studiesQuery.value?.length}<a class="button primary" href={formHref}><Plus />New chains</a>{/if}
  {/snippet}
  <Await query={studiesQuery}>
    {#snippet children(studies)}
      {#if studies.length > 0}
        <Panel title="Experiments" flush>
          {#each studies as experiment (experiment.id)}
            <a class="list-row" href={formatHref({ screen: 'iterated', id: experiment.id })}>
              <span class="grow truncate">{experiment.title}</span>
              <span class="muted small">
                {formatCount(experiment.saved, 'chain')} · {formatTimestamp(experiment.createdAt)}
              </span>
              {#if experiment.status !== 'done'}<ExperimentStatusBadge {experiment} />{/if}
            </a>
          {/each}
        </Panel>
      {:else}
        <EmptyState
          title="Does a pattern that is hard to learn die out?"
          message="Each generation learns from a sample of the one before. See how long a language lasts, and what it turns into."
          icon={GitFork}
        >
          <button class="primary" disabled={startAction.isPending} onclick={startExample}>
            <Play />Try three languages
          </button>
          <a class="button" href={formHref}>Choose languages and a learner</a>
        </EmptyState>
      {/if}
    {/snippet}
  </Await>
</Page>
