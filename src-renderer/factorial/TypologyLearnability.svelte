<!-- Runs a learner on every language of a typology, and relates its results to ranking count and attestation. -->
<script lang="ts">
  import ChartScatter from '@lucide/svelte/icons/chart-scatter';
  import Play from '@lucide/svelte/icons/play';
  import { getSuiteStride } from '../../src-main/languages/typology.ts';
  import { SELECTABLE_LEARNERS } from '../../src-main/learners/registry.ts';
  import type { LearnabilityPoint } from '../../src-main/studies/factorial/model/results.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation, type OperationOutput } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { createQuery, reloadAllQueries } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import ExperimentControls from '../experiment/ExperimentControls.svelte';
  import MissingRunsNotice from '../experiment/MissingRunsNotice.svelte';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';
  import type { TypologyOverview } from './language-query.ts';
  import LearnabilityFigure from './LearnabilityFigure.svelte';
  import SelectionStudies from './SelectionStudies.svelte';

  let { typology }: { typology: TypologyOverview } = $props();

  const LEARNER_NAMES = SELECTABLE_LEARNERS.filter(({ inputKind }) => inputKind === 'tableaux').map(({ name }) => name);

  const learnerDraft = getDraft('factorial/learner', () => LEARNER_NAMES[0]);
  const languageCount = $derived(typology.counts?.languageCount ?? 0);
  const stride = $derived(getSuiteStride(languageCount));
  /** Without an id, the newest experiment is displayed. */
  const selection = $derived(getDraft<{ id?: string }>(`factorial/${typology.id}/experiment`, () => ({})));
  /** Falls back to the newest experiment if the selected one has been purged. */
  const fetchResults = (experiment?: string): Promise<OperationOutput<'getFactorialLearnability'>> =>
    callOperation('getFactorialLearnability', { id: typology.id, experiment }).catch((error: unknown) => {
      if (experiment === undefined) throw error;
      return fetchResults();
    });
  const resultsQuery = createQuery(() => fetchResults(selection.value.id), {
    shouldPoll: ({ experiment }) => experiment?.status === 'running',
    pollIntervalMs: 1000,
  });

  const listLearnedUnattestedNumbers = (points: readonly LearnabilityPoint[]): number[] =>
    points
      .filter(({ isAttested, successCount, runCount }) => isAttested === false && successCount === runCount)
      .map(({ number }) => number)
      .toSorted((a, b) => a - b);

  let isStarting = $state(false);

  async function startLearning(): Promise<void> {
    isStarting = true;
    await runWithErrorToast(() =>
      callOperation('startFactorialLearnability', {
        id: typology.id,
        learners: [{ name: learnerDraft.value }],
        runs: 1,
      }),
    );
    isStarting = false;
    selection.reset();
    reloadAllQueries();
  }
</script>

{#snippet renderStartControls(isPrimary: boolean)}
  <select aria-label="Learner" bind:value={learnerDraft.value}>
    {#each LEARNER_NAMES as name (name)}<option>{name}</option>{/each}
  </select>
  <button class={{ primary: isPrimary }} disabled={isStarting} onclick={startLearning}>
    <Play />Learn {formatCount(Math.ceil(languageCount / stride), stride > 1 ? 'evenly spaced language' : 'language')}
  </button>
{/snippet}

<Await query={resultsQuery}>
  {#snippet children({ experiments, experiment, points })}
    {#if experiment}
      <div class="row wrap">
        <a class="truncate grow" href={formatHref({ screen: 'experiment', id: experiment.id })}>{experiment.title}</a>
        {#if experiments.length > 1}
          <select aria-label="Experiment" bind:value={() => experiment.id, (id) => (selection.value = { id })}>
            {#each experiments as { id, title, createdAt } (id)}
              <option value={id}>{formatTimestamp(createdAt)}: {title}</option>
            {/each}
          </select>
        {/if}
        <ExperimentControls {experiment} />
        {#if experiment.status !== 'running'}{@render renderStartControls(false)}{/if}
      </div>
      <MissingRunsNotice {experiment} />
      {#if experiment.status === 'running'}
        <ProgressBar label="Runs done" completedCount={experiment.saved} totalCount={experiment.planned} />
      {/if}
      {#each Map.groupBy(points, ({ learner }) => learner) as [learner, learnerPoints] (learner)}
        <LearnabilityFigure {learner} {languageCount} points={learnerPoints} />
        {#if experiment.status !== 'running'}
          {const numbers = $derived(listLearnedUnattestedNumbers(learnerPoints))}
          <SelectionStudies
            {typology}
            question="Do the learned, unattested languages survive?"
            noun="learned, unattested language"
            totalCount={numbers.length}
            listNumbers={(limit) => numbers.slice(0, limit)}
          />
        {/if}
      {/each}
    {:else}
      <EmptyState
        icon={ChartScatter}
        title="Are the languages that a learner fails on the unattested ones?"
        message="Run a learner once on each language, with its default settings, and plot the results against ranking count and attestation."
      >
        {@render renderStartControls(true)}
      </EmptyState>
    {/if}
  {/snippet}
</Await>

<style>
  select {
    max-width: 240px;
  }
</style>
