<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import { getAbortSignal } from 'svelte';
  import { buildInconsistencyBlocks, summarizeAnalysis } from '../../src-main/studies/ranking/format.ts';
  import type { DemotionAlgorithm } from '../../src-main/studies/ranking/model/settings.ts';
  import { callOperation } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import Panel from '../components/Panel.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { formatHref, type RankingQuery } from '../routes.ts';
  import ComparativeTableau from './ComparativeTableau.svelte';
  import FootingViews from './FootingViews.svelte';
  import RankingForm from './RankingForm.svelte';
  import StrataPanel from './StrataPanel.svelte';

  let query: RankingQuery = $props();

  const draftKey = $derived(`ranking/${formatHref({ screen: 'ranking', ...query })}`);
  const demotion = $derived(
    getDraft<{ algorithm: DemotionAlgorithm; faithfulness?: string[] }>(`${draftKey}/demotion`, () => ({
      algorithm: 'rcd',
    })),
  );
  const resultQuery = createQuery(async () => {
    const { language, constraints, shapes, without, fixed } = query;
    if (language === undefined) return undefined;
    const request = {
      ...$state.snapshot(demotion.value),
      language,
      constraints,
      shapes,
      without: without?.split(',').map((name) => name.trim()),
      fixed: fixed?.split(';').filter((ranking) => ranking.trim() !== ''),
    };
    return callOperation('getRankingArguments', request, getAbortSignal());
  });
  const result = $derived(resultQuery.value);
</script>

<Page
  title="Rankings"
  subtitle={result
    ? [result.title, result.constraintSet && `under ${result.constraintSet}`].filter(Boolean).join(' ')
    : 'The rankings that a language entails, and the words that support them'}
>
  <RankingForm {query} {draftKey} error={resultQuery.error} />
  {#if query.language === undefined}
    <EmptyState
      title="Choose a language"
      message="Analyze a built-in language, or import a file of tableaux first."
      icon={Network}
    >
      <a class="button primary" href={formatHref({ screen: 'ranking', language: 'ts:52' })}>Analyze ts:52</a>
      <a class="button" href={formatHref({ screen: 'import' })}>Import tableaux</a>
    </EmptyState>
  {:else if result}
    {const analysis = $derived(result.analysis)}
    {#if analysis.inconsistency}
      <Panel title="Inconsistent" note={summarizeAnalysis(analysis)}>
        <div class="stack">
          {#each buildInconsistencyBlocks(analysis, analysis.inconsistency) as block, index (index)}
            {#if typeof block === 'string'}<p class="prose">{block}</p>{:else}<ComparativeTableau table={block} />{/if}
          {/each}
        </div>
      </Panel>
    {:else}
      <FootingViews {analysis} {draftKey} name={result.name}>
        {#snippet strata(footing)}
          <StrataPanel
            {analysis}
            {footing}
            bind:algorithm={demotion.value.algorithm}
            bind:faithfulness={demotion.value.faithfulness}
          />
        {/snippet}
      </FootingViews>
    {/if}
  {:else if resultQuery.isLoading}
    <p class="muted" aria-busy="true">Finding the ranking arguments…</p>
  {:else if demotion.value.algorithm !== 'rcd' || demotion.value.faithfulness}
    <p><button onclick={() => demotion.reset()}>Reset the algorithm and the faithfulness constraints</button></p>
  {/if}
</Page>
