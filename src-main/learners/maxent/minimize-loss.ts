import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import type { Problem } from '../../grammar/problem.ts';
import { continueMinimization } from '../../numerics/continuation.ts';
import { minimizeByGradientDescent } from '../../numerics/gradient-descent.ts';
import { minimizeWithL1 } from '../../numerics/l1.ts';
import { minimizeByLbfgsb, SCIPY_TOLERANCES } from '../../numerics/lbfgsb/lbfgsb.ts';
import type { MinimizationProblem, MinimizationResult, Objective } from '../../numerics/objective.ts';
import { refineMinimum } from '../../numerics/refinement.ts';
import { minimizeWithScaling } from '../../numerics/scaling.ts';
import { computeFitScale, type FitScale } from './fit-scale.ts';
import type { MaxEntSettings } from './settings.ts';

/**
 * L-BFGS-B can terminate for lack of progress far from a stationary point. A fit has converged only if the projected
 * gradient norm of its scaled weights is at most this value times the problem's resolution.
 */
export const MAX_CONVERGED_GRADIENT_NORM = 1e-3;

interface Tolerances {
  /** The gradient norm and the relative decrease at which L-BFGS-B stops. */
  readonly gradient: number;
  readonly decrease: number;
  /** In units of the resolution: the gradient norm above which a minimum is refined, and at which refinement stops. */
  readonly unrefinedGradient: number;
  readonly refinedGradient: number;
}

const DEFAULT_TOLERANCES: Tolerances = {
  ...SCIPY_TOLERANCES,
  unrefinedGradient: MAX_CONVERGED_GRADIENT_NORM,
  refinedGradient: SCIPY_TOLERANCES.gradient,
};

/**
 * Without a prior the optimal weights are often infinite. With a prior they are finite, so strict tolerances are used.
 */
const EXACT_TOLERANCES: Tolerances = { gradient: 1e-11, decrease: 0, unrefinedGradient: 1e-5, refinedGradient: 1e-7 };

/** These find the value of a minimum to about 1e-6, which is enough to compare it with others. */
const SCREENING_TOLERANCES: Tolerances = { ...DEFAULT_TOLERANCES, gradient: 1e-6, decrease: 1e-10 };

/** Coarse tolerances are the paper's on a sample of up to this many tokens, and stricter in proportion on a larger one. */
const COARSE_TOKEN_COUNT = 500;

/** In units of the resolution, a coarse fit has converged if its gradient is at most this fraction of one token's term. */
const MAX_COARSE_GRADIENT_NORM = 0.05;

function selectTolerances(problem: Problem, { sigma, l1 }: MaxEntSettings, { resolution }: FitScale): Tolerances {
  if (sigma === undefined && l1 === 0) return DEFAULT_TOLERANCES;
  if (!problem.hasCoarseTolerance) return EXACT_TOLERANCES;
  const factor = Math.min(1, COARSE_TOKEN_COUNT * resolution);
  return {
    gradient: factor * SCIPY_TOLERANCES.gradient,
    decrease: factor * SCIPY_TOLERANCES.decrease,
    unrefinedGradient: MAX_COARSE_GRADIENT_NORM,
    refinedGradient: COARSE_TOKEN_COUNT * SCIPY_TOLERANCES.gradient,
  };
}

export interface LossMinimization extends Pick<MinimizationProblem, 'start' | 'onIteration'> {
  readonly problem: Problem;
  /** The loss of `problem` per datum, including any Gaussian prior. */
  readonly objective: Objective;
  /** Whether the result only decides if the minimum is worth finding precisely. */
  readonly isScreening?: boolean;
}

export interface LossMinimum extends MinimizationResult {
  readonly isConverged: boolean;
}

