import { computeProjectedGradientNorm, type MinimizationProblem, type MinimizationResult } from '../objective.ts';
import { createDoubleArrays, copyValues } from '../packed-arrays.ts';
import { computeDotProduct } from '../vectors.ts';
import { searchLine, type LineSearchPoint } from './line-search.ts';
import { QuadraticModel, computeMaxFeasibleStep } from './quadratic-model.ts';

/** SciPy's default tolerances, which Pater & Prickett used. */
export const SCIPY_TOLERANCES = { gradient: 1e-5, decrease: 1e7 * Number.EPSILON };

const MAX_STEP_LENGTH = 1e10;

interface Workspace {
  readonly model: QuadraticModel;
  readonly vectors: readonly number[][];
  /** The objective takes typed arrays, but the optimizer's many short loops are faster on plain ones. */
  readonly objectivePoint: Float64Array;
  readonly objectiveGradient: Float64Array;
}

const createWorkspace = (dimension: number): Workspace => ({
  model: new QuadraticModel(dimension),
  vectors: createDoubleArrays(5, dimension),
  objectivePoint: new Float64Array(dimension),
  objectiveGradient: new Float64Array(dimension),
});

/** Allocating the arrays takes as long as several iterations, so one workspace is cached per dimension. */
const workspaceCache = new Map<number, Workspace>();

/**
 * L-BFGS-B (Byrd, Lu, Nocedal & Zhu 1995), for variables with a common lower bound. It also stops when the relative
 * decrease of the objective in one iteration is at most `decreaseTolerance`. Not reentrant: the objective must not call
 * it.
 */
export function minimizeByLbfgsb(problem: MinimizationProblem, decreaseTolerance: number): MinimizationResult {
  const { objective, start, lowerBound, maxIterations, gradientTolerance, onIteration } = problem;
  const dimension = start.length;
  const { model, vectors, objectivePoint, objectiveGradient } = workspaceCache.getOrInsertComputed(
    dimension,
    createWorkspace,
  );
  const { hessian, minimizer } = model;
  const [point, gradient, previousPoint, previousGradient, direction] = vectors;

  const evaluatePoint = (): number => {
    for (let variableIndex = 0; variableIndex < dimension; variableIndex++)
      objectivePoint[variableIndex] = point[variableIndex];
    const value = objective(objectivePoint, objectiveGradient);
    for (let variableIndex = 0; variableIndex < dimension; variableIndex++)
      gradient[variableIndex] = objectiveGradient[variableIndex];
    return value;
  };
  const evaluateStep = (step: number): LineSearchPoint => {
    for (let variableIndex = 0; variableIndex < dimension; variableIndex++)
      point[variableIndex] =
        step === 1
          ? minimizer[variableIndex]
          : Math.max(lowerBound, previousPoint[variableIndex] + step * direction[variableIndex]);
    return { step, value: evaluatePoint(), slope: computeDotProduct(gradient, direction) };
  };

  hessian.clearCorrections();
  copyValues(start, point);
  let value = evaluatePoint();
  let iterations = 0;
  onIteration?.(objectivePoint, value, iterations);

  while (iterations < maxIterations && computeProjectedGradientNorm(point, gradient, lowerBound) > gradientTolerance) {
    model.minimizeModel(point, gradient, lowerBound);
    for (let variableIndex = 0; variableIndex < dimension; variableIndex++) {
      previousPoint[variableIndex] = point[variableIndex];
      previousGradient[variableIndex] = gradient[variableIndex];
      direction[variableIndex] = minimizer[variableIndex] - point[variableIndex];
    }
    const slope = computeDotProduct(gradient, direction);
    const maxStep =
      iterations === 0 && lowerBound > -Infinity
        ? 1
        : Math.min(MAX_STEP_LENGTH, computeMaxFeasibleStep(point, direction, lowerBound));
    const initialStep =
      iterations === 0 ? Math.min(1 / Math.sqrt(computeDotProduct(direction, direction)), maxStep) : 1;
    const acceptedTrial =
      slope < 0 ? searchLine(evaluateStep, { step: 0, value, slope }, initialStep, maxStep) : undefined;
    if (!acceptedTrial) {
      copyValues(previousPoint, point);
      copyValues(previousGradient, gradient);
      if (hessian.correctionCount === 0) break;
      hessian.clearCorrections();
      continue;
    }

    const relativeDecrease =
      (value - acceptedTrial.value) / Math.max(Math.abs(value), Math.abs(acceptedTrial.value), 1);
    value = acceptedTrial.value;
    iterations++;
    onIteration?.(objectivePoint, value, iterations);
    if (relativeDecrease <= decreaseTolerance) break;

    // A correction pair that fails the curvature condition s·y > 0 is skipped, to keep the Hessian positive definite.
    const curvature = (acceptedTrial.slope - slope) * acceptedTrial.step;
    if (curvature > Number.EPSILON * -slope * acceptedTrial.step) {
      const gradientChange = previousGradient;
      for (let variableIndex = 0; variableIndex < dimension; variableIndex++) {
        direction[variableIndex] *= acceptedTrial.step;
        gradientChange[variableIndex] = gradient[variableIndex] - previousGradient[variableIndex];
      }
      hessian.addCorrection(direction, gradientChange, curvature);
    }
  }
  return {
    point: new Float64Array(point),
    value,
    projectedGradientNorm: computeProjectedGradientNorm(point, gradient, lowerBound),
    iterations,
  };
}
