import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import type { Problem } from '../../grammar/problem.ts';
import { isSampleProblem } from '../../languages/sampling/sample-problem.ts';
import { judgeVariation } from '../distribution/judge-variation.ts';
import type { Learner } from '../learner.ts';
import type { WeightsOutcome } from '../outcome.ts';
import { createInitialValues } from '../initial-values.ts';
import { minimizeLoss, type LossMinimum } from './minimize-loss.ts';
import { computePriorPenalty, addGaussianPrior } from './prior.ts';
import { validateMaxEntSettings, maxEntSettings, type MaxEntSettings } from './settings.ts';

/**
 * Pater & Prickett's learner. A form's probability is the sum over its hidden parses. Batch optimization maximizes the
 * likelihood of the data, and converges to a local optimum that depends on the initial weights.
 */
export const maxEntLearner: Learner<'tableaux', typeof maxEntSettings> = {
  name: 'maxent',
  description: 'Batch MaxEnt with hidden structure (Pater & Prickett)',
  inputKind: 'tableaux',
  settings: maxEntSettings,
  validateSettings: validateMaxEntSettings,
  isDeterministic: ({ init }) => init !== 'random',

  learn(problem, settings, random, observer) {
    const data = getMaxEntObjective(problem);
    const initialWeights = createInitialValues(problem.constraints, settings.init, random);
    const minimum = minimizeLoss(
      {
        objective: addGaussianPrior((weights, gradient) => data.computeLoss(weights, gradient), problem, settings),
        start: new Float64Array(initialWeights),
        problem,
        onIteration: (weights, value, iteration) => observer.recordPoint(iteration, value, weights),
      },
      settings,
    );
    return buildMaxEntOutcome(problem, settings, initialWeights, minimum);
  },
};

/** Evaluates the weights at which the minimization ended, and returns the outcome. */
export function buildMaxEntOutcome(
  problem: Problem,
  settings: MaxEntSettings,
  initialWeights: readonly number[],
  { point, isConverged, iterations }: LossMinimum,
): WeightsOutcome {
  const data = getMaxEntObjective(problem);
  // `judgeOutcome` finds the wrong winners of a sample's outcome, on the language.
  const { wrong, loss, logLikelihood, wrongWinners } = isSampleProblem(problem)
    ? { ...data.computeFit(point), wrongWinners: [] }
    : data.evaluateBothCriteria(point);
  const weights = [...point];
  const penalty = computePriorPenalty(weights, problem, settings);
  const fit = {
    loss,
    logLikelihood,
    penalty,
    wrongWinners,
    iterations,
    converged: isConverged,
  };
  const outcome: WeightsOutcome = {
    kind: 'weights',
    success: wrong.length === 0,
    model: 'maxent',
    weights,
    wrong,
    start: initialWeights,
    fit,
  };
  return judgeVariation(problem, outcome, {});
}
