import { computeProjectedGradientNorm, type MinimizationProblem, type MinimizationResult } from './objective.ts';

/** A relative increase in the objective up to this value is treated as rounding error. */
const ROUNDING_TOLERANCE = 1e-12;

/** Projected gradient descent. A step that increases the objective is rejected, and `learningRate` is halved. */
export function minimizeByGradientDescent(problem: MinimizationProblem, learningRate: number): MinimizationResult {
  const { objective, lowerBound, maxIterations, gradientTolerance, onIteration } = problem;
  let point = problem.start.slice();
  let gradient = new Float64Array(point.length);
  let nextPoint = new Float64Array(point.length);
  let nextGradient = new Float64Array(point.length);
  let value = objective(point, gradient);
  let iterations = 0;
  onIteration?.(point, value, iterations);
  while (
    iterations < maxIterations &&
    learningRate > 0 &&
    computeProjectedGradientNorm(point, gradient, lowerBound) > gradientTolerance
  ) {
    for (let index = 0; index < point.length; index++)
      nextPoint[index] = Math.max(lowerBound, point[index] - learningRate * gradient[index]);
    const nextValue = objective(nextPoint, nextGradient);
    if (nextValue <= value + ROUNDING_TOLERANCE * Math.max(1, Math.abs(value))) {
      [point, nextPoint, gradient, nextGradient, value] = [nextPoint, point, nextGradient, gradient, nextValue];
      iterations++;
      onIteration?.(point, value, iterations);
    } else {
      learningRate /= 2;
    }
  }
  return { point, value, projectedGradientNorm: computeProjectedGradientNorm(point, gradient, lowerBound), iterations };
}
