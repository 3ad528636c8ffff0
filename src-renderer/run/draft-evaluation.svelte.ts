import { evaluateInputs, isJudgedByWinners, type InputEvaluation } from '../../src-main/analysis/tableau.ts';
import type { Problem } from '../../src-main/grammar/problem.ts';
import {
  computeOutputDistribution,
  getDefaultSampleCount,
} from '../../src-main/learners/distribution/output-distribution.ts';
import { getOutputModel, isSampledModel, type OutputModel } from '../../src-main/learners/distribution/output-model.ts';
import type { GrammarOutcome } from '../../src-main/learners/outcome.ts';
import type { SettingValues } from '../../src-main/learners/setting-fields.ts';
import type { GrammarDraft } from './draft.svelte.ts';

/** After an edit, probabilities are estimated from fewer samples until no edit has occurred for this long. */
const DEBOUNCE_DELAY_MS = 400;
/** The sample count times the lattice's edge count for such an estimate, which takes about one frame. */
const PREVIEW_EDGE_VISIT_COUNT = 1_000_000;
const MAX_PREVIEW_SAMPLE_COUNT = 2000;

/** Returns the model of the edited grammar. It keeps the run's evaluation noise, unless it is a plain ranking. */
function getDraftOutputModel(draft: GrammarDraft, settings: SettingValues): OutputModel {
  const originalModel = getOutputModel(draft.outcome, settings);
  if (!draft.isChanged) return originalModel;
  const { grammar, values } = draft;
  // Noisy HG displays a negative value as the weight 0, but adds its noise to the value. An unedited weight keeps that value.
  const unflooredWeights = values.map((value, constraintIndex) =>
    originalModel.model === 'hg' && draft.time === undefined && value === draft.originalValues[constraintIndex]
      ? originalModel.weights[constraintIndex]
      : value,
  );
  const fields =
    grammar.model === 'ot'
      ? ({ kind: 'ranking', strata: [grammar.ranking], values } as const)
      : ({ kind: 'weights', ...grammar, unflooredWeights } as const);
  const editedOutcome: GrammarOutcome = { ...fields, success: false, wrong: [] };
  return getOutputModel(editedOutcome, isSampledModel(originalModel) && !draft.isOrdinal ? settings : {});
}

export interface DraftEvaluation {
  readonly outputModel: OutputModel;
  readonly evaluations: readonly InputEvaluation[];
}

/** Evaluates a draft's grammar reactively. Call it during component initialization. */
export function createDraftEvaluation(
  getInputs: () => { draft: GrammarDraft; problem: Problem; settings: SettingValues },
): DraftEvaluation {
  const { draft, problem, settings } = $derived(getInputs());
  const outputModel = $derived(getDraftOutputModel(draft, settings));

  let debouncedModel = $state.raw<OutputModel>();
  $effect(() => {
    const currentModel = outputModel;
    const timer = setTimeout(() => (debouncedModel = currentModel), DEBOUNCE_DELAY_MS);
    return () => clearTimeout(timer);
  });
  const isPreview = $derived(draft.isChanged && debouncedModel !== outputModel);

  const distribution = $derived.by(() => {
    if (!isSampledModel(outputModel)) return undefined;
    const previewSampleCount = Math.ceil(PREVIEW_EDGE_VISIT_COUNT / problem.lattice.target.length);
    const sampleCount = isPreview
      ? Math.min(previewSampleCount, MAX_PREVIEW_SAMPLE_COUNT)
      : getDefaultSampleCount(problem);
    return computeOutputDistribution(problem, outputModel, sampleCount);
  });
  const evaluations = $derived(evaluateInputs(problem, draft.grammar, isJudgedByWinners(draft.outcome), distribution));

  return {
    get outputModel() {
      return outputModel;
    },
    get evaluations() {
      return evaluations;
    },
  };
}
