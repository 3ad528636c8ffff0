import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import type { Problem } from '../../grammar/problem.ts';
import type { Objective } from '../../numerics/objective.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { resolveConstraintValues } from '../per-constraint-setting.ts';
import type { MaxEntSettings } from './settings.ts';

/**
 * Adds Σ (w − μ)² / 2σ² to a per-datum loss. The prior applies to the whole data set, so it is divided by the data
 * size.
 */
export function addGaussianPrior(computeLoss: Objective, problem: Problem, { mu, sigma }: MaxEntSettings): Objective {
  if (sigma === undefined) return computeLoss;
  const { totalFrequency } = getMaxEntObjective(problem);
  const means = resolveConstraintValues(problem.constraints, mu, 0);
  const precisions = resolveConstraintValues(problem.constraints, sigma, Infinity).map(
    (deviation) => deviation ** -2 / totalFrequency,
  );
  return (weights, gradient) => {
    let value = computeLoss(weights, gradient);
    for (let constraintIndex = 0; constraintIndex < weights.length; constraintIndex++) {
      const priorGradient = (weights[constraintIndex] - means[constraintIndex]) * precisions[constraintIndex];
      value += (priorGradient * (weights[constraintIndex] - means[constraintIndex])) / 2;
      gradient[constraintIndex] += priorGradient;
    }
    return value;
  };
}

/** Returns the amount that the Gaussian and L1 priors add to the negative summed log likelihood at `weights`. */
export function computePriorPenalty(weights: readonly number[], problem: Problem, settings: MaxEntSettings): number {
  const l1Penalty = settings.l1 * sumValues(weights.map(Math.abs));
  if (settings.sigma === undefined) return l1Penalty;
  const computeGaussianPenalty = addGaussianPrior(() => 0, problem, settings);
  return (
    l1Penalty +
    getMaxEntObjective(problem).totalFrequency *
      computeGaussianPenalty(new Float64Array(weights), new Float64Array(weights.length))
  );
}
