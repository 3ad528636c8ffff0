<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Zap from '@lucide/svelte/icons/zap';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import ExperimentControls from '../experiment/ExperimentControls.svelte';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';
  import Reproduction from './Reproduction.svelte';

  let { paper: requestedName }: { paper?: string } = $props();

  const papersQuery = createQuery(() => callOperation('listPapers', {}), {
    shouldPoll: (papers) => papers.some(({ experiments }) => experiments.some(({ status }) => status === 'running')),
  });
  const paper = $derived(
    papersQuery.value?.find((listedPaper) => listedPaper.name === requestedName) ?? papersQuery.value?.[0],
  );

  const selectedExperimentIds = getDraft<Partial<Record<string, string>>>('papers/experiment', () => ({}));
  const experiment = $derived(
    paper?.experiments.find(({ id }) => id === selectedExperimentIds.value[paper.name]) ?? paper?.experiments.at(0),
  );
  const unfinishedExperiment = $derived(experiment && experiment.status !== 'done' ? experiment : undefined);

  let isPending = $state(false);
  async function startReproduction(paperName: string, quick: boolean): Promise<void> {
    isPending = true;
    await runWithErrorToast(async () => {
      const { id } = await callOperation('startPaperExperiment', { paper: paperName, quick, fresh: true });
      selectedExperimentIds.value[paperName] = id;
    });
    papersQuery.reload();
    isPending = false;
  }
</script>

<Page title="Papers" subtitle="Do the published results hold?">
  {#snippet actions()}
    {#if paper && paper.experiments.length > 1}
      <select
        aria-label="Reproduction"
        bind:value={() => experiment?.id, (id) => (selectedExperimentIds.value[paper.name] = id)}
      >
        {#each paper.experiments as { id, createdAt, quick, status } (id)}
          <option value={id}>
            {formatTimestamp(createdAt)}{quick ? ', quick' : ''}{status === 'done' ? '' : `, ${status}`}
          </option>
        {/each}
      </select>
    {/if}
    {#if paper && experiment?.status !== 'running'}
      {#if paper.quickModeDescription}
        <button
          disabled={isPending}
          title="Ends within a minute. {paper.quickModeDescription}"
          onclick={() => startReproduction(paper.name, true)}
        >
          <Zap />Quick run
        </button>
      {/if}
      <button
        class={{ primary: !unfinishedExperiment }}
        disabled={isPending}
        onclick={() => startReproduction(paper.name, false)}
      >
        {#if unfinishedExperiment}Start again{:else}<Play />Reproduce{/if}
      </button>
    {/if}
    {#if unfinishedExperiment}<ExperimentControls experiment={unfinishedExperiment} />{/if}
  {/snippet}

  <Await query={papersQuery}>
    {#snippet children(papers)}
      <div class="content stack">
        <nav class="columns" aria-label="Papers">
          {#each papers as listedPaper (listedPaper.name)}
            <a
              href={formatHref({ screen: 'papers', paper: listedPaper.name })}
              aria-current={listedPaper === paper ? 'page' : undefined}
            >
              <strong>{listedPaper.title}</strong>
              <span class="muted small">{listedPaper.citation}</span>
            </a>
          {/each}
        </nav>
        {#if paper}<Reproduction {paper} {experiment} />{/if}
      </div>
    {/snippet}
  </Await>
</Page>

<style>
  .content {
    width: 100%;
    max-width: 1320px;
    margin-inline: auto;
  }
  nav a {
    display: grid;
    align-content: start;
    gap: 2px;
    padding: 10px var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    color: var(--text);
    text-decoration: none;
  }
  nav a:hover {
    background: var(--surface);
  }
  nav a[aria-current] {
    border-color: var(--accent);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
</style>
