/** The solver options that determine whether a failure is due to the learner or to the constraint set. */
import { getOutcomeGrammar, type GrammarOutcome } from '../learners/outcome.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import type { SolverSettings } from '../learners/solver/learner.ts';

export type DiagnosisOptions = Pick<SolverSettings, 'model' | 'negativeWeights'>;

/**
 * Returns the solver options for the learner's model. Scaling up HG weights takes every winner's MaxEnt probability
 * towards 1, so HG is used for both.
 */
export function getDiagnosisOptions(outcome: GrammarOutcome, settings: SettingValues): DiagnosisOptions {
  const { model } = getOutcomeGrammar(outcome);
  if (model === 'ot') return { model, negativeWeights: false };
  const hasNegativeWeight = outcome.kind === 'weights' && outcome.weights.some((weight) => weight < 0);
  return { model: 'hg', negativeWeights: hasNegativeWeight || settings.negativeWeights === true };
}
