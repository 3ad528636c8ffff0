/** The summary of a grammar's fit to variable data. */
import { SUCCESS_MARGIN } from '../grammar/maxent/fit.ts';
import { computeDistributionFit, type DistributionFit } from '../learners/distribution/distribution-fit.ts';
import type { FormPrediction, OutputDistribution } from '../learners/distribution/output-distribution.ts';
import { formatDecimal } from '../text/format-numbers.ts';
import { formatCount, formatInteger } from '../text/format-text.ts';
import type { InputEvaluation } from './tableau.ts';

export const getEvaluatedDistribution = (evaluations: readonly InputEvaluation[]): OutputDistribution => ({
  sampleCount: evaluations.at(0)?.sampleCount ?? null,
  predictions: evaluations.map(({ predictions = [] }) => predictions),
});

export const formatPredictedForm = ({ form }: FormPrediction): string => form ?? 'any other form';

const formatMapping = (prediction: FormPrediction): string =>
  `${prediction.input} → ${formatPredictedForm(prediction)}`;

function describeStatistics({ logLikelihood, rSquared, meanAbsoluteError }: DistributionFit): string {
  const statistics = [
    `Log likelihood ${logLikelihood === null ? '−∞' : formatDecimal(logLikelihood)}`,
    ...(rSquared === null ? [] : [`r² = ${formatDecimal(rSquared, 3)}`]),
    `mean error ${formatDecimal(meanAbsoluteError, 3)}`,
  ];
  return `${statistics.join(', ')}.`;
}

function describeLargestError({ largestErrors: [prediction] }: DistributionFit): string {
  const [predicted, observed] = [prediction.predicted, prediction.observed].map((value) => formatDecimal(value));
  return predicted === observed
    ? ''
    : `The largest error is ${formatMapping(prediction)}: predicted ${predicted}, observed ${observed}.`;
}

function describeUnproducedForms({ unproducedFormCount, unproducedForms, sampleCount }: DistributionFit): string {
  if (unproducedFormCount === 0) return '';
  const subject =
    unproducedFormCount === 1
      ? `The observed ${formatMapping(unproducedForms[0])} is`
      : `${formatInteger(unproducedFormCount)} observed forms, such as ${formatMapping(unproducedForms[0])}, are`;
  return `${subject} never produced${sampleCount === null ? '' : ` in ${formatCount(sampleCount, 'sample')}`}.`;
}

/** Gives the fit statistics, the largest error, and the number of inputs that fail `isInputMatched`. */
export function describeDistributionFit(fit: DistributionFit, unmatchedCount: number, inputCount: number): string {
  const matchText =
    unmatchedCount === 0
      ? `Every input is matched to within ${SUCCESS_MARGIN}.`
      : `${formatInteger(unmatchedCount)} of ${formatCount(inputCount, 'input')} ${unmatchedCount === 1 ? 'is' : 'are'} not matched to within ${SUCCESS_MARGIN}.`;
  return [describeStatistics(fit), describeLargestError(fit), describeUnproducedForms(fit), matchText]
    .filter(Boolean)
    .join(' ');
}

export const describeFit = (evaluations: readonly InputEvaluation[]): string =>
  describeDistributionFit(
    computeDistributionFit(getEvaluatedDistribution(evaluations)),
    evaluations.filter(({ isCorrect }) => !isCorrect).length,
    evaluations.filter(({ observed }) => observed.length > 0).length,
  );