/** Minimizes `objective` from `start`, with the optimizer, lower bound and L1 penalty specified by `settings`. */
export function minimizeLoss(
  { problem, objective, start, onIteration, isScreening = false }: LossMinimization,
  settings: MaxEntSettings,
): LossMinimum {
  const scale = computeFitScale(problem, settings);
  const tolerances = isScreening ? SCREENING_TOLERANCES : selectTolerances(problem, settings, scale);
  const minimization = {
    objective,
    start,
    onIteration,
    lowerBound: settings.negativeWeights ? -Infinity : 0,
    maxIterations: settings.iterations,
    gradientTolerance: tolerances.gradient,
  };
  const minimizeScaled = (scaledMinimization: MinimizationProblem): MinimizationResult => {
    const maxGradientNorm = tolerances.unrefinedGradient * scale.resolution;
    if (settings.optimizer === 'gradient-descent') {
      const gradientTolerance = Math.min(tolerances.gradient, maxGradientNorm);
      return minimizeByGradientDescent({ ...scaledMinimization, gradientTolerance }, settings.rate);
    }
    const minimum = minimizeWithRestarts(scaledMinimization, tolerances.decrease);
    if (scale.resolution === 1 || minimum.projectedGradientNorm <= maxGradientNorm) return minimum;
    const gradientTolerance = tolerances.refinedGradient * scale.resolution;
    return refineMinimum({ ...scaledMinimization, gradientTolerance }, minimum);
  };
  const minimum = minimizeWithL1(minimization, settings.l1 / getMaxEntObjective(problem).totalFrequency, (smooth) =>
    minimizeInScale(smooth, scale, minimizeScaled),
  );
  const maxConvergedNorm = Math.max(MAX_CONVERGED_GRADIENT_NORM, tolerances.unrefinedGradient) * scale.resolution;
  return { ...minimum, isConverged: minimum.projectedGradientNorm <= maxConvergedNorm };
}

/**
 * Minimizes over scaled weights. An ordinary initial weight on very large violations makes every probability 0 or 1,
 * where the loss has no curvature to guide a step. The first iteration therefore divides such weights by their factors,
 * if that lowers the objective.
 */
function minimizeInScale(
  minimization: MinimizationProblem,
  scale: FitScale,
  minimizeObjective: (minimization: MinimizationProblem) => MinimizationResult,
): MinimizationResult {
  if (scale.factors.every((factor) => factor === 1)) return minimizeObjective(minimization);
  const { objective, start, maxIterations, onIteration } = minimization;
  // An L1 penalty can split each weight into two variables.
  const factors = start.map((_, index) => scale.factors[index % scale.factors.length]);
  const minimizeScaled = (unscaled: MinimizationProblem): MinimizationResult =>
    minimizeWithScaling(unscaled, factors, minimizeObjective);
  const reducedStart = start.map((weight, index) => weight / Math.max(1, factors[index]));
  const [value, reducedValue] = [start, reducedStart].map((point) => objective(point, start.slice()));
  if (maxIterations === 0 || !(reducedValue < value)) return minimizeScaled(minimization);
  onIteration?.(start, value, 0);
  onIteration?.(reducedStart, reducedValue, 1);
  return continueMinimization(minimization, { point: reducedStart, iterations: 1 }, minimizeScaled);
}

/**
 * Restarts L-BFGS-B from its end point while the gradient norm exceeds `MAX_CONVERGED_GRADIENT_NORM` and the objective
 * decreases.
 */
function minimizeWithRestarts(minimization: MinimizationProblem, decreaseTolerance: number): MinimizationResult {
  let minimum = minimizeByLbfgsb(minimization, decreaseTolerance);
  while (
    minimum.projectedGradientNorm > MAX_CONVERGED_GRADIENT_NORM &&
    minimum.iterations < minimization.maxIterations
  ) {
    const nextMinimum = continueMinimization(minimization, minimum, (restart) =>
      minimizeByLbfgsb(restart, decreaseTolerance),
    );
    if (!(nextMinimum.value < minimum.value)) break;
    minimum = nextMinimum;
  }
  return minimum;
}
