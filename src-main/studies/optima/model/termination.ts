import { MAX_CONVERGED_GRADIENT_NORM } from '../../../learners/maxent/minimize-loss.ts';
import { minimizeByLbfgsb } from '../../../numerics/lbfgsb/lbfgsb.ts';
import { computeProjectedGradientNorm, type MinimizationResult } from '../../../numerics/objective.ts';
import { refineMinimum, VALUE_ROUNDING_ERROR } from '../../../numerics/refinement.ts';
import { scalePoint } from '../../../numerics/scaling.ts';
import { computeDotProduct } from '../../../numerics/vectors.ts';
import { computeHessianEigenpairs, FINITE_DIFFERENCE_STEP, type HessianEigenpair } from '../../../analysis/hessian.ts';
import type { BoundedObjective } from '../../../analysis/bounded-objective.ts';

/** The classification of the point at which an optimizer terminated. */
export interface TerminationPoint {
  /**
   * 'minimum': no direction decreases the objective. 'saddle': some direction has negative curvature. 'growing': the
   * objective approaches a limit that no finite weights attain. 'slope': the objective is still decreasing.
   */
  readonly kind: 'minimum' | 'saddle' | 'growing' | 'slope';
  /** The maximum norm of the projected gradient. Derivatives are with respect to the scaled weights. */
  readonly gradientNorm: number;
  /** The Hessian's eigenvalues over the free weights, in ascending order. */
  readonly eigenvalues: readonly number[];
  /** The decrease in the objective from further minimization with `STRICT_TOLERANCES`. */
  readonly lossDecrease: number;
  /**
   * The indices of the constraints that dominate a saddle's descent direction or the growth direction, largest first.
   */
  readonly dominantIndices: readonly number[];
}

interface Thresholds {
  /** A curvature or a loss increase above this is not rounding error. */
  readonly rounding: number;
  /** Below this curvature, a direction affects only candidates of negligible probability. */
  readonly lowCurvature: number;
  /** The smallest decrease that changes the loss at its reported precision, or the fit of the rarest datum. */
  readonly significantChange: number;
}

/** The thresholds suit data in which each datum is at least this proportion, and shrink with a lower resolution. */
const REFERENCE_RESOLUTION = 0.02;

function getThresholds({ resolution }: BoundedObjective): Thresholds {
  const unit = Math.min(1, resolution / REFERENCE_RESOLUTION);
  return {
    rounding: Math.max(VALUE_ROUNDING_ERROR, 1e-9 * unit),
    lowCurvature: 1e-4 * unit,
    significantChange: 1e-3 * unit,
  };
}

/** The distance of the perturbation from a saddle, and the distance at which a possible growth direction is tested. */
const [PERTURBATION_SIZE, GROWTH_PROBE_DISTANCE] = [0.1, 5];

const STRICT_TOLERANCES = { maxIterations: 2000, gradientTolerance: 1e-12 };

/** The gradient norm, in units of the resolution, to which a strict minimization is refined. */
const REFINED_GRADIENT_NORM = 1e-7;

function minimizeStrictly(boundedObjective: BoundedObjective, start: Float64Array): MinimizationResult {
  const { objective, lowerBound, resolution } = boundedObjective;
  const minimization = { ...STRICT_TOLERANCES, objective, lowerBound, start };
  const minimum = minimizeByLbfgsb(minimization, 0);
  if (resolution === 1) return minimum;
  return refineMinimum({ ...minimization, gradientTolerance: REFINED_GRADIENT_NORM * resolution }, minimum);
}

const computeMaxNorm = (direction: Float64Array): number => Math.max(...direction.map(Math.abs));

const findDominantIndices = (direction: Float64Array): number[] =>
  [...direction.keys()]
    .filter((constraintIndex) => direction[constraintIndex] >= Math.max(...direction) / 4)
    .sort((a, b) => direction[b] - direction[a]);

const movePoint = (
  { lowerBound }: BoundedObjective,
  point: Float64Array,
  direction: Float64Array,
  distance: number,
): Float64Array =>
  point.map((weight, constraintIndex) =>
    Math.max(lowerBound, weight + (distance / computeMaxNorm(direction)) * direction[constraintIndex]),
  );

