<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { CoverRound } from '../../src-main/studies/coverage/model/cover-search.ts';
  import type { ConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
  import { isBuiltInSet } from '../../src-main/grammar/constraints/validate-set.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import Page from '../components/Page.svelte';
  import Tabs from '../components/Tabs.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import ConstraintSetEditor from './ConstraintSetEditor.svelte';
  import { constraintScreenState } from './screen-state.svelte.ts';
  import ConstraintLibrary from './ConstraintLibrary.svelte';
  import { IncrementalSearch, type CoverageSearchProgress } from './incremental-search.svelte.ts';
  import CoverageSearches from './CoverageSearches.svelte';
  import ConstraintSetActions from './ConstraintSetActions.svelte';

  let { draft, sets, onsaved }: { draft: ConstraintSetDraft; sets: readonly ConstraintSet[]; onsaved: () => void } =
    $props();

  const TABS = [
    { value: 'editor', label: 'Editor' },
    { value: 'library', label: 'Library' },
    { value: 'search', label: 'Search' },
  ] as const;

  const setGroups = $derived(Map.groupBy(sets, ({ name }) => (isBuiltInSet(name) ? 'Built in' : 'Saved')));

  // The page owns the searches, so that they keep running while another tab is selected.
  const setName = untrack(() => draft.original.name);
  const coverageSearch = new IncrementalSearch<CoverageSearchProgress>(`constraints/coverage/${setName}`);
  const coverSearch = new IncrementalSearch<CoverRound>(`constraints/cover/${setName}`);
  onDestroy(() => [coverageSearch, coverSearch].forEach((search) => search.stop()));
</script>

<Page title="Constraints">
  {#snippet subtitle()}
    <select
      aria-label="Constraint set"
      value={draft.original.name}
      onchange={({ currentTarget }) => navigateToRoute({ screen: 'constraints', set: currentTarget.value })}
    >
      {#each setGroups as [label, groupSets] (label)}
        <optgroup {label}>
          {#each groupSets as { name } (name)}<option>{name}</option>{/each}
        </optgroup>
      {/each}
    </select>
    <span>{formatCount(draft.edits.rows.length, 'constraint')}</span>
    {#if draft.isEdited}<span class="badge">Edited</span>{/if}
  {/snippet}
  {#snippet actions()}<ConstraintSetActions {draft} {onsaved} />{/snippet}
  <Tabs label="Views of the constraints" tabs={TABS} bind:value={constraintScreenState.value.view}>
    {#snippet children(view)}
      {#if view === 'editor'}<ConstraintSetEditor {draft} />
      {:else if view === 'library'}<ConstraintLibrary {draft} />
      {:else}<CoverageSearches {draft} {coverageSearch} {coverSearch} />{/if}
    {/snippet}
  </Tabs>
</Page>

<style>
  select {
    max-width: 200px;
    margin-right: var(--space-1);
    color: var(--text);
  }
</style>
