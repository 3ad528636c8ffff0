/** A MaxEnt run as a statistical model, and functions that refit and score it. */
import { countPaths } from '../../../grammar/lattice/lattice.ts';
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { getProblemScale } from '../../../grammar/maxent/scale.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { listFittedForms } from '../../../learners/distribution/distribution-fit.ts';
import { computeOutputDistribution, type FormPrediction } from '../../../learners/distribution/output-distribution.ts';
import { minimizeLoss } from '../../../learners/maxent/minimize-loss.ts';
import { addGaussianPrior } from '../../../learners/maxent/prior.ts';
import { maxEntSettings, type MaxEntSettings } from '../../../learners/maxent/settings.ts';
import type { SettingValues } from '../../../learners/setting-fields.ts';
import { createInitialValues } from '../../../learners/initial-values.ts';
import type { Objective } from '../../../numerics/objective.ts';
import type { Random } from '../../../numerics/random.ts';
import { VALUE_ROUNDING_ERROR } from '../../../numerics/refinement.ts';
import { formatInteger } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';

export interface StatisticalModel {
  readonly problem: Problem;
  /** Its prior, and whether weights may be negative. */
  readonly settings: MaxEntSettings;
}

export interface ModelFit {
  readonly weights: readonly number[];
  readonly logLikelihood: number;
  /** The loss with the prior, by which fits of one model are compared. */
  readonly penalizedLoss: number;
  readonly isConverged: boolean;
}

/** A weight that is constant during a fit. */
export interface FixedWeight {
  readonly constraintIndex: number;
  readonly weight: number;
}

/** Takes the prior and the lower bound from `runSettings`. A learner that has neither gets batch MaxEnt's defaults. */
export function createStatisticalModel(
  problem: Problem,
  runSettings: SettingValues,
  weights: readonly number[],
): StatisticalModel {
  const { mu, sigma, l1 } = runSettings;
  const negativeWeights = runSettings.negativeWeights === true || weights.some((weight) => weight < 0);
  return { problem, settings: maxEntSettings.parse({ mu, sigma, l1, negativeWeights }) };
}

export const hasPrior = ({ settings }: StatisticalModel): boolean => settings.sigma !== undefined || settings.l1 > 0;

export const removePrior = ({ problem, settings }: StatisticalModel): StatisticalModel => ({
  problem,
  settings: { ...settings, mu: 0, sigma: undefined, l1: 0 },
});

/** The time to decompose a Hessian is cubic in the number of constraints, and each of them is also refitted. */
export const MAX_ANALYZED_CONSTRAINT_COUNT = 500;

export function validateConstraintCount(constraintCount: number): void {
  if (constraintCount <= MAX_ANALYZED_CONSTRAINT_COUNT) return;
  throw new InputError(
    `Statistics are limited to ${MAX_ANALYZED_CONSTRAINT_COUNT} constraints, and this run has ${formatInteger(constraintCount)}. Predictions and the comparison of runs have no such limit.`,
  );
}

export const hasCounts = ({ inputs }: Problem): boolean =>
  inputs.every(({ observed }) => observed.every(({ frequency }) => Number.isInteger(frequency)));

export function hasHiddenStructure({ lattice, inputs }: Problem): boolean {
  const parseCounts = countPaths(lattice);
  return inputs.some(({ observed }) => observed.some(({ root }) => parseCounts[root] > 1));
}

/**
 * Generates initial weights that are independent of the data. Without hidden structure the loss is convex, so one
 * vector suffices.
 */
export const generateInitialWeights = (problem: Problem, restartCount: number, random: Random): number[][] =>
  Array.from({ length: 1 + (hasHiddenStructure(problem) ? restartCount : 0) }, (_, index) =>
    createInitialValues(problem.constraints, index === 0 ? 1 : 'random', random),
  );

/** Computes the predicted probability and observed proportion of the forms of each input that has data. */
export const computePredictions = (problem: Problem, weights: readonly number[]): FormPrediction[] =>
  listFittedForms(computeOutputDistribution(problem, { model: 'maxent', weights, noise: 0 }));

export const computeLogLikelihood = (problem: Problem, weights: readonly number[]): number =>
  getMaxEntObjective(problem).computeFit(new Float64Array(weights)).logLikelihood;

/**
 * Returns the largest difference in log likelihood that the optimizer's tolerance or rounding can cause. It is
 * far below the contribution of the rarest datum.
 */
export function getLogLikelihoodTolerance(problem: Problem): number {
  const { totalFrequency } = getMaxEntObjective(problem);
  const { resolution } = getProblemScale(problem);
  const tolerancePerDatum = Math.max(VALUE_ROUNDING_ERROR, Math.min(1e-9, 1e-4 * resolution));
  return Math.max(1e-6 * Math.min(1, totalFrequency * resolution), totalFrequency * tolerancePerDatum);
}