function analyzePoint(
  boundedObjective: BoundedObjective,
  point: Float64Array,
): { value: number; projectedGradientNorm: number; eigenpairs: HessianEigenpair[] } {
  const { objective, lowerBound, isNonsmoothAtZero, resolution } = boundedObjective;
  const gradient = point.slice();
  const value = objective(point, gradient);
  const isFixed = (constraintIndex: number): boolean =>
    (point[constraintIndex] - lowerBound < 2 * FINITE_DIFFERENCE_STEP && gradient[constraintIndex] > 0) ||
    (isNonsmoothAtZero && Math.abs(point[constraintIndex]) < 2 * FINITE_DIFFERENCE_STEP);
  const freeIndices = [...point.keys()].filter((constraintIndex) => !isFixed(constraintIndex));
  return {
    value,
    projectedGradientNorm: computeProjectedGradientNorm(point, gradient, lowerBound),
    eigenpairs: computeHessianEigenpairs(objective, point, freeIndices, resolution),
  };
}

/**
 * Finds a direction in which the weights at `minimum` can grow without increasing the loss, but cannot shrink without
 * increasing it.
 */
function findGrowthDirection(
  boundedObjective: BoundedObjective,
  start: Float64Array,
  minimum: MinimizationResult,
): Float64Array | undefined {
  const { rounding, lowCurvature } = getThresholds(boundedObjective);
  const lowCurvaturePairs = analyzePoint(boundedObjective, minimum.point).eigenpairs.filter(
    ({ curvature }) => curvature < lowCurvature,
  );
  const projectOntoLowCurvature = (vector: Float64Array): Float64Array =>
    vector.map((_, constraintIndex) =>
      lowCurvaturePairs.reduce(
        (total, { direction }) => total + computeDotProduct(vector, direction) * direction[constraintIndex],
        0,
      ),
    );
  const computeLossIncrease = (direction: Float64Array, distance: number): number =>
    boundedObjective.objective(movePoint(boundedObjective, minimum.point, direction, distance), start.slice()) -
    minimum.value;
  return [minimum.point.map((weight, constraintIndex) => weight - start[constraintIndex]), minimum.point]
    .map(projectOntoLowCurvature)
    .find(
      (direction) =>
        computeMaxNorm(direction) > PERTURBATION_SIZE &&
        computeLossIncrease(direction, GROWTH_PROBE_DISTANCE) < rounding &&
        computeLossIncrease(direction, -Math.max(GROWTH_PROBE_DISTANCE, computeMaxNorm(direction))) > rounding,
    );
}

/**
 * Classifies the point `weights` by its gradient and Hessian. On an exponential tail both are nearly zero and the signs
 * of the small eigenvalues are unreliable, so each classification is verified by evaluating the objective in the
 * indicated direction.
 */
export function classifyTermination(boundedObjective: BoundedObjective, weights: readonly number[]): TerminationPoint {
  const { rounding, significantChange } = getThresholds(boundedObjective);
  const point = scalePoint(weights, boundedObjective.factors);
  const { value, projectedGradientNorm, eigenpairs } = analyzePoint(boundedObjective, point);
  const negativeEigenpair = eigenpairs.find(({ curvature }) => curvature < -rounding);
  const perturbedPoints = negativeEigenpair
    ? [PERTURBATION_SIZE, -PERTURBATION_SIZE].map((step) =>
        movePoint(boundedObjective, point, negativeEigenpair.direction, step),
      )
    : [];
  const [minimum] = [point, ...perturbedPoints]
    .map((start) => minimizeStrictly(boundedObjective, start))
    .sort((a, b) => a.value - b.value);
  const measurements = {
    gradientNorm: projectedGradientNorm,
    eigenvalues: eigenpairs.map(({ curvature }) => curvature),
    lossDecrease: value - minimum.value,
  };

  if (projectedGradientNorm > MAX_CONVERGED_GRADIENT_NORM * boundedObjective.resolution)
    return { ...measurements, kind: 'slope', dominantIndices: [] };
  if (
    negativeEigenpair &&
    (measurements.lossDecrease > significantChange || negativeEigenpair.curvature < -significantChange)
  ) {
    return {
      ...measurements,
      kind: 'saddle',
      dominantIndices: findDominantIndices(negativeEigenpair.direction.map(Math.abs)),
    };
  }
  if (measurements.lossDecrease > significantChange) return { ...measurements, kind: 'slope', dominantIndices: [] };
  const growthDirection = findGrowthDirection(boundedObjective, point, minimum);
  const magnitudeGrowth = growthDirection?.map(
    (change, constraintIndex) => change * Math.sign(minimum.point[constraintIndex]),
  );
  return {
    ...measurements,
    kind: magnitudeGrowth ? 'growing' : 'minimum',
    dominantIndices: magnitudeGrowth ? findDominantIndices(magnitudeGrowth) : [],
  };
}
