import { getMaxEntObjective } from '../../../grammar/maxent/fit.ts';
import { Random } from '../../../numerics/random.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { generateFolds, type HoldOutUnit } from './folds.ts';
import { generateInitialWeights, hasCounts, computeLogLikelihood, refitModel, type StatisticalModel } from './model.ts';
import type { crossValidationSettings, SeededSettings } from './settings.ts';

export interface SigmaScore {
  readonly sigma: number;
  /** The log likelihood of each fold, under weights fitted to the other folds. */
  readonly foldLogLikelihoods: readonly number[];
  readonly mean: number;
  readonly standardError: number;
  /** The mean log likelihood per held-out datum, and per training datum. */
  readonly heldOutPerDatum: number;
  readonly trainingPerDatum: number;
}

export interface CrossValidation {
  readonly foldCount: number;
  readonly holdOut: HoldOutUnit;
  readonly seed: number;
  /** By ascending σ. */
  readonly scores: readonly SigmaScore[];
  /** The σ that predicts held-out data best. */
  readonly bestSigma: number;
}

/**
 * Every σ uses the same folds and initial weights. The run's own weights are not used as initial weights: they were
 * fitted to the held-out data, and would leak its hidden structure.
 */
export function runCrossValidation(
  { problem, settings }: StatisticalModel,
  options: SeededSettings<typeof crossValidationSettings>,
): CrossValidation {
  const { folds: foldCount, seed, restarts, holdOut = hasCounts(problem) ? 'tokens' : 'inputs' } = options;
  const sigmas = [...new Set(options.sigmas.map(Number))].sort((a, b) => a - b);
  const initialWeights = generateInitialWeights(problem, restarts, new Random(seed + 1));
  const fits = Array.from(generateFolds(problem, foldCount, holdOut, new Random(seed)), ({ training, heldOut }) =>
    sigmas.map((sigma) => {
      const { weights, logLikelihood } = refitModel(
        { problem: training, settings: { ...settings, sigma } },
        initialWeights,
      );
      return { trainingLogLikelihood: logLikelihood, heldOutLogLikelihood: computeLogLikelihood(heldOut, weights) };
    }),
  );
  const { totalFrequency } = getMaxEntObjective(problem);
  const scores = sigmas.map((sigma, sigmaIndex): SigmaScore => {
    const foldLogLikelihoods = fits.map((foldFits) => foldFits[sigmaIndex].heldOutLogLikelihood);
    const mean = sumValues(foldLogLikelihoods) / foldCount;
    return {
      sigma,
      foldLogLikelihoods,
      mean,
      standardError: Math.sqrt(
        sumValues(foldLogLikelihoods.map((score) => (score - mean) ** 2)) / (foldCount - 1) / foldCount,
      ),
      heldOutPerDatum: sumValues(foldLogLikelihoods) / totalFrequency,
      trainingPerDatum:
        sumValues(fits.map((foldFits) => foldFits[sigmaIndex].trainingLogLikelihood)) /
        (totalFrequency * (foldCount - 1)),
    };
  });
  const bestSigma = scores.reduce((bestScore, score) => (score.mean > bestScore.mean ? score : bestScore)).sigma;
  return { foldCount, holdOut, seed, scores, bestSigma };
}
