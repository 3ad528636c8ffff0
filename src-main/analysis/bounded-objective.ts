import { computeOptimalPaths, type Grammar } from '../grammar/grammar.ts';
import { getMaxEntObjective } from '../grammar/maxent/fit.ts';
import type { Problem } from '../grammar/problem.ts';
import { findWrongWinners } from '../grammar/winners.ts';
import { computeFitScale, type FitScale } from '../learners/maxent/fit-scale.ts';
import { addGaussianPrior } from '../learners/maxent/prior.ts';
import type { MaxEntSettings } from '../learners/maxent/settings.ts';
import type { Objective } from '../numerics/objective.ts';
import { scaleObjective } from '../numerics/scaling.ts';

/** The objective that a batch learner minimizes, with the lower bound on the weights. */
export interface BoundedObjective extends FitScale {
  /** A function of the scaled weights: see `scalePoint`. */
  readonly objective: Objective;
  readonly lowerBound: number;
  /** Whether the objective is non-differentiable at a weight of 0, as under an L1 penalty. */
  readonly isNonsmoothAtZero: boolean;
}

/** Creates the loss with the priors in `settings`. At a weight of 0, the gradient is the minimum-norm subgradient. */
export function createBoundedObjective(problem: Problem, settings: MaxEntSettings): BoundedObjective {
  const data = getMaxEntObjective(problem);
  const evaluateSmoothLoss = addGaussianPrior(
    (weights, gradient) => data.computeLoss(weights, gradient),
    problem,
    settings,
  );
  const l1Coefficient = settings.l1 / data.totalFrequency;
  const evaluateObjective: Objective = (weights, gradient) => {
    let value = evaluateSmoothLoss(weights, gradient);
    weights.forEach((weight, constraintIndex) => {
      value += l1Coefficient * Math.abs(weight);
      gradient[constraintIndex] +=
        weight === 0
          ? -Math.max(-l1Coefficient, Math.min(l1Coefficient, gradient[constraintIndex]))
          : l1Coefficient * Math.sign(weight);
    });
    return value;
  };
  const scale = computeFitScale(problem, settings);
  return {
    ...scale,
    objective: scaleObjective(evaluateObjective, scale.factors),
    lowerBound: settings.negativeWeights ? -Infinity : 0,
    isNonsmoothAtZero: l1Coefficient > 0,
  };
}

/**
 * Creates a function from constraint values to the MaxEnt loss or, in HG and OT, the proportion of incorrect inputs.
 */
export function createLossFunction(problem: Problem, model: Grammar['model']): (position: readonly number[]) => number {
  if (model === 'maxent') {
    const gradient = new Float64Array(problem.constraints.length);
    return (weights) => Math.max(0, getMaxEntObjective(problem).computeLoss(new Float64Array(weights), gradient));
  }
  return (values) => {
    const ranking = [...values.keys()].sort((a, b) => values[b] - values[a]);
    const optima = computeOptimalPaths(
      problem.lattice,
      model === 'ot' ? { model, ranking } : { model, weights: values },
    );
    return findWrongWinners(problem, optima).length / problem.inputs.length;
  };
}
