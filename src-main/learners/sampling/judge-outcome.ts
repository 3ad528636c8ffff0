import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import type { Problem } from '../../grammar/problem.ts';
import { judgeVariation } from '../distribution/judge-variation.ts';
import { evaluateOutcome } from '../online/evaluate-outcome.ts';
import type { GrammarOutcome } from '../outcome.ts';
import type { SettingValues } from '../setting-fields.ts';

/**
 * Judges on `targetProblem` an `outcome` that was learned from other data, by the criterion that its learner applies to
 * a complete language. The log likelihood, penalty and convergence of a batch fit stay those of the data that it fitted.
 * Every observed form of `targetProblem` must have a candidate.
 */
export function judgeOutcome(targetProblem: Problem, outcome: GrammarOutcome, settings: SettingValues): GrammarOutcome {
  const unjudgedOutcome = { ...outcome, distributionFit: undefined };
  if (unjudgedOutcome.kind !== 'weights' || !unjudgedOutcome.fit)
    return judgeVariation(targetProblem, evaluateOutcome(targetProblem, unjudgedOutcome), settings);
  const weights = new Float64Array(unjudgedOutcome.weights);
  const { wrong, loss, wrongWinners } = getMaxEntObjective(targetProblem).evaluateBothCriteria(weights);
  const fit = { ...unjudgedOutcome.fit, loss, wrongWinners };
  return judgeVariation(targetProblem, { ...unjudgedOutcome, success: wrong.length === 0, wrong, fit }, settings);
}
