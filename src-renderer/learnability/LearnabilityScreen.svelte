<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import ExperimentControls from '../experiment/ExperimentControls.svelte';
  import MissingRunsNotice from '../experiment/MissingRunsNotice.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';
  import LearnabilityResults from './LearnabilityResults.svelte';
  import LearnabilityForm from './LearnabilityForm.svelte';

  /** `id` is an experiment id or its prefix, or `new` for the form. No id starts with `new`. */
  let { id }: { id?: string } = $props();

  const studiesQuery = createQuery(() => callOperation('listLearnabilityExperiments', {}), {
    shouldPoll: (studies) => studies.some(({ status }) => status === 'running'),
    pollIntervalMs: 500,
  });
  const selectedStudy = $derived(
    id === undefined ? studiesQuery.value?.at(0) : studiesQuery.value?.find((study) => study.id.startsWith(id)),
  );

  let isStarting = $state(false);

  async function startDefaultStudy(): Promise<void> {
    isStarting = true;
    const study = await runWithErrorToast(() => callOperation('startLearnabilityExperiment', {}));
    isStarting = false;
    if (study) navigateToRoute({ screen: 'learnability', id: study.id });
  }
</script>

<Page title="Learnability" subtitle="Does learning explain which patterns exist?">
  {#snippet actions()}
    {#if selectedStudy && studiesQuery.value}
      <select
        aria-label="Study"
        bind:value={() => selectedStudy.id, (id) => navigateToRoute({ screen: 'learnability', id })}
      >
        {#each studiesQuery.value as { id, title, createdAt } (id)}<option value={id}>
            {formatTimestamp(createdAt)}: {title}
          </option>{/each}
      </select>
      <ExperimentControls experiment={selectedStudy} />
      <a class="button" href={formatHref({ screen: 'learnability', id: 'new' })}><Plus />New study</a>
    {/if}
  {/snippet}
  {#if id === 'new'}
    <LearnabilityForm />
  {:else}
    <Await query={studiesQuery}>
      {#if selectedStudy}
        {#if selectedStudy.failure}<ErrorMessage error={selectedStudy.failure} />{/if}
        <MissingRunsNotice experiment={selectedStudy} />
        {#if selectedStudy.status !== 'done'}<ProgressBar
            label="Runs done"
            completedCount={selectedStudy.saved}
            totalCount={selectedStudy.planned}
          />{/if}
        {#key selectedStudy.id}<LearnabilityResults id={selectedStudy.id} savedRunCount={selectedStudy.saved} />{/key}
      {:else}
        <EmptyState
          title="Are the patterns that are hard to learn the ones that no language has?"
          message="Run both families of learners on every built-in language, on the same words, and set their difficulty beside the world’s languages. It takes some seconds."
          icon={Globe}
        >
          <button class="primary" disabled={isStarting} onclick={startDefaultStudy}>
            <Play />Tabulate all languages
          </button>
          <a class="button" href={formatHref({ screen: 'learnability', id: 'new' })}>Choose languages and learners</a>
        </EmptyState>
      {/if}
    </Await>
  {/if}
</Page>

<style>
  select {
    max-width: 340px;
  }
</style>
