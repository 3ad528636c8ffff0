import type { Problem } from '../../grammar/problem.ts';
import { isSampleProblem } from '../../languages/sampling/sample-problem.ts';
import { hasFreeVariation } from '../online/convergence.ts';
import type { GrammarOutcome } from '../outcome.ts';
import type { SettingValues } from '../setting-fields.ts';
import { computeDistributionFit, findUnmatchedInputs } from './distribution-fit.ts';
import { computeOutputDistribution } from './output-distribution.ts';
import { getOutputModel } from './output-model.ts';

/**
 * If `problem` has variable data and is not a sample, returns `outcome` with `success`, `wrong` and `distributionFit` computed from its
 * output distribution. Otherwise returns `outcome` itself. `settings` are those of the learner that produced it.
 */
export function judgeVariation<T extends GrammarOutcome>(problem: Problem, outcome: T, settings: SettingValues): T {
  if (isSampleProblem(problem) || !hasFreeVariation(problem)) return outcome;
  const distribution = computeOutputDistribution(problem, getOutputModel(outcome, settings));
  const wrong = findUnmatchedInputs(distribution);
  return {
    ...outcome,
    success: wrong.length === 0,
    wrong,
    distributionFit: computeDistributionFit(distribution),
  };
}
