/** The tables and sentences of a grammar's predictions on new data. */
import { formatPredictedForm } from '../../analysis/fit-summary.ts';
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { formatCount, formatInteger } from '../../text/format-text.ts';
import type { PredictedForm, PredictionReport, PredictionScore } from './model/prediction.ts';
import { formatLogLikelihood, formatSampleSize, createNumberColumn } from './format-numbers.ts';

/** An unobserved form below this probability would be displayed as 0.000. */
const MIN_DISPLAYED_PROBABILITY = 0.0005;
/** Forms are only omitted from a table that would have more rows than this. */
const MAX_UNFILTERED_FORM_COUNT = 100;

const SUBSET_LABELS: Record<PredictionScore['subset'], string> = {
  all: 'All',
  training: 'Also in training',
  new: 'Held out',
};

const createLogLikelihoodColumn = (
  title: string,
  getDivisor: (score: PredictionScore) => number,
): ColumnDefinition<PredictionScore> => ({
  title,
  kind: 'number',
  getValue: (score) => (score.logLikelihood === null ? -Infinity : score.logLikelihood / getDivisor(score)),
  formatText: (score) =>
    score.logLikelihood === null ? '−∞' : formatLogLikelihood(score.logLikelihood / getDivisor(score)),
});

export const PREDICTION_SCORE_COLUMNS: readonly ColumnDefinition<PredictionScore>[] = [
  { title: 'Inputs', getValue: ({ subset }) => SUBSET_LABELS[subset] },
  createNumberColumn('Count', ({ inputCount }) => inputCount, formatInteger),
  createNumberColumn('n', ({ sampleSize }) => sampleSize, formatSampleSize),
  createLogLikelihoodColumn('Log likelihood', () => 1),
  createLogLikelihoodColumn('Per datum', ({ sampleSize }) => sampleSize),
  createNumberColumn('r²', ({ rSquared }) => rSquared),
  createNumberColumn('Mean distance', ({ meanDistance }) => meanDistance),
];

export function buildPredictedFormColumns({ scores }: PredictionReport): ColumnDefinition<PredictedForm>[] {
  const dataColumns: ColumnDefinition<PredictedForm>[] = [
    createNumberColumn('Observed', ({ hasData, observed }) => (hasData ? observed : null)),
    createNumberColumn('Frequency', ({ hasData, frequency }) => (hasData ? frequency : null), formatSampleSize),
  ];
  return [
    { title: 'Input', kind: 'form', getValue: ({ input }) => input },
    { title: 'Form', kind: 'form', getValue: formatPredictedForm },
    createNumberColumn('Predicted', ({ predicted }) => predicted),
    ...(scores.length > 0 ? dataColumns : []),
  ];
}

export const listDisplayedForms = ({ forms }: PredictionReport): readonly PredictedForm[] =>
  forms.length <= MAX_UNFILTERED_FORM_COUNT
    ? forms
    : forms.filter(({ frequency, predicted }) => frequency > 0 || predicted >= MIN_DISPLAYED_PROBABILITY);

export const listPredictionNotes = ({ sampleCount, scores, warnings }: PredictionReport): string[] => [
  ...warnings,
  ...(sampleCount === null ? [] : [`Probabilities are estimated from ${formatCount(sampleCount, 'sample')}.`]),
  ...(scores.length === 0 ? ['These inputs have no data, so there is no log likelihood.'] : []),
];

export function buildPredictionReportBlocks(report: PredictionReport): Block[] {
  const displayedForms = listDisplayedForms(report);
  const omittedCount = report.forms.length - displayedForms.length;
  return [
    buildTable(`Predictions for ${report.languageName}`, buildPredictedFormColumns(report), displayedForms),
    ...(omittedCount > 0
      ? [
          `Omitted: ${formatCount(omittedCount, 'unobserved form')} below ${MIN_DISPLAYED_PROBABILITY}. The JSON output has them all.`,
        ]
      : []),
    ...(report.scores.length > 0 ? [buildTable('Fit to these data', PREDICTION_SCORE_COLUMNS, report.scores)] : []),
    ...listPredictionNotes(report),
  ];
}
