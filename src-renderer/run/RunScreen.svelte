<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import CircleSlash from '@lucide/svelte/icons/circle-slash';
  import { canGeneralize } from '../../src-main/analysis/patterns/learned-language.ts';
  import { hasGrammar } from '../../src-main/learners/outcome.ts';
  import { describeSample } from '../../src-main/presentation/format-sample.ts';
  import { getRunLabel } from '../../src-main/presentation/run-label.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import ChainNotice from '../iterated/ChainNotice.svelte';
  import { formatHref } from '../routes.ts';
  import PredictionPanel from '../statistics/PredictionPanel.svelte';
  import StatisticsSection from '../statistics/StatisticsSection.svelte';
  import VerificationPanel from '../verification/VerificationPanel.svelte';
  import AutomatonRun from './AutomatonRun.svelte';
  import GeneralizationSection from './GeneralizationSection.svelte';
  import ConflictRun from './ConflictRun.svelte';
  import GrammarRun from './GrammarRun.svelte';
  import OriginalRunLink from './OriginalRunLink.svelte';
  import RunMetadata from './RunMetadata.svelte';
  import RunResult from './RunResult.svelte';
  import SamplePanel from './SamplePanel.svelte';
  import StarButton from './StarButton.svelte';

  /** `section` is the part of the screen to scroll to when it opens. */
  let { id, section }: { id: string; section?: string } = $props();

  const runQuery = createQuery(() => callOperation('getRun', { id }));
  const run = $derived(runQuery.value?.run);
  let predictionElement = $state<HTMLElement>();

  function focusPredictions(): void {
    predictionElement?.scrollIntoView({ block: 'start' });
    predictionElement?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (section === 'predict') focusPredictions();
  });
</script>

<Page title={run?.condition.language ?? 'Run'}>
  {#snippet subtitle()}
    {#if run}
      <RunResult {run} />
      <span class="truncate">
        {run.condition.learner}{run.condition.title === run.condition.language ? '' : ` on ${run.condition.title}`}
      </span>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if run}
      <StarButton {run} />
      <ExportMenu selection={{ run }} />
      {#if hasGrammar(run.outcome)}<button onclick={focusPredictions}><ArrowDown />Predict new words</button>{/if}
      {#if hasGrammar(run.outcome) || run.outcome.kind === 'acceptor'}
        <a class="button" href={formatHref({ screen: 'compare', a: run.id })}><Columns2 />Compare with…</a>
        {#if getRunLabel(run).kind === 'failed'}
          <a class="button primary" href={formatHref({ screen: 'compare', a: run.id, b: 'nearest' })}>
            Compare with a success
          </a>
        {/if}
      {/if}
    {/if}
  {/snippet}
  <Await query={runQuery}>
    {#snippet children(detail)}
      {const outcome = $derived(detail.run.outcome)}
      {const sampleText = $derived(describeSample(outcome))}
      <ChainNotice run={detail.run} />
      {#if sampleText}<p class="notice"><strong>This run learned from a sample.</strong> {sampleText}</p>{/if}
      {#if detail.run.condition.learner === 'by-hand'}<OriginalRunLink id={detail.run.id} />{/if}
      {#if outcome.kind === 'acceptor'}
        <AutomatonRun {detail} {outcome} />
      {:else if outcome.kind === 'conflict'}
        <ConflictRun {detail} {outcome} />
      {:else if outcome.kind === 'none'}
        <div>
          <EmptyState title="This run has no result" message={outcome.reason} icon={CircleSlash}>
            <a class="button primary" href={formatHref({ screen: 'experiment', id: detail.run.condition.experiment })}>
              Open its experiment
            </a>
          </EmptyState>
        </div>
      {:else}
        <GrammarRun {detail} {outcome} />
      {/if}
      <SamplePanel {detail} />
      <VerificationPanel run={detail.run} />
      {#if canGeneralize(detail.language, outcome)}<GeneralizationSection {detail} />{/if}
      {#if hasGrammar(outcome)}
        <div
          class={['predictions stack', { target: section === 'predict' }]}
          tabindex="-1"
          bind:this={predictionElement}
        >
          {#key detail.run.id}<PredictionPanel {detail} />{/key}
        </div>
      {/if}
      <StatisticsSection run={detail.run} />
      <RunMetadata run={detail.run} />
    {/snippet}
  </Await>
  {#if runQuery.error !== undefined}<p><a class="button" href={formatHref({ screen: 'runs' })}>See all runs</a></p>{/if}
</Page>

<style>
  .predictions {
    outline: none;
    scroll-margin-top: var(--space-4);
  }
  /* Reserves the height of the results, so that the panel can scroll to the top before they load. */
  .target {
    min-height: 60vh;
  }
</style>
