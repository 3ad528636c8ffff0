/**
 * Determines which weights are identifiable. Uses only the likelihood, since a prior makes every weight identifiable.
 */
import { END_NODE } from '../../../grammar/lattice/lattice.ts';
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { Likelihood } from '../../../grammar/maxent/likelihood.ts';
import { getProblemScale } from '../../../grammar/maxent/scale.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { computeFitScale } from '../../../learners/maxent/fit-scale.ts';
import { scaleObjective, scalePoint } from '../../../numerics/scaling.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { computeHessianEigenpairs, FINITE_DIFFERENCE_STEP, type HessianEigenpair } from '../../../analysis/hessian.ts';
import { createBoundedObjective } from '../../../analysis/bounded-objective.ts';
import { getLogLikelihoodTolerance, refitModel, removePrior, type StatisticalModel, type ModelFit } from './model.ts';

/** The reason that a weight is not identifiable. */
export type NonIdentifiability =
  /** The likelihood does not depend on it. */
  | { readonly kind: 'idle' }
  /** A change in it can be offset by changes in the weights of `partners`. */
  | { readonly kind: 'confounded'; readonly partners: readonly string[] }
  /** The likelihood does not decrease when it moves further in `direction` and the other weights are refitted. */
  | { readonly kind: 'unbounded'; readonly direction: 1 | -1 };

/** A component of a unit vector below this value is treated as rounding error. */
const MIN_PROJECTION_MAGNITUDE = 1e-4;

/**
 * Returns the curvature, in scaled weights, below which the likelihood is treated as flat. It is far below the curvature
 * from the rarest datum, unless that is less than the Hessian's rounding error.
 */
const getZeroCurvatureTolerance = (problem: Problem): number =>
  Math.min(1e-8, Math.max(1e-12, 1e-3 * getProblemScale(problem).resolution));

/** A scaled weight is moved by the greater of this and half its magnitude, to test whether the likelihood decreases. */
const MIN_PROBE_DISTANCE = 5;

/**
 * Computes the eigenpairs of the covariance of violations among each input's candidates. Along an eigenvector with
 * eigenvalue 0, no harmony difference within a tableau changes, for any weights and frequencies.
 */
function computeCovarianceEigenpairs(problem: Problem): HessianEigenpair[] {
  const { lattice, inputs, constraints } = problem;
  const { factors, resolution } = computeFitScale(problem, {});
  const observedInputs = inputs.filter(({ observed }) => observed.length > 0);
  const logZ = new Likelihood(
    lattice,
    observedInputs.map(({ root }) => ({ chosenRoot: root, candidateRoot: END_NODE, count: 1 / observedInputs.length })),
  );
  const origin = new Float64Array(constraints.length);
  const objective = scaleObjective((weights, gradient) => logZ.computeLogLikelihood(weights, gradient), factors);
  return computeHessianEigenpairs(objective, origin, [...constraints.keys()], resolution);
}

/** Returns the number of constraints whose differences in violations within tableaux are linearly independent. */
export const countIndependentConstraints = (problem: Problem): number =>
  computeCovarianceEigenpairs(problem).filter(
    ({ curvature }) => Math.abs(curvature) >= getZeroCurvatureTolerance(problem),
  ).length;

/** For each weight, whether it is at its lower bound with a positive gradient, or at 0 under an L1 penalty. */
function findFixedWeights(model: StatisticalModel, weights: readonly number[]): boolean[] {
  const { objective, lowerBound, isNonsmoothAtZero, factors } = createBoundedObjective(model.problem, model.settings);
  const gradient = new Float64Array(weights.length);
  const point = scalePoint(weights, factors);
  objective(point, gradient);
  const tolerance = getZeroCurvatureTolerance(model.problem);
  return Array.from(
    point,
    (weight, constraintIndex) =>
      (weight - lowerBound < 2 * FINITE_DIFFERENCE_STEP && gradient[constraintIndex] > tolerance) ||
      (isNonsmoothAtZero && Math.abs(weight) < 2 * FINITE_DIFFERENCE_STEP),
  );
}

function computeFreeEigenpairs(
  model: StatisticalModel,
  weights: readonly number[],
  isFixed: readonly boolean[],
): HessianEigenpair[] {
  const { objective, factors, resolution } = createBoundedObjective(model.problem, model.settings);
  const freeIndices = [...weights.keys()].filter((constraintIndex) => !isFixed[constraintIndex]);
  return computeHessianEigenpairs(objective, scalePoint(weights, factors), freeIndices, resolution);
}

