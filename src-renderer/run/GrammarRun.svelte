<script lang="ts">
  import { describeCriteria, summarizeEvaluations } from '../../src-main/analysis/summary.ts';
  import { buildProblem } from '../../src-main/languages/conversions.ts';
  import { isSampledModel } from '../../src-main/learners/distribution/output-model.ts';
  import type { GrammarOutcome } from '../../src-main/learners/outcome.ts';
  import { formatOutcomeMetrics, listEvaluationNotes } from '../../src-main/presentation/format-run.ts';
  import { describeVerification } from '../../src-main/presentation/format-verification.ts';
  import { getRunLabel } from '../../src-main/presentation/run-label.ts';
  import { callOperation, type OperationOutput } from '../api.ts';
  import Predictions from '../components/grammar/Predictions.svelte';
  import RankingProbabilities from '../components/grammar/RankingProbabilities.svelte';
  import RankingLink from '../ranking/RankingLink.svelte';
  import type { Route } from '../routes.ts';
  import FailureDiagnosis from '../verdict/FailureDiagnosis.svelte';
  import { GrammarDraft } from './draft.svelte.ts';
  import { createDraftEvaluation } from './draft-evaluation.svelte.ts';
  import Footings from './Footings.svelte';
  import OutcomeSummary from './OutcomeSummary.svelte';
  import LearningFigures from './LearningFigures.svelte';
  import GrammarExplorer from './GrammarExplorer.svelte';

  let { detail, outcome }: { detail: OperationOutput<'getRun'>; outcome: GrammarOutcome } = $props();

  const { run, language, setup, trajectory } = $derived(detail);
  const problem = $derived(buildProblem(language, setup));
  const { constraints } = $derived(problem);
  const draft = $derived(new GrammarDraft(run.id, outcome));
  const { settings } = $derived(run.condition);
  const draftEvaluation = createDraftEvaluation(() => ({ draft, problem, settings }));
  const { evaluations, outputModel } = $derived(draftEvaluation);
  const criteriaText = $derived(describeCriteria(evaluations));
  const notes = $derived.by(() => {
    const allNotes = listEvaluationNotes(outcome, settings, evaluations);
    // Only the first note, on the sample count, applies to an edited grammar.
    return draft.isChanged ? allNotes.slice(0, isSampledModel(outputModel) ? 1 : 0) : allNotes;
  });

  async function saveAnalysis(): Promise<Route> {
    const savedDraft = draft;
    const savedValues = draft.values;
    const values = outputModel.model === 'hg' ? outputModel.weights : draft.values;
    const weights = Object.fromEntries(constraints.map((name, constraintIndex) => [name, values[constraintIndex]]));
    const noise = 'noise' in outputModel && outputModel.noise > 0 ? outputModel.noise : undefined;
    const negativeWeights = noise !== undefined && settings.negativeWeights === true ? true : undefined;
    const { id } = await callOperation('saveAnalysis', {
      id: run.id,
      model: draft.model,
      weights,
      noise,
      negativeWeights,
    });
    // Edits made during the request are not in the analysis, so they are kept.
    if (savedDraft.values === savedValues) savedDraft.resetGrammar();
    return { screen: 'run', id };
  }
</script>

<OutcomeSummary sentence={summarizeEvaluations(evaluations)} isEditing={draft.isChanged}>
  {#if criteriaText}<p>{criteriaText}</p>{/if}
  {#if outcome.verification && !draft.isChanged}<p>{describeVerification(outcome)}</p>{/if}
  {#if draft.isChanged}
    <span class="changed">
      {draft.time === undefined ? 'With your changes' : 'Partway through learning'}. Export and Compare use the archived
      grammar.
    </span>
  {:else}
    {formatOutcomeMetrics(outcome) || 'Change the grammar to see how each word depends on it.'}
  {/if}
  {#if notes.length > 0}<p class="small">{notes.join(' ')}</p>{/if}
  {#if outcome.kind !== 'weights'}<RankingLink runId={run.id} />{/if}
</OutcomeSummary>
{#if getRunLabel(run).kind === 'failed'}<div class="verdict"><FailureDiagnosis id={run.id} /></div>{/if}
<GrammarExplorer
  {draft}
  {problem}
  {evaluations}
  {outputModel}
  {language}
  {setup}
  onSave={saveAnalysis}
  learningFigures={trajectory.length > 1 ? learningFigures : undefined}
/>
{#snippet learningFigures()}<LearningFigures {draft} {constraints} {trajectory} />{/snippet}
<Predictions {evaluations} />
{#if outcome.kind === 'ranking-probabilities'}<RankingProbabilities {constraints} {outcome} />{/if}
{#if outcome.footings}<Footings footings={outcome.footings} />{/if}

<style>
  /* Reserves the height, so that the sliders do not move when the diagnosis loads. */
  .verdict {
    display: grid;
    min-height: 113px;
  }
  .changed {
    color: var(--accent);
  }
</style>
