/** The tables and sentences of a run's fit and its predictions of its own data. */
import { formatPredictedForm } from '../../analysis/fit-summary.ts';
import type { FormPrediction } from '../../learners/distribution/output-distribution.ts';
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { formatInteger } from '../../text/format-text.ts';
import type { FitReport } from './model/fit-report.ts';
import { formatStatistic, formatLogLikelihood, formatSampleSize, createNumberColumn } from './format-numbers.ts';

const MAX_PREDICTION_COUNT = 12;

export type FitMeasure = readonly [
  name: string,
  value: number | null,
  meaning: string,
  formatValue: (value: number) => string,
];

export const listFitMeasures = (fit: FitReport): FitMeasure[] => [
  ['Log likelihood', fit.logLikelihood, 'Of the data alone', formatLogLikelihood],
  ['Penalty', fit.penalty, fit.hasPrior ? 'From the prior' : 'There is no prior', formatLogLikelihood],
  ['Objective', fit.objective, 'Penalty − log likelihood', formatLogLikelihood],
  ['k', fit.parameterCount, 'Constraints', formatInteger],
  ['n', fit.sampleSize, 'Summed frequency', formatSampleSize],
  ['AIC', fit.aic, '2k − 2 log likelihood', formatStatistic],
  ['AICc', fit.aicc, fit.aicc === null ? 'Requires n > k + 1' : 'AIC, corrected for small samples', formatStatistic],
  ['BIC', fit.bic, 'k ln n − 2 log likelihood', formatStatistic],
];

export const FIT_MEASURE_COLUMNS = {
  name: { title: 'Measure', getValue: ([name]) => name },
  value: createNumberColumn<FitMeasure>(
    'Value',
    ([, value]) => value,
    (value, [, , , formatValue]) => formatValue(value),
  ),
  meaning: { title: 'Meaning', getValue: ([, , meaning]) => meaning },
} satisfies Record<string, ColumnDefinition<FitMeasure>>;

export const PREDICTION_COLUMNS: readonly ColumnDefinition<FormPrediction>[] = [
  { title: 'Input', kind: 'form', getValue: ({ input }) => input },
  { title: 'Form', kind: 'form', getValue: formatPredictedForm },
  createNumberColumn('Frequency', ({ frequency }) => frequency, formatSampleSize),
  createNumberColumn('Observed', ({ observed }) => observed),
  createNumberColumn('Predicted', ({ predicted }) => predicted),
];

export const formatRSquared = ({ rSquared }: FitReport): string | undefined =>
  rSquared === null ? undefined : `r² = ${formatStatistic(rSquared)}`;

/** Lists at most `MAX_PREDICTION_COUNT` predictions: those with the largest absolute error. */
export function buildPredictionBlocks(fit: FitReport): Block[] {
  const { predictions } = fit;
  const computeAbsoluteError = ({ observed, predicted }: FormPrediction): number => Math.abs(observed - predicted);
  const caption = ['Predicted against observed', formatRSquared(fit)].filter(Boolean).join(', ');
  if (predictions.length <= MAX_PREDICTION_COUNT) return [buildTable(caption, PREDICTION_COLUMNS, predictions)];
  const sortedPredictions = predictions.toSorted((a, b) => computeAbsoluteError(b) - computeAbsoluteError(a));
  return [
    buildTable(caption, PREDICTION_COLUMNS, sortedPredictions.slice(0, MAX_PREDICTION_COUNT)),
    `These have the largest errors of ${formatInteger(predictions.length)} predictions. The JSON output has them all.`,
  ];
}
