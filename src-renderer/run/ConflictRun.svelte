<!-- Shows a set of words that no single grammar generates, with an editable grammar for exploring the conflict. -->
<script lang="ts">
  import { evaluateInputs } from '../../src-main/analysis/tableau.ts';
  import { buildProblem } from '../../src-main/languages/conversions.ts';
  import { selectMostFrequentForms } from '../../src-main/languages/sampling/draw-sample.ts';
  import { drawRunSample } from '../../src-main/languages/sampling/run-sample.ts';
  import { buildSampleProblem } from '../../src-main/languages/sampling/sample-problem.ts';
  import type { ConflictOutcome, GrammarOutcome } from '../../src-main/learners/outcome.ts';
  import { getGrammarNoun, summarizeConflict } from '../../src-main/presentation/format-solver.ts';
  import { formatList } from '../../src-main/text/format-text.ts';
  import type { OperationOutput } from '../api.ts';
  import { GrammarDraft } from './draft.svelte.ts';
  import OutcomeSummary from './OutcomeSummary.svelte';
  import GrammarExplorer from './GrammarExplorer.svelte';

  let { detail, outcome }: { detail: OperationOutput<'getRun'>; outcome: ConflictOutcome } = $props();

  const { language, setup } = $derived(detail);
  const { model, wrong } = $derived(outcome);
  const fullProblem = $derived.by(() => {
    const problem = buildProblem(language, setup);
    const sample = drawRunSample(language, setup);
    return sample ? buildSampleProblem(problem, selectMostFrequentForms(sample)) : problem;
  });
  const problem = $derived({ ...fullProblem, inputs: fullProblem.inputs.filter(({ name }) => wrong.includes(name)) });
  const forms = $derived(problem.inputs.flatMap(({ observed }) => observed.map(({ form }) => form)));
  const initialOutcome = $derived<GrammarOutcome>(
    model === 'ot'
      ? {
          kind: 'ranking',
          success: false,
          wrong,
          strata: problem.constraints.map((_, constraintIndex) => [constraintIndex]),
        }
      : { kind: 'weights', success: false, wrong, model, weights: problem.constraints.map(() => 1) },
  );
  const draft = $derived(new GrammarDraft(detail.run.id, initialOutcome));
</script>

<OutcomeSummary sentence={summarizeConflict(outcome, formatList(forms, 8))}>
  The {getGrammarNoun(model)} below is only a starting point: change it to see the conflict.
</OutcomeSummary>
<GrammarExplorer {draft} {problem} evaluations={evaluateInputs(problem, draft.grammar)} {language} {setup} />
