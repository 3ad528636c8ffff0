import { SUCCESS_MARGIN } from '../../grammar/maxent/fit.ts';
import { computeDotProduct, sumValues } from '../../numerics/vectors.ts';
import type { FormPrediction, OutputDistribution } from './predictions.ts';

/** How well an output distribution fits the inputs that have data. */
export interface DistributionFit {
  /** The number of samples behind the probabilities, or null if they are exact. */
  readonly sampleCount: number | null;
  /** Σ frequency · log(probability). Null for −∞, that is, if `unproducedFormCount` is above 0. */
  readonly logLikelihood: number | null;
  /** Null if there are only two forms, or if the predicted or the observed values have zero variance. */
  readonly rSquared: number | null;
  /** The mean of |predicted − observed| over the forms. */
  readonly meanAbsoluteError: number;
  /** The forms with the largest |predicted − observed|, in descending order. */
  readonly largestErrors: readonly FormPrediction[];
  /** The number of observed forms with probability 0, and the first few of them. */
  readonly unproducedFormCount: number;
  readonly unproducedForms: readonly FormPrediction[];
}

const MAX_LISTED_FORM_COUNT = 5;

const computeAbsoluteError = ({ observed, predicted }: FormPrediction): number => Math.abs(predicted - observed);

const isUnproduced = ({ frequency, predicted }: FormPrediction): boolean => frequency > 0 && predicted === 0;

const hasData = (forms: readonly FormPrediction[]): boolean => forms.some(({ frequency }) => frequency > 0);

/**
 * The criterion for variable data, applied to the `forms` of one input. Every observed form has a probability above 0
 * and within SUCCESS_MARGIN of its observed proportion, and the unobserved forms together have less than that margin.
 * Returns true for an input without data.
 */
export function isInputMatched(forms: readonly FormPrediction[]): boolean {
  if (!hasData(forms)) return true;
  const observedForms = forms.filter(({ frequency }) => frequency > 0);
  return (
    observedForms.every((form) => !isUnproduced(form) && computeAbsoluteError(form) < SUCCESS_MARGIN) &&
    1 - sumValues(observedForms.map(({ predicted }) => predicted)) < SUCCESS_MARGIN
  );
}

export const findUnmatchedInputs = ({ predictions }: OutputDistribution): string[] =>
  predictions.filter((forms) => !isInputMatched(forms)).map(([{ input }]) => input);

/** Lists the forms of the inputs that have data. */
export const listFittedForms = ({ predictions }: OutputDistribution): FormPrediction[] =>
  predictions.filter(hasData).flat();

/** With two forms, r² is 1 whatever the probabilities. */
const MIN_CORRELATED_FORM_COUNT = 3;

/**
 * Computes the squared correlation of `predicted` with `observed`. Returns null if either has zero variance, or if
 * there are fewer than `MIN_CORRELATED_FORM_COUNT` forms.
 */
export function computeRSquared(forms: readonly FormPrediction[]): number | null {
  if (forms.length < MIN_CORRELATED_FORM_COUNT) return null;
  const [x, y] = (['observed', 'predicted'] as const).map((field) => {
    const mean = sumValues(forms.map((form) => form[field])) / forms.length;
    return Float64Array.from(forms, (form) => form[field] - mean);
  });
  const [xx, yy] = [computeDotProduct(x, x), computeDotProduct(y, y)];
  return Math.min(xx, yy) < 1e-20 ? null : Math.min(1, computeDotProduct(x, y) ** 2 / (xx * yy));
}

export function computeDistributionFit(distribution: OutputDistribution): DistributionFit {
  const forms = listFittedForms(distribution);
  const unproducedForms = forms.filter(isUnproduced);
  const logLikelihoodTerms = forms.map(({ frequency, predicted }) =>
    frequency > 0 ? frequency * Math.log(predicted) : 0,
  );
  return {
    sampleCount: distribution.sampleCount,
    logLikelihood: unproducedForms.length > 0 ? null : sumValues(logLikelihoodTerms),
    rSquared: computeRSquared(forms),
    meanAbsoluteError: sumValues(forms.map(computeAbsoluteError)) / Math.max(1, forms.length),
    largestErrors: forms
      .toSorted((a, b) => computeAbsoluteError(b) - computeAbsoluteError(a))
      .slice(0, MAX_LISTED_FORM_COUNT),
    unproducedFormCount: unproducedForms.length,
    unproducedForms: unproducedForms.slice(0, MAX_LISTED_FORM_COUNT),
  };
}
