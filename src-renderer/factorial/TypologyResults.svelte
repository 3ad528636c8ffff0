<script lang="ts">
  import { tick } from 'svelte';
  import { formatSuiteReference, getSuiteStride } from '../../src-main/languages/typology.ts';
  import { formatTypologySummary } from '../../src-main/studies/factorial/format.ts';
  import type { TypologyDetails } from '../../src-main/studies/factorial/execution.ts';
  import { formatList } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Tabs from '../components/Tabs.svelte';
  import Implications from './Implications.svelte';
  import { createLanguageQuery, getLanguageQueryDraft } from './language-query.ts';
  import LanguageBrowser from './LanguageBrowser.svelte';
  import TypologyClasses from './TypologyClasses.svelte';
  import TypologyComparison from './TypologyComparison.svelte';
  import TypologyLearnability from './TypologyLearnability.svelte';
  import WorldCoverage from './WorldCoverage.svelte';

  let { id, typologies }: { id: string; typologies: readonly TypologyDetails[] } = $props();

  const TABS = [
    { value: 'languages', label: 'Languages' },
    { value: 'world', label: 'Against the world' },
    { value: 'classes', label: 'Classes' },
    { value: 'implications', label: 'T-order' },
    { value: 'comparison', label: 'Side by side' },
    { value: 'learnability', label: 'Learnability' },
  ] as const;
  const MAX_LISTED_RANKING_COUNT = 8;

  // A derived value prevents a refetch each time that the parent polls the list of typologies.
  const typologyId = $derived(id);
  const typologyQuery = createQuery(() => callOperation('getFactorialTypology', { id: typologyId }));
  const selectedTab = $derived(getDraft<(typeof TABS)[number]['value']>(`factorial/${id}/tab`, () => 'languages'));

  /** The button that calls this is removed with its tab, so the focus moves to the selected tab. */
  async function listUnattestedLanguages(): Promise<void> {
    getLanguageQueryDraft(id).value = { ...createLanguageQuery(), isAttested: false };
    selectedTab.value = 'languages';
    await tick();
    document.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  }
</script>

<Await query={typologyQuery}>
  {#snippet children(typology)}
    <div class="summary">
      <div class="row wrap">
        <h2>{typology.title}</h2>
        <code class="muted push" title="The typology as a suite">
          {formatSuiteReference(id, getSuiteStride(typology.counts?.languageCount ?? 0))}
        </code>
      </div>
      <p class={typology.isSample ? 'notice' : 'muted'}>{formatTypologySummary(typology)}</p>
      {#if typology.fixed.length > 0}
        {const rankings = $derived(typology.fixed.map((pair) => pair.join(' ≫ ')))}
        <p class="muted small" title={rankings.join('\n')}>Fixed: {formatList(rankings, MAX_LISTED_RANKING_COUNT)}</p>
      {/if}
    </div>
    <Tabs
      label="Results"
      tabs={TABS.filter(({ value }) => (value !== 'world' && value !== 'classes') || typology.hasWordShapes)}
      bind:value={selectedTab.value}
    >
      {#snippet children(tab)}
        {#if tab === 'languages'}
          <LanguageBrowser {typology} />
        {:else if tab === 'world'}
          <WorldCoverage {typology} onListUnattested={listUnattestedLanguages} />
        {:else if tab === 'classes'}
          <TypologyClasses {typology} />
        {:else if tab === 'implications'}
          <Implications {typology} />
        {:else if tab === 'comparison'}
          <TypologyComparison {typology} {typologies} />
        {:else}
          <TypologyLearnability {typology} />
        {/if}
      {/snippet}
    </Tabs>
  {/snippet}
</Await>

<style>
  .summary {
    display: grid;
    gap: 2px;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-large);
  }
  code {
    user-select: all;
  }
</style>
