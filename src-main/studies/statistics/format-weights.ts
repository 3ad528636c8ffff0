/** The tables and sentences of a run's weights and the tests of its constraints. */
import type { ColumnDefinition } from '../../presentation/blocks.ts';
import { formatSigned } from '../../text/format-numbers.ts';
import { formatList } from '../../text/format-text.ts';
import type { DropTest, DropTests } from './model/drop-tests.ts';
import type { FitReport, WeightEstimate } from './model/fit-report.ts';
import type { NonIdentifiability } from './model/identifiability.ts';
import { formatLogLikelihood, formatPValue, createNumberColumn } from './format-numbers.ts';

const formatCriterionDelta = (delta: number): string => formatSigned(delta, 2);

export interface ConstraintStatistics extends WeightEstimate {
  readonly test?: DropTest;
  /** The weight in the full model that the tests fitted. */
  readonly refittedWeight?: number;
}

/** Returns one row for each constraint, by descending weight. */
export const listConstraintStatistics = ({
  fit,
  dropTests,
}: {
  fit: FitReport;
  dropTests?: DropTests;
}): ConstraintStatistics[] =>
  fit.estimates
    .map((estimate, constraintIndex) => ({
      ...estimate,
      test: dropTests?.tests[constraintIndex],
      refittedWeight: dropTests?.fullFit.weights[constraintIndex],
    }))
    .sort((a, b) => b.weight - a.weight);

function describeNonIdentifiability(nonIdentifiability: NonIdentifiability): string {
  if (nonIdentifiability.kind === 'idle') return 'No effect';
  if (nonIdentifiability.kind === 'confounded') return `Trades off with ${formatList(nonIdentifiability.partners, 3)}`;
  return nonIdentifiability.direction > 0 ? 'No upper limit' : 'No lower limit';
}

export const WEIGHT_COLUMNS = {
  constraint: { title: 'Constraint', kind: 'constraint', getValue: ({ constraint }) => constraint },
  weight: createNumberColumn<ConstraintStatistics>('Weight', ({ weight }) => weight),
  standardError: createNumberColumn<ConstraintStatistics>('Std. error', ({ standardError }) => standardError),
  identifiability: {
    title: 'Fixed by the data',
    getValue: ({ nonIdentifiability }: Pick<WeightEstimate, 'nonIdentifiability'>) =>
      nonIdentifiability ? describeNonIdentifiability(nonIdentifiability) : 'Yes',
  },
} satisfies Record<string, ColumnDefinition<ConstraintStatistics>>;

export const P_VALUE_COLUMN = createNumberColumn<ConstraintStatistics>('p', ({ test }) => test?.p, formatPValue);
export const BOUNDARY_P_VALUE_COLUMN = createNumberColumn<ConstraintStatistics>(
  'p, w ≥ 0',
  ({ test }) => test?.boundaryP,
  formatPValue,
);

const hasBoundaryTest = (dropTests: DropTests): boolean => dropTests.tests[0].boundaryP !== null;

export function buildDropTestColumns(dropTests: DropTests): ColumnDefinition<ConstraintStatistics>[] {
  const createColumn = createNumberColumn<ConstraintStatistics>;
  const createDeltaColumn = (title: string, criterion: 'aic' | 'bic'): ColumnDefinition<ConstraintStatistics> =>
    createColumn(title, ({ test }) => test && test[criterion] - dropTests.fullFit[criterion], formatCriterionDelta);
  return [
    ...(dropTests.hasBetterFit ? [createColumn('In the better fit', ({ refittedWeight }) => refittedWeight)] : []),
    createColumn('Log lik. without', ({ test }) => test?.logLikelihood, formatLogLikelihood),
    createColumn('χ²', ({ test }) => test?.chiSquared),
    P_VALUE_COLUMN,
    ...(hasBoundaryTest(dropTests) ? [BOUNDARY_P_VALUE_COLUMN] : []),
    createDeltaColumn('ΔAIC', 'aic'),
    createDeltaColumn('ΔBIC', 'bic'),
  ];
}

/** Returns an empty array if every weight is identifiable. */
export function listIdentifiabilityNotes({ estimates, hasPrior }: FitReport): string[] {
  const nonIdentifiableCount = estimates.filter(({ nonIdentifiability }) => nonIdentifiability).length;
  if (nonIdentifiableCount === 0) return [];
  const weightsText =
    nonIdentifiableCount < estimates.length
      ? `${nonIdentifiableCount} of the ${estimates.length} weights`
      : 'any of the weights';
  const source = hasPrior ? 'the prior' : 'the initial weights and the termination point';
  return [`The data do not fix ${weightsText}: other values fit as well, and these reflect ${source}.`];
}

export function listDropTestNotes(dropTests: DropTests): string[] {
  const boundaryText = hasBoundaryTest(dropTests) ? ' The second p accounts for the lower bound of 0 on weights.' : '';
  return [
    ...dropTests.warnings,
    `A small p, or a positive ΔAIC or ΔBIC, favors keeping the constraint.${boundaryText}`,
  ];
}
