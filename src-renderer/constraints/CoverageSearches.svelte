<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import type { CoverRound } from '../../src-main/studies/coverage/model/cover-search.ts';
  import { SUITES } from '../../src-main/languages/catalogue.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import SegmentedField from './SegmentedField.svelte';
  import CoverSearchPanel from './CoverSearchPanel.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { constraintScreenState } from './screen-state.svelte.ts';
  import {
    streamCoverRounds,
    streamCoverageProgress,
    type CoverageSearchInput,
    type IncrementalSearch,
    type CoverageSearchProgress,
  } from './incremental-search.svelte.ts';
  import CoverageResults from './CoverageResults.svelte';

  let {
    draft,
    coverageSearch,
    coverSearch,
  }: {
    draft: ConstraintSetDraft;
    coverageSearch: IncrementalSearch<CoverageSearchProgress>;
    coverSearch: IncrementalSearch<CoverRound>;
  } = $props();
  const suiteListId = $props.id();

  const failedSearch = $derived([coverageSearch, coverSearch].find((search) => search.hasLanguagesError));

  function clearLanguagesErrors(): void {
    for (const search of [coverageSearch, coverSearch]) if (search.hasLanguagesError) search.error = undefined;
  }

  const MODEL_OPTIONS = [
    { value: 'hg', label: 'Weights' },
    { value: 'ot', label: 'Ranking' },
  ] as const;

  /**
   * Splits the language references only before a suite prefix such as `ts:`, since stress codes and imported names can
   * contain spaces.
   */
  const buildSearchInput = (): CoverageSearchInput => ({
    set: draft.set,
    languages: constraintScreenState.value.languagesText
      .trim()
      .split(/[\s,]+(?=\w+:)/)
      .filter(Boolean),
    model: constraintScreenState.value.model,
  });

  const startCoverageSearch = (): Promise<void> => coverageSearch.start(buildSearchInput(), streamCoverageProgress);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void startCoverageSearch();
  }
</script>

<form class="row wrap" onsubmit={onSubmit}>
  <label class="field">
    <span>Languages</span>
    <input
      list={suiteListId}
      spellcheck="false"
      aria-invalid={failedSearch !== undefined}
      oninput={clearLanguagesErrors}
      placeholder="Such as st2:all or heinz:1-39 ts:52"
      bind:value={constraintScreenState.value.languagesText}
    />
  </label>
  <datalist id={suiteListId}>
    {#each SUITES as { name, description } (name)}<option value="{name}:all">{description}</option>{/each}
  </datalist>
  <SegmentedField label="Expressed by" options={MODEL_OPTIONS} bind:value={constraintScreenState.value.model} />
  <button class="primary"><Play />Test the set</button>
  {#if coverageSearch.isRunning}<button type="button" onclick={() => coverageSearch.stop()}><Square />Stop</button>{/if}
</form>
{#if failedSearch}<ErrorMessage error={failedSearch.error} />{/if}
<CoverSearchPanel
  {draft}
  search={coverSearch}
  isOutdated={coverSearch.isOutdated(buildSearchInput())}
  onstart={(keepsCurrentConstraints) =>
    coverSearch.start(buildSearchInput(), (input, signal) => streamCoverRounds(input, keepsCurrentConstraints, signal))}
/>
<CoverageResults
  {draft}
  search={coverageSearch}
  isOutdated={coverageSearch.isOutdated(buildSearchInput())}
  onretest={startCoverageSearch}
/>

<style>
  form {
    align-items: end;
    gap: var(--space-3);
  }
  .field {
    width: 280px;
  }
</style>
