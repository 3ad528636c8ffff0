<!-- A grammar editor, the grammar's winner for every input, and the tableau of the selected input. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { evaluateInputs, type InputEvaluation } from '../../src-main/analysis/tableau.ts';
  import type { Problem } from '../../src-main/grammar/problem.ts';
  import type { ProblemOptions } from '../../src-main/languages/conversions.ts';
  import type { LanguageData } from '../../src-main/languages/language.ts';
  import type { OutputModel } from '../../src-main/learners/distribution/output-model.ts';
  import { catchInputError } from '../../src-main/text/input-error.ts';
  import { sortInputsByResult } from '../components/grammar/input-results.ts';
  import TableauFigure from '../components/grammar/TableauFigure.svelte';
  import Winner from '../components/grammar/Winner.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import type { Route } from '../routes.ts';
  import type { GrammarDraft } from './draft.svelte.ts';
  import GrammarEditor from './GrammarEditor.svelte';
  import { findTableau } from './find-tableau.ts';
  import WordList from './WordList.svelte';

  interface Props {
    draft: GrammarDraft;
    problem: Problem;
    /** The evaluation of each input by `draft.grammar`. */
    evaluations: readonly InputEvaluation[];
    /** Gives the tableau's probabilities, if the grammar has evaluation noise. */
    outputModel?: OutputModel;
    language: LanguageData;
    setup: ProblemOptions;
    onSave?: () => Promise<Route>;
    /** The trajectory and learning curve figures. */
    learningFigures?: Snippet;
  }
  let { draft, problem, evaluations, outputModel, language, setup, onSave, learningFigures }: Props = $props();

  const originalWinners = $derived(
    new Map(evaluateInputs(problem, draft.originalGrammar).map(({ input, winner }) => [input, winner.parse])),
  );

  const defaultInput = untrack(() => sortInputsByResult(evaluations).rows[0]).input;
  const selection = getScreenDraft<{ input?: string; searchText: string }>('word', { searchText: '' });
  const { input: selectedInput = defaultInput, searchText } = $derived(selection.value);
  const lookupResult = $derived(
    searchText.trim() === ''
      ? undefined
      : catchInputError(() => findTableau(searchText.trim(), problem, language, setup)),
  );
  const displayedTableau = $derived(
    lookupResult?.value ?? {
      problem,
      input: problem.inputs.find(({ name }) => name === selectedInput) ?? problem.inputs[0],
    },
  );
  const isNovelInput = $derived(displayedTableau.problem !== problem);
  const evaluation = $derived(
    isNovelInput
      ? evaluateInputs(displayedTableau.problem, draft.grammar)[0]
      : evaluations[problem.inputs.indexOf(displayedTableau.input)],
  );
  const strata = $derived(draft.isChanged || draft.outcome.kind === 'weights' ? undefined : draft.outcome.strata);

  const selectInput = (input: string = selectedInput): void => void (selection.value = { input, searchText: '' });
</script>

<div class={['explorer', { learning: learningFigures }]}>
  <GrammarEditor
    {draft}
    constraints={problem.constraints}
    definitions={language.tableaux ? [] : setup.constraints.constraints}
    {onSave}
  />
  <WordList {evaluations} {originalWinners} bind:selectedInput={() => displayedTableau.input.name, selectInput}>
    {#snippet footer()}
      {const prompt = $derived(language.tableaux ? 'Find an input' : 'Try any word shape')}
      <div class="row">
        <input
          class="form"
          aria-label={prompt}
          placeholder={prompt}
          spellcheck="false"
          maxlength="200"
          aria-invalid={lookupResult?.errorMessage !== undefined}
          bind:value={selection.value.searchText}
        />
        <p role="status" class="truncate" title={lookupResult?.errorMessage}>
          {#if lookupResult?.value}
            <Winner {evaluation} />
            {#if isNovelInput}<span class="muted small">not in the run’s data</span>{/if}
          {:else if lookupResult || !language.tableaux}
            <span class="muted">{lookupResult?.errorMessage ?? 'Such as LHLLHL'}</span>
          {/if}
        </p>
      </div>
    {/snippet}
  </WordList>
  <TableauFigure {...displayedTableau} grammar={draft.grammar} {outputModel} {strata} />
  {@render learningFigures?.()}
</div>

<style>
  .explorer {
    display: grid;
    grid-template: 'grammar words words' 'tableau tableau tableau' / minmax(0, 1fr) 64px calc(50% - var(--space-2));
    gap: var(--space-4);
  }
  .learning {
    grid-template-areas: 'grammar words words' 'tableau tableau tableau' 'path path curve';
  }
  @media (width < 1150px) {
    .explorer {
      grid-template: 'grammar' 'words' 300px 'tableau' / minmax(0, 1fr);
    }
    .learning {
      grid-template: 'grammar' 'words' 300px 'tableau' 'path' 'curve' / minmax(0, 1fr);
    }
  }
  @media (width >= 1700px) {
    .learning {
      grid-template: 'grammar words path' 'tableau tableau curve' / minmax(400px, 5fr) minmax(0, 8fr) minmax(0, 6fr);
    }
  }
  .explorer > :global(:nth-child(1)) {
    grid-area: grammar;
  }
  .explorer > :global(:nth-child(2)) {
    grid-area: words;
  }
  .explorer > :global(:nth-child(3)) {
    grid-area: tableau;
  }
  .explorer > :global(:nth-child(4)) {
    grid-area: path;
  }
  .explorer > :global(:nth-child(5)) {
    grid-area: curve;
  }
  input {
    flex: none;
    width: 170px;
  }
</style>