export const selectBestFit = (fits: readonly ModelFit[]): ModelFit =>
  fits.reduce((bestFit, fit) => (fit.penalizedLoss < bestFit.penalizedLoss ? fit : bestFit));

function fitFromStart(
  { problem, settings }: StatisticalModel,
  initialWeights: readonly number[],
  fixedWeight: FixedWeight | undefined,
  isScreening = false,
): ModelFit {
  const maxEntObjective = getMaxEntObjective(problem);
  const evaluatePenalizedLoss = addGaussianPrior(
    (weights, gradient) => maxEntObjective.computeLoss(weights, gradient),
    problem,
    settings,
  );
  const applyFixedWeight = (weights: Float64Array): Float64Array =>
    fixedWeight && weights[fixedWeight.constraintIndex] !== fixedWeight.weight
      ? weights.with(fixedWeight.constraintIndex, fixedWeight.weight)
      : weights;
  const evaluateObjective: Objective = (weights, gradient) => {
    const value = evaluatePenalizedLoss(applyFixedWeight(weights), gradient);
    if (fixedWeight) gradient[fixedWeight.constraintIndex] = 0;
    return value;
  };
  // Tests multiply the loss by the sample size, so they need the strict tolerances that any `sigma` enables.
  const strictSettings = { ...settings, sigma: settings.sigma ?? Infinity };
  const start = applyFixedWeight(new Float64Array(initialWeights));
  const { point, value, isConverged } = minimizeLoss(
    { problem, objective: evaluateObjective, start, isScreening },
    strictSettings,
  );
  const fittedWeights = applyFixedWeight(point);
  return {
    weights: [...fittedWeights],
    penalizedLoss: value,
    isConverged,
    logLikelihood: maxEntObjective.computeFit(fittedWeights).logLikelihood,
  };
}

/** The standard shapes under 12 constraints have a size of about 14,000, and their tests take a fraction of a second. */
const MAX_EXHAUSTIVE_SEARCH_SIZE = 20_000;

/** Starting points are duplicates if no weight differs by more than this proportion. */
const DUPLICATE_TOLERANCE = 1e-3;

const areDuplicates = (first: readonly number[], second: readonly number[]): boolean =>
  first.every((weight, index) => Math.abs(weight - second[index]) <= DUPLICATE_TOLERANCE * Math.abs(weight));

/**
 * Minimizes the loss from each of `initialWeights`, and returns the best fit, or `previousFit` if none is better. On a
 * large problem, duplicate starts are skipped, a start is followed to full precision only if it leads to a better fit,
 * and the search ends at a fit with a loss of 0, which no other can improve on.
 */
export function refitModel(
  model: StatisticalModel,
  initialWeights: readonly (readonly number[])[],
  fixedWeight?: FixedWeight,
  previousFit?: ModelFit,
): ModelFit {
  const { problem } = model;
  const isExhaustive = problem.constraints.length * problem.lattice.target.length <= MAX_EXHAUSTIVE_SEARCH_SIZE;
  const zeroLossTolerance = getLogLikelihoodTolerance(problem) / (2 * getMaxEntObjective(problem).totalFrequency);
  let bestFit = previousFit ?? fitFromStart(model, initialWeights[0], fixedWeight);
  for (let startIndex = previousFit ? 0 : 1; startIndex < initialWeights.length; startIndex++) {
    let start = initialWeights[startIndex];
    if (!isExhaustive) {
      if (bestFit.penalizedLoss < zeroLossTolerance) break;
      if (initialWeights.findIndex((otherStart) => areDuplicates(start, otherStart)) < startIndex) continue;
      const screeningFit = fitFromStart(model, start, fixedWeight, true);
      if (!(screeningFit.penalizedLoss < bestFit.penalizedLoss)) continue;
      start = screeningFit.weights;
    }
    bestFit = selectBestFit([bestFit, fitFromStart(model, start, fixedWeight)]);
  }
  return bestFit;
}

export interface InformationCriteria {
  readonly aic: number;
  /** Null unless the sample size exceeds the parameter count plus 1. */
  readonly aicc: number | null;
  readonly bic: number;
}

/** Computes AIC, AICc and BIC. Each is lower for a better model of the same data. */
export function computeInformationCriteria(
  logLikelihood: number,
  parameterCount: number,
  sampleSize: number,
): InformationCriteria {
  const aic = 2 * parameterCount - 2 * logLikelihood;
  return {
    aic,
    aicc:
      sampleSize > parameterCount + 1
        ? aic + (2 * parameterCount * (parameterCount + 1)) / (sampleSize - parameterCount - 1)
        : null,
    bic: parameterCount * Math.log(sampleSize) - 2 * logLikelihood,
  };
}
