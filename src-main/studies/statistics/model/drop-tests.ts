/** Likelihood-ratio tests of the full model against the model without each constraint. */
import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { Random } from '../../../numerics/random.ts';
import { formatDecimal } from '../../../text/format-numbers.ts';
import { formatCount } from '../../../text/format-text.ts';
import { computeBoundaryPValue, computePValue } from './chi-squared.ts';
import {
  selectBestFit,
  generateInitialWeights,
  hasHiddenStructure,
  hasPrior,
  computeLogLikelihood,
  getLogLikelihoodTolerance,
  computeInformationCriteria,
  refitModel,
  removePrior,
  type InformationCriteria,
  type StatisticalModel,
  type ModelFit,
} from './model.ts';
import type { SeededSettings, dropTestSettings } from './settings.ts';

/** The test of the model without one constraint. */
export interface DropTest extends InformationCriteria {
  readonly constraint: string;
  readonly logLikelihood: number;
  /** Twice the decrease in log likelihood. */
  readonly chiSquared: number;
  /** From χ² with one degree of freedom. */
  readonly p: number;
  /** Where weights cannot be negative, 0 is a boundary, and half of the null distribution lies at χ² = 0. */
  readonly boundaryP: number | null;
}

export interface DropTests {
  /** The best fit that was found with every constraint. */
  readonly fullFit: InformationCriteria & Pick<ModelFit, 'weights' | 'logLikelihood'>;
  /** Whether that fit is better than the run's own. */
  readonly hasBetterFit: boolean;
  readonly tests: readonly DropTest[];
  readonly warnings: readonly string[];
}

/** The minimum gain in log likelihood that is reported as a better fit. */
const MIN_REPORTED_GAIN = 0.05;

/**
 * Fits the full model and each reduced model. A local optimum in either would bias a test, so each is also initialized
 * from the other's fitted weights. The full model therefore never fits worse than a reduced model.
 */
function fitNestedModels(
  model: StatisticalModel,
  initialWeights: readonly (readonly number[])[],
): { fullFit: ModelFit; reducedFits: ModelFit[] } {
  const fitWithout = (
    constraintIndex: number,
    startingPoints: typeof initialWeights,
    previousFit?: ModelFit,
  ): ModelFit => refitModel(model, startingPoints, { constraintIndex, weight: 0 }, previousFit);
  const getWeights = (fits: readonly ModelFit[]): typeof initialWeights => fits.map(({ weights }) => weights);
  const firstFullFit = refitModel(model, initialWeights);
  const constraintIndices = [...firstFullFit.weights.keys()];
  if (!hasHiddenStructure(model.problem)) {
    const reducedFits = constraintIndices.map((constraintIndex) => fitWithout(constraintIndex, [firstFullFit.weights]));
    return { fullFit: selectBestFit([firstFullFit, ...reducedFits]), reducedFits };
  }
  const initialReducedFits = constraintIndices.map((constraintIndex) =>
    fitWithout(constraintIndex, [firstFullFit.weights, ...initialWeights]),
  );
  const secondFullFit = refitModel(model, getWeights([firstFullFit, ...initialReducedFits]));
  const bestWeights = getWeights([
    secondFullFit,
    ...initialReducedFits.toSorted((a, b) => a.penalizedLoss - b.penalizedLoss).slice(0, initialWeights.length),
  ]);
  const reducedFits = constraintIndices.map((constraintIndex) =>
    fitWithout(constraintIndex, bestWeights, initialReducedFits[constraintIndex]),
  );
  return { fullFit: refitModel(model, getWeights([secondFullFit, selectBestFit(reducedFits)])), reducedFits };
}

export function computeDropTests(
  originalModel: StatisticalModel,
  weights: readonly number[],
  { restarts, seed, ignorePrior }: SeededSettings<typeof dropTestSettings>,
): DropTests {
  const model = ignorePrior ? removePrior(originalModel) : originalModel;
  const { problem, settings } = model;
  const [parameterCount, sampleSize] = [weights.length, getMaxEntObjective(problem).totalFrequency];
  const { fullFit, reducedFits } = fitNestedModels(model, [
    weights,
    ...generateInitialWeights(problem, restarts, new Random(seed)),
  ]);

  const tests = reducedFits.map(({ logLikelihood }, constraintIndex): DropTest => {
    const logLikelihoodLoss = fullFit.logLikelihood - logLikelihood;
    const chiSquared = logLikelihoodLoss > getLogLikelihoodTolerance(problem) ? 2 * logLikelihoodLoss : 0;
    const p = computePValue(chiSquared, 1);
    const boundaryP = settings.negativeWeights ? null : computeBoundaryPValue(chiSquared);
    const criteria = computeInformationCriteria(logLikelihood, parameterCount - 1, sampleSize);
    return { constraint: problem.constraints[constraintIndex], logLikelihood, chiSquared, p, boundaryP, ...criteria };
  });

  const warnings: string[] = [];
  const hasBetterFit = fullFit.logLikelihood > computeLogLikelihood(problem, weights) + MIN_REPORTED_GAIN;
  if (hasBetterFit) {
    warnings.push(
      `The tests compare with a better fit than this run's, with log likelihood ${formatDecimal(fullFit.logLikelihood)}.`,
    );
  }
  const unconvergedCount = [fullFit, ...reducedFits].filter(({ isConverged }) => !isConverged).length;
  if (unconvergedCount > 0)
    warnings.push(`${formatCount(unconvergedCount, 'refit')} did not converge, so χ² may be inaccurate.`);
  if (hasPrior(model))
    warnings.push('Both models are fitted under the prior, so p is accurate only if the prior is weak.');
  if (hasHiddenStructure(problem)) {
    warnings.push(
      `With hidden structure a refit may converge to a local optimum. Each used ${formatCount(restarts, 'random restart')}.`,
    );
  }
  const { logLikelihood } = fullFit;
  return {
    fullFit: {
      weights: fullFit.weights,
      logLikelihood,
      ...computeInformationCriteria(logLikelihood, parameterCount, sampleSize),
    },
    hasBetterFit,
    tests,
    warnings,
  };
}
