/** The table and sentences that compare two runs as models. */
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { formatDecimal } from '../../text/format-numbers.ts';
import { formatCount, formatInteger, formatList } from '../../text/format-text.ts';
import type { LikelihoodRatioTest, ModelComparison, ModelScore } from './model/model-comparison.ts';
import { formatLogLikelihood, formatSampleSize, formatPValue, createNumberColumn } from './format-numbers.ts';

export const DIFFERENT_DATA_NOTE =
  'These runs differ in their inputs, forms or frequencies, so their likelihoods, AIC and BIC are not comparable.';

export const MODEL_SCORE_COLUMNS: readonly ColumnDefinition<ModelScore>[] = [
  { title: 'Run', getValue: ({ label }) => label },
  createNumberColumn('k', ({ parameterCount }) => parameterCount, formatInteger),
  createNumberColumn('Log likelihood', ({ logLikelihood }) => logLikelihood, formatLogLikelihood),
  createNumberColumn('AIC', ({ aic }) => aic),
  createNumberColumn('AICc', ({ aicc }) => aicc),
  createNumberColumn('BIC', ({ bic }) => bic),
  createNumberColumn('Refitted log lik.', ({ refittedLogLikelihood }) => refittedLogLikelihood, formatLogLikelihood),
];

function describeCriteria({ scores: [first, second], sampleSize }: ModelComparison): string {
  const describeCriterion = (name: string, difference: number): string => {
    const differenceText = formatDecimal(Math.abs(difference), 2);
    return Number(differenceText) === 0
      ? `${name} is equal`
      : `${name} favors ${(difference < 0 ? first : second).label} by ${differenceText}`;
  };
  return `At the archived weights, with n = ${formatSampleSize(sampleSize)}, ${describeCriterion('AIC', first.aic - second.aic)} and ${describeCriterion('BIC', first.bic - second.bic)}.`;
}

function describeTest(test: LikelihoodRatioTest): string {
  const formatEquation = (p: number): string => `p = ${formatPValue(p)}`.replace('= <', '< ');
  const boundaryText = test.boundaryP === null ? '' : ` (${formatEquation(test.boundaryP)} for w ≥ 0)`;
  return (
    `Run ${test.fullLabel} adds ${formatList(test.addedConstraints, 5)}. Likelihood-ratio test, with both refitted by likelihood alone: ` +
    `χ² = ${formatDecimal(test.chiSquared, 3)} on ${formatCount(test.degreesOfFreedom, 'degree')} of freedom, ${formatEquation(test.p)}${boundaryText}.`
  );
}

export const listComparisonFindings = (comparison: ModelComparison): string[] => [
  describeCriteria(comparison),
  ...(comparison.test ? [describeTest(comparison.test)] : []),
];

export const buildModelComparisonBlocks = (comparison: ModelComparison | null): Block[] =>
  comparison
    ? [
        buildTable('Model comparison', MODEL_SCORE_COLUMNS, comparison.scores),
        [...listComparisonFindings(comparison), ...comparison.warnings].join('\n'),
      ]
    : [DIFFERENT_DATA_NOTE];
