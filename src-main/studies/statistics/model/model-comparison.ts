/** Compares two MaxEnt runs on the same data by information criteria and, if nested, by a likelihood-ratio test. */
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { Random } from '../../../numerics/random.ts';
import { formatDecimal } from '../../../text/format-numbers.ts';
import { formatCount, formatList } from '../../../text/format-text.ts';
import { computeBoundaryPValue, computePValue } from './chi-squared.ts';
import { listFrequencyWarnings, OPTIMALITY_TOLERANCE } from './fit-report.ts';
import { countIndependentConstraints, diagnoseIdentifiability } from './identifiability.ts';
import {
  computeInformationCriteria,
  computeLogLikelihood,
  generateInitialWeights,
  getLogLikelihoodTolerance,
  hasHiddenStructure,
  hasPrior,
  MAX_ANALYZED_CONSTRAINT_COUNT,
  refitModel,
  removePrior,
  type InformationCriteria,
  type ModelFit,
  type StatisticalModel,
} from './model.ts';
import { embedWeights, findNesting, haveSameData } from './nesting.ts';

export interface ComparedRun {
  readonly label: string;
  readonly model: StatisticalModel;
  readonly weights: readonly number[];
  readonly seed: number;
}

/** The criteria are those of the run's own weights. */
export interface ModelScore extends InformationCriteria {
  readonly label: string;
  readonly parameterCount: number;
  readonly logLikelihood: number;
  /** After refitting without the prior. */
  readonly refittedLogLikelihood: number;
}

export interface LikelihoodRatioTest {
  readonly fullLabel: string;
  readonly addedConstraints: readonly string[];
  readonly chiSquared: number;
  /** The number of added constraints that are linearly independent of the others. */
  readonly degreesOfFreedom: number;
  readonly p: number;
  /** Present if one constraint is added, and weights cannot be negative. */
  readonly boundaryP: number | null;
}

export interface ModelComparison {
  readonly sampleSize: number;
  readonly scores: readonly ModelScore[];
  readonly test: LikelihoodRatioTest | null;
  /** Includes the reason if `test` is null. */
  readonly warnings: readonly string[];
}

interface TestResult {
  readonly test: LikelihoodRatioTest | null;
  readonly warnings: readonly string[];
  /** The maximum-likelihood fits of the reduced and the full model, if the test computed them. */
  readonly fits?: readonly ModelFit[];
}

const RESTART_COUNT = 10;

const omitTest = (reason: string, fits?: readonly ModelFit[]): TestResult => ({
  test: null,
  warnings: [`There is no likelihood-ratio test: ${reason}.`],
  fits,
});

/** Fits both models by likelihood alone. Each also starts from the other's optimum, so `full` never fits worse. */
function fitNestedPair(reduced: ComparedRun, full: ComparedRun, constraintIndices: readonly number[]): ModelFit[] {
  const fitRun = ({ model, weights, seed }: ComparedRun, otherWeights: readonly (readonly number[])[]): ModelFit =>
    refitModel(removePrior(model), [
      weights,
      ...otherWeights,
      ...generateInitialWeights(model.problem, RESTART_COUNT, new Random(seed)),
    ]);
  const initialFullFit = fitRun(full, []);
  const reducedFit = fitRun(reduced, [constraintIndices.map((index) => initialFullFit.weights[index])]);
  const embeddedWeights = embedWeights(full.model.problem, constraintIndices, reducedFit.weights);
  return [reducedFit, refitModel(removePrior(full.model), [initialFullFit.weights, embeddedWeights])];
}

