import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { computeTotalFrequency, type Problem } from '../../../grammar/problem.ts';
import { computeRSquared } from '../../../learners/distribution/distribution-fit.ts';
import type { FormPrediction } from '../../../learners/distribution/output-distribution.ts';
import { computePriorPenalty } from '../../../learners/maxent/prior.ts';
import { formatDecimal } from '../../../text/format-numbers.ts';
import { diagnoseIdentifiability, computeStandardErrors, type NonIdentifiability } from './identifiability.ts';
import {
  hasCounts,
  hasPrior,
  computeLogLikelihood,
  computePredictions,
  computeInformationCriteria,
  refitModel,
  type InformationCriteria,
  type StatisticalModel,
} from './model.ts';

export interface WeightEstimate {
  readonly constraint: string;
  readonly weight: number;
  /** Null if the weight is not identifiable or is at its lower bound, or if the run is not at an optimum. */
  readonly standardError: number | null;
  /** Null if the weight is identifiable. */
  readonly nonIdentifiability: NonIdentifiability | null;
}

export interface FitReport extends InformationCriteria {
  readonly logLikelihood: number;
  /** The priors' contribution to the objective. */
  readonly penalty: number;
  /** `penalty` minus `logLikelihood`, which batch MaxEnt minimizes. */
  readonly objective: number;
  readonly hasPrior: boolean;
  /** The number of constraints. */
  readonly parameterCount: number;
  /** The summed frequency of the data. */
  readonly sampleSize: number;
  readonly rSquared: number | null;
  readonly estimates: readonly WeightEstimate[];
  readonly predictions: readonly FormPrediction[];
  /** Warnings about the validity of these statistics. */
  readonly warnings: readonly string[];
}

/**
 * Weights count as optimal if their objective is within this of an optimum's: no criterion would change by more than
 * 0.1.
 */
export const OPTIMALITY_TOLERANCE = 0.05;

export function listFrequencyWarnings(problem: Problem): string[] {
  if (!hasCounts(problem))
    return ['The frequencies are not whole numbers. The criteria, standard errors and tests treat them as counts.'];
  return problem.inputs.every((input) => computeTotalFrequency(input) <= 1)
    ? ['Each input has a frequency of 1. With token counts, the criteria and tests would differ.']
    : [];
}

function buildWarnings(model: StatisticalModel, objectiveGain: number): string[] {
  const warnings: string[] = [];
  if (objectiveGain > OPTIMALITY_TOLERANCE) {
    warnings.push(
      `These weights are not at an optimum: further minimization lowers the objective by ${formatDecimal(objectiveGain)}. AIC and BIC assume an optimum.`,
    );
  }
  return [...warnings, ...listFrequencyWarnings(model.problem)];
}

export function buildFitReport(model: StatisticalModel, weights: readonly number[]): FitReport {
  const { problem, settings } = model;
  const [parameterCount, sampleSize] = [weights.length, getMaxEntObjective(problem).totalFrequency];
  const logLikelihood = computeLogLikelihood(problem, weights);
  const penalty = computePriorPenalty(weights, problem, settings);
  const optimum = refitModel(model, [weights]);
  const objectiveGain =
    penalty - logLikelihood - (computePriorPenalty(optimum.weights, problem, settings) - optimum.logLikelihood);
  const standardErrors = objectiveGain > OPTIMALITY_TOLERANCE ? [] : computeStandardErrors(model, optimum.weights);
  const estimates = diagnoseIdentifiability(model, optimum.weights).map((nonIdentifiability, constraintIndex) => ({
    constraint: problem.constraints[constraintIndex],
    weight: weights[constraintIndex],
    standardError: nonIdentifiability ? null : (standardErrors.at(constraintIndex) ?? null),
    nonIdentifiability: nonIdentifiability ?? null,
  }));
  const predictions = computePredictions(problem, weights);
  return {
    logLikelihood,
    penalty,
    objective: penalty - logLikelihood,
    hasPrior: hasPrior(model),
    parameterCount,
    sampleSize,
    ...computeInformationCriteria(logLikelihood, parameterCount, sampleSize),
    rSquared: computeRSquared(predictions),
    estimates,
    predictions,
    warnings: buildWarnings(model, objectiveGain),
  };
}
