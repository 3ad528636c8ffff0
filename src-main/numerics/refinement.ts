/** Minimization to gradients so small that the corresponding changes in the objective are below its rounding error. */
import { continueMinimization } from './continuation.ts';
import { minimizeByLbfgsb } from './lbfgsb/lbfgsb.ts';
import {
  computeProjectedGradientNorm,
  type MinimizationProblem,
  type MinimizationResult,
  type Objective,
} from './objective.ts';
import { computeDotProduct } from './vectors.ts';

/** A bound on the rounding error of the objective, relative to the larger of its magnitude and 1. */
export const VALUE_ROUNDING_ERROR = 1e-13;

/** The objective is computed from terms as large as the coordinates, so its rounding error also grows with those. */
const estimateRoundingError = ({ point, value }: Pick<MinimizationResult, 'point' | 'value'>): number =>
  VALUE_ROUNDING_ERROR * Math.max(1, Math.abs(value), Math.sqrt(computeDotProduct(point, point)) / 10);

/** The rounding error of the gradient of an objective whose terms are of order 1. */
const GRADIENT_ROUNDING_ERROR = Number.EPSILON;

/** Refinement ends after this many consecutive restarts that reduce neither the objective nor the gradient norm. */
const MAX_STALLED_RESTART_COUNT = 3;

/** Limits the iterations that are spent on rounding error before progress is checked. */
const MAX_ITERATIONS_PER_RESTART = 500;

/**
 * Runs L-BFGS-B on the change in the objective, divided by the initial gradient norm so that the first step has length 1.
 * The change over a step is computed from the gradients by the trapezoidal rule wherever that agrees with the difference
 * of the values to within their rounding error, because it is then the more precise.
 */
function minimizeChange(problem: MinimizationProblem): MinimizationResult {
  const { objective, start, lowerBound } = problem;
  const iterate = { point: start.slice(), gradient: start.slice(), value: 0, change: 0 };
  iterate.value = objective(start, iterate.gradient);
  const trial = { gradient: start.slice(), value: 0, change: 0 };
  const unit = computeProjectedGradientNorm(start, iterate.gradient, lowerBound);

  const evaluateChange: Objective = (point, gradient) => {
    trial.value = objective(point, trial.gradient);
    let integral = 0;
    for (let index = 0; index < point.length; index++) {
      integral += ((trial.gradient[index] + iterate.gradient[index]) / 2) * (point[index] - iterate.point[index]);
      gradient[index] = trial.gradient[index] / unit;
    }
    const difference = trial.value - iterate.value;
    const isConsistent = Math.abs(difference - integral) <= estimateRoundingError(iterate);
    trial.change = iterate.change + (isConsistent ? integral : difference);
    return trial.change / unit;
  };
  const acceptTrial: MinimizationProblem['onIteration'] = (point, _, iteration) => {
    iterate.point.set(point);
    iterate.gradient.set(trial.gradient);
    iterate.value = trial.value;
    iterate.change = trial.change;
    problem.onIteration?.(point, trial.value, iteration);
  };
  const { point, iterations } = minimizeByLbfgsb(
    {
      ...problem,
      objective: evaluateChange,
      maxIterations: Math.min(problem.maxIterations, MAX_ITERATIONS_PER_RESTART),
      gradientTolerance: problem.gradientTolerance / unit,
      onIteration: acceptTrial,
    },
    0,
  );
  return {
    point,
    value: iterate.value,
    projectedGradientNorm: computeProjectedGradientNorm(point, iterate.gradient, lowerBound),
    iterations,
  };
}

/** Continues from `minimum` until the gradient tolerance, the iteration limit or the limit of precision is reached. */
export function refineMinimum(problem: MinimizationProblem, minimum: MinimizationResult): MinimizationResult {
  const gradientTolerance = Math.max(problem.gradientTolerance, GRADIENT_ROUNDING_ERROR);
  let current = minimum;
  let minGradientNorm = minimum.projectedGradientNorm;
  let stalledCount = 0;
  while (
    current.projectedGradientNorm > gradientTolerance &&
    current.iterations < problem.maxIterations &&
    stalledCount < MAX_STALLED_RESTART_COUNT
  ) {
    const next = continueMinimization({ ...problem, gradientTolerance }, current, minimizeChange);
    const hasProgress =
      next.projectedGradientNorm < minGradientNorm / 2 || next.value < current.value - estimateRoundingError(current);
    stalledCount = hasProgress ? 0 : stalledCount + 1;
    minGradientNorm = Math.min(minGradientNorm, next.projectedGradientNorm);
    current = next;
  }
  return current;
}