function runLikelihoodRatioTest(reduced: ComparedRun, full: ComparedRun): TestResult {
  const { problem, settings } = full.model;
  if (problem.constraints.length > MAX_ANALYZED_CONSTRAINT_COUNT)
    return omitTest(`it is limited to ${MAX_ANALYZED_CONSTRAINT_COUNT} constraints`);
  const constraintIndices = findNesting(reduced.model.problem, problem);
  if (!constraintIndices) return omitTest('neither model is the other with some weights fixed at 0');
  if (reduced.model.settings.negativeWeights !== settings.negativeWeights)
    return omitTest('only one of the models allows negative weights');
  const addedConstraints = problem.constraints.filter((_, index) => !constraintIndices.includes(index));
  if (addedConstraints.length === 0) return omitTest('the runs have the same constraints');
  const degreesOfFreedom = countIndependentConstraints(problem) - countIndependentConstraints(reduced.model.problem);
  if (degreesOfFreedom <= 0)
    return omitTest(`on these data, the shared constraints determine the effect of ${formatList(addedConstraints, 5)}`);
  const fits = fitNestedPair(reduced, full, constraintIndices);
  if (fits.some(({ isConverged }) => !isConverged)) return omitTest('a refit did not converge', fits);

  const [reducedFit, fullFit] = fits;
  const gain = fullFit.logLikelihood - reducedFit.logLikelihood;
  const chiSquared = gain > getLogLikelihoodTolerance(problem) ? 2 * gain : 0;
  const hasBoundaryP = !settings.negativeWeights && addedConstraints.length === 1;
  const diagnoses = diagnoseIdentifiability(full.model, fullFit.weights);
  const unboundedNames = problem.constraints.filter((_, index) => diagnoses[index]?.kind === 'unbounded');
  const warnings = [
    degreesOfFreedom < addedConstraints.length &&
      `The ${addedConstraints.length} added constraints are redundant in part, and count as ${formatCount(degreesOfFreedom, 'degree')} of freedom.`,
    hasBoundaryP && 'The p for w ≥ 0 assumes that the shared weights are above 0.',
    !settings.negativeWeights &&
      !hasBoundaryP &&
      'The added weights are tested at their lower bound of 0, so p is conservative.',
    unboundedNames.length > 0 &&
      `The data set no limit on the weight of ${formatList(unboundedNames, 5)}, so p is only approximate.`,
    hasHiddenStructure(problem) &&
      `With hidden structure a refit may converge to a local optimum. Each used ${formatCount(RESTART_COUNT, 'random restart')}.`,
  ].filter((warning) => warning !== false);
  const test = {
    fullLabel: full.label,
    addedConstraints,
    chiSquared,
    degreesOfFreedom,
    p: computePValue(chiSquared, degreesOfFreedom),
    boundaryP: hasBoundaryP ? computeBoundaryPValue(chiSquared) : null,
  };
  return { test, warnings, fits };
}

/** Returns null if the runs have different data, since their likelihoods are then not comparable. */
export function compareModels(first: ComparedRun, second: ComparedRun): ModelComparison | null {
  const { problem } = first.model;
  if (!haveSameData(problem, second.model.problem)) return null;
  const sampleSize = getMaxEntObjective(problem).totalFrequency;
  const runsBySize = [first, second].sort((a, b) => a.weights.length - b.weights.length);
  const { test, warnings: testWarnings, fits } = runLikelihoodRatioTest(runsBySize[0], runsBySize[1]);
  const warnings = [...testWarnings];
  const scores = [first, second].map((run): ModelScore => {
    const { label, model, weights } = run;
    const logLikelihood = computeLogLikelihood(model.problem, weights);
    const fit = fits?.[runsBySize.indexOf(run)] ?? refitModel(removePrior(model), [weights]);
    const gain = fit.logLikelihood - logLikelihood;
    if (gain > OPTIMALITY_TOLERANCE) {
      warnings.push(
        `AIC and BIC assume maximum likelihood, but refitting ${label}${hasPrior(model) ? ' without its prior' : ''} raises its log likelihood by ${formatDecimal(gain)}.`,
      );
    }
    return {
      label,
      parameterCount: weights.length,
      logLikelihood,
      refittedLogLikelihood: fit.logLikelihood,
      ...computeInformationCriteria(logLikelihood, weights.length, sampleSize),
    };
  });
  return { sampleSize, scores, test, warnings: [...warnings, ...listFrequencyWarnings(problem)] };
}
