/** A change of variables: each scaled coordinate is the original coordinate times a positive factor. */
import type { MinimizationProblem, MinimizationResult, Objective } from './objective.ts';

export const scalePoint = (point: ArrayLike<number>, factors: Float64Array): Float64Array =>
  factors.map((factor, index) => point[index] * factor);

const unscalePoint = (scaledPoint: Float64Array, factors: Float64Array): Float64Array =>
  scaledPoint.map((coordinate, index) => coordinate / factors[index]);

/** Returns `objective` as a function of the scaled point. */
export const scaleObjective =
  (objective: Objective, factors: Float64Array): Objective =>
  (scaledPoint, gradient) => {
    const value = objective(unscalePoint(scaledPoint, factors), gradient);
    for (let index = 0; index < gradient.length; index++) gradient[index] /= factors[index];
    return value;
  };

/**
 * Minimizes `problem` in scaled coordinates, to which its gradient tolerance and the result's gradient norm then refer.
 * The lower bound must be 0 or −Infinity.
 */
export function minimizeWithScaling(
  problem: MinimizationProblem,
  factors: Float64Array,
  minimizeObjective: (problem: MinimizationProblem) => MinimizationResult,
): MinimizationResult {
  const result = minimizeObjective({
    ...problem,
    objective: scaleObjective(problem.objective, factors),
    start: scalePoint(problem.start, factors),
    onIteration: (point, value, iteration) => problem.onIteration?.(unscalePoint(point, factors), value, iteration),
  });
  return { ...result, point: unscalePoint(result.point, factors) };
}