/** Classifies a weight by row `constraintIndex` of the projection onto the null space of `eigenpairs`. */
function analyzeNullSpace(
  eigenpairs: readonly HessianEigenpair[],
  constraintIndex: number,
  problem: Problem,
): NonIdentifiability | undefined {
  const tolerance = getZeroCurvatureTolerance(problem);
  const nullEigenpairs = eigenpairs.filter(({ curvature }) => Math.abs(curvature) < tolerance);
  const isCoupledWith = (otherIndex: number): boolean =>
    Math.abs(sumValues(nullEigenpairs.map(({ direction }) => direction[constraintIndex] * direction[otherIndex]))) >
    MIN_PROJECTION_MAGNITUDE;
  if (!isCoupledWith(constraintIndex)) return undefined;
  const partners = problem.constraints.filter(
    (_, otherIndex) => otherIndex !== constraintIndex && isCoupledWith(otherIndex),
  );
  return partners.length === 0 ? { kind: 'idle' } : { kind: 'confounded', partners };
}

/**
 * Evaluates one step of a profile likelihood. Weights often grow together, so it also initializes from all weights
 * scaled up.
 */
function findUnboundedDirection(
  model: StatisticalModel,
  bestFit: ModelFit,
  constraintIndex: number,
): NonIdentifiability | undefined {
  const currentWeight = bestFit.weights[constraintIndex];
  const factor = computeFitScale(model.problem, model.settings).factors[constraintIndex];
  const signs = currentWeight < 0 ? ([-1, 1] as const) : ([1, -1] as const);
  const direction = signs.slice(0, model.settings.negativeWeights ? 2 : 1).find((sign) => {
    const weight = currentWeight + sign * Math.max(MIN_PROBE_DISTANCE / factor, Math.abs(currentWeight) / 2);
    const scaledWeights =
      sign * currentWeight * factor > 1
        ? [bestFit.weights.map((otherWeight) => (otherWeight * weight) / currentWeight)]
        : [];
    return [...scaledWeights, bestFit.weights].some(
      (start) =>
        refitModel(model, [start], { constraintIndex, weight }).logLikelihood >
        bestFit.logLikelihood - getLogLikelihoodTolerance(model.problem),
    );
  });
  return direction && { kind: 'unbounded', direction };
}

/**
 * For each constraint, returns why its weight is not identifiable at the optimum reached from `weights`, or undefined
 * if it is identifiable or not among `constraintIndices`.
 */
export function diagnoseIdentifiability(
  originalModel: StatisticalModel,
  weights: readonly number[],
  constraintIndices: readonly number[] = [...weights.keys()],
): (NonIdentifiability | undefined)[] {
  const model = removePrior(originalModel);
  const { constraints } = model.problem;
  const bestFit = refitModel(model, [weights]);
  const isFixed = findFixedWeights(model, bestFit.weights);
  const [covarianceEigenpairs, hessianEigenpairs] = [
    computeCovarianceEigenpairs(model.problem),
    computeFreeEigenpairs(model, bestFit.weights, isFixed),
  ];
  // A negligible gradient can fix a weight at its lower bound, so fixed weights are also tested for unboundedness.
  return constraints.map((_, constraintIndex) => {
    if (!constraintIndices.includes(constraintIndex)) return undefined;
    return (
      (isFixed[constraintIndex] ? undefined : analyzeNullSpace(covarianceEigenpairs, constraintIndex, model.problem)) ??
      findUnboundedDirection(model, bestFit, constraintIndex) ??
      analyzeNullSpace(hessianEigenpairs, constraintIndex, model.problem)
    );
  });
}

/**
 * Computes standard errors from the inverse Hessian at an optimum, including the prior. A fixed weight has undefined.
 */
export function computeStandardErrors(model: StatisticalModel, weights: readonly number[]): (number | undefined)[] {
  const isFixed = findFixedWeights(model, weights);
  const positiveEigenpairs = computeFreeEigenpairs(model, weights, isFixed).filter(
    ({ curvature }) => curvature >= getZeroCurvatureTolerance(model.problem),
  );
  const { totalFrequency } = getMaxEntObjective(model.problem);
  const { factors } = computeFitScale(model.problem, model.settings);
  return weights.map((_, constraintIndex) =>
    isFixed[constraintIndex]
      ? undefined
      : Math.sqrt(
          sumValues(positiveEigenpairs.map(({ curvature, direction }) => direction[constraintIndex] ** 2 / curvature)) /
            totalFrequency,
        ) / factors[constraintIndex],
  );
}
