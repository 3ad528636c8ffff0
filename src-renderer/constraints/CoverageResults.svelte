<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import {
    ADDITIONS_LABEL,
    INITIAL_WEIGHTS_NOTE,
    MAX_LISTED_ADDITION_COUNT,
    listCoverageTotals,
  } from '../../src-main/studies/coverage/format.ts';
  import { summarizeCoverage } from '../../src-main/studies/coverage/model/coverage-summary.ts';
  import { getLibraryConstraint } from '../../src-main/grammar/constraints/library.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Panel from '../components/Panel.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { createExperimentDraft } from '../experiment/experiment-draft.ts';
  import { experimentFormState } from '../experiment/form-state.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import type { IncrementalSearch, CoverageSearchProgress } from './incremental-search.svelte.ts';
  import CoverageTable from './CoverageTable.svelte';

  let {
    draft,
    search,
    isOutdated,
    onretest,
  }: {
    draft: ConstraintSetDraft;
    search: IncrementalSearch<CoverageSearchProgress>;
    isOutdated: boolean;
    onretest: () => void;
  } = $props();

  const progress = $derived(search.progress);
  const summary = $derived(summarizeCoverage(progress?.rows ?? []));

  function addConstraintAndRetest(name: string): void {
    if (!draft.hasConstraint(name)) draft.addConstraint(getLibraryConstraint(name));
    onretest();
  }

  function openExperimentForm(languages: string[]): void {
    const learners = summary.learners.map(({ learner }) => ({ name: learner, settings: {} }));
    experimentFormState.draft = createExperimentDraft({ languages, learners, constraints: draft.original.name });
    navigateToRoute({ screen: 'experiment' });
  }
</script>

{#if search.error !== undefined && !search.hasLanguagesError}<ErrorMessage error={search.error} />{/if}
{#if progress}
  {const { input, rows, languageCount } = $derived(progress)}
  {#if isOutdated}<p class="notice">The set, the languages or the model has changed since this test.</p>{/if}
  <Panel
    title="Coverage"
    note={rows.length < languageCount
      ? `${rows.length} of ${formatCount(languageCount, 'language')} tested`
      : INITIAL_WEIGHTS_NOTE}
  >
    {#snippet actions()}
      <button
        class="quiet small"
        disabled={!draft.matchesSet(draft.original)}
        title={draft.matchesSet(draft.original) ? 'Archive these runs, to look into them' : 'Save the set first'}
        onclick={() => openExperimentForm([...input.languages])}
      >
        <FlaskConical />Run as an experiment
      </button>
    {/snippet}
    <div class="stack">
      {#if search.isRunning}<ProgressBar
          label="Languages tested"
          completedCount={rows.length}
          totalCount={languageCount}
        />{/if}
      <dl>
        {#each listCoverageTotals(progress) as { label, count, detail } (label)}
          <div>
            <dt class="muted">{label}</dt>
            <dd><strong>{count}</strong> <span class="muted">of {rows.length}</span></dd>
            <dd class="muted small">{detail}</dd>
          </div>
        {/each}
      </dl>
      {#if summary.sufficientAdditions.length > 0}
        <div class="row wrap">
          <span class="muted">{ADDITIONS_LABEL}</span>
          {#each summary.sufficientAdditions.slice(0, MAX_LISTED_ADDITION_COUNT) as { constraint, languages } (constraint)}
            <button
              class="small"
              aria-label="Add {constraint}, for {formatCount(languages.length, 'more language')}"
              onclick={() => addConstraintAndRetest(constraint)}
            >
              <span class="constraint">{constraint}</span><span class="gain">+{languages.length}</span>
            </button>
          {/each}
        </div>
      {/if}
    </div>
  </Panel>
  <CoverageTable {rows} />
{:else if search.isRunning}
  <ProgressBar label="Languages tested" completedCount={0} totalCount={1} />
{:else if search.error === undefined}
  <EmptyState
    title="Which languages can this set handle?"
    message="Test it to see which it expresses, which MaxEnt learns from weights of 1, and which constraint of the library would fix each failure."
    icon={ListChecks}
  />
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: var(--space-4);
  }
  strong {
    font-size: 24px;
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
  }
  .gain {
    color: var(--success);
    font-weight: 600;
  }
</style>
