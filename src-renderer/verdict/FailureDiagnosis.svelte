<!--
  Shows whether a run failed because of the learner or the constraints. Renders nothing if the diagnosis does not apply
  to the run.
-->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { formatSolution } from '../../src-main/presentation/format-solver.ts';
  import { hasGrammar } from '../../src-main/learners/outcome.ts';
  import RankingLink from '../ranking/RankingLink.svelte';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Word from '../components/grammar/Word.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import type { Route } from '../routes.ts';

  let { id }: { id: string } = $props();

  const diagnosisQuery = createQuery(() => callOperation('diagnoseFailure', { id }, getAbortSignal()));

  const action = new NavigatingAction();

  const openSolverRun = (buildRoute: (solverRunId: string) => Route): Promise<void> =>
    action.runAction(
      async () => buildRoute((await callOperation('findOrCreateSolverRun', { id })).id),
      'The solver’s answer is archived.',
    );
</script>

{#if diagnosisQuery.error !== undefined}
  <ErrorMessage error={diagnosisQuery.error} onRetry={diagnosisQuery.reload} />
{:else if diagnosisQuery.value}
  {const { headline, explanation, answer, forms, constraints, model } = $derived(diagnosisQuery.value)}
  <Panel title="Verdict" note="from an exact search of {model.toUpperCase()} grammars">
    {#snippet actions()}
      {#if answer.success}
        <button
          class="small"
          disabled={action.isPending}
          onclick={() => openSolverRun((b) => ({ screen: 'compare', a: id, b }))}
        >
          Compare with it
        </button>
        <button
          class="small"
          disabled={action.isPending}
          onclick={() => openSolverRun((id) => ({ screen: 'run', id }))}
        >
          Open the grammar
        </button>
      {:else if answer.kind === 'conflict'}
        <button
          class="small"
          disabled={action.isPending}
          onclick={() => openSolverRun((id) => ({ screen: 'run', id }))}
        >
          Open the conflict
        </button>
      {/if}
    {/snippet}
    <div class="stack tight">
      <p><strong>{headline}</strong> <span class="muted">{explanation}</span></p>
      {#if hasGrammar(answer)}
        <p class="constraint solution">{formatSolution(answer, constraints)}</p>
        {#if answer.kind !== 'weights'}<RankingLink runId={id} />{/if}
      {:else if forms.length > 0}
        <ul class="row wrap" aria-label="Conflicting words">
          {#each forms as form, index (index)}<li><Word text={form} /></li>{/each}
        </ul>
      {/if}
    </div>
  </Panel>
{:else if diagnosisQuery.isLoading}
  <Panel title="Verdict"><p class="waiting muted" aria-busy="true">Searching for a grammar…</p></Panel>
{/if}

<style>
  /* The height of a typical diagnosis, so that the content below does not shift when it loads. */
  .waiting {
    height: 47px;
  }
  .solution {
    white-space: normal;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 2px var(--space-2);
    border-radius: var(--radius);
    background: var(--failure-soft);
  }
</style>
