/** The contents of a tableau's cells. */
import type { TableauRow, InputTableau } from './tableau.ts';
import { formatCompact } from '../text/format-numbers.ts';

type TableauCellValue = string | number | boolean | undefined;

const MAX_STAR_COUNT = 6;

/** Formats a 0-based `rowIndex` as a to z, then aa, ab and so on. */
export const formatRowLetter = (rowIndex: number): string =>
  (rowIndex >= 26 ? formatRowLetter(Math.floor(rowIndex / 26) - 1) : '') + String.fromCharCode(97 + (rowIndex % 26));

/**
 * Returns the index in `order` of the first constraint on which the row differs from the winner, or -1 if there is
 * none.
 */
export const findFatalViolationIndex = ({ order, rows }: InputTableau, { violations }: TableauRow): number =>
  order.findIndex((constraintIndex) => violations[constraintIndex] !== rows[0].violations[constraintIndex]);

/**
 * Formats `violationCount` as `**!*`, where the fatal violation is the first after `nonFatalCount`. A count that is not
 * an integer from 0 to `MAX_STAR_COUNT` is formatted as a number.
 */
export function formatViolationMarks(violationCount: number, nonFatalCount?: number): string {
  const isShownAsStars = (value: number): boolean => Number.isInteger(value) && value >= 0 && value <= MAX_STAR_COUNT;
  if (!isShownAsStars(violationCount) || !isShownAsStars(nonFatalCount ?? 0))
    return formatCompact(violationCount) + (nonFatalCount === undefined ? '' : '!');
  return nonFatalCount === undefined
    ? '*'.repeat(violationCount)
    : `${'*'.repeat(nonFatalCount + 1)}!${'*'.repeat(violationCount - nonFatalCount - 1)}`;
}

/** Pater & Prickett's (4), with violations negative as there. The last row is the direction of each weight's update. */
export function buildUpdateRows({ observed, expected }: InputTableau): { title: string; values: number[] }[] {
  if (!observed || !expected) return [];
  return [
    { title: 'Observed', values: observed.map((mean) => -mean) },
    { title: 'Expected', values: expected.map((mean) => -mean) },
    { title: 'Observed − expected', values: observed.map((mean, constraintIndex) => expected[constraintIndex] - mean) },
  ];
}

/** Converts `tableau` to spreadsheet rows. */
export function buildSpreadsheetRows(tableau: InputTableau, weights?: readonly number[]): TableauCellValue[][] {
  const { input, constraints, order, rows } = tableau;
  const reorderByConstraint = <T>(values: readonly T[]): T[] => order.map((constraintIndex) => values[constraintIndex]);
  const buildSummaryRow = (title: string, values: readonly number[]): TableauCellValue[] => [
    title,
    '',
    '',
    '',
    ...reorderByConstraint(values),
  ];
  return [
    [
      input,
      'Form',
      'Wins',
      'Observed share',
      ...reorderByConstraint(constraints),
      'Harmony',
      'Probability',
      'Share of form',
    ],
    ...(weights ? [buildSummaryRow('Weight', weights)] : []),
    ...rows.map((row) => [
      row.parse,
      row.form,
      row.isWinner,
      row.observedProportion,
      ...reorderByConstraint(row.violations).map((violationCount) => (weights ? -violationCount : violationCount)),
      row.harmony,
      row.probability,
      row.parseProbability,
    ]),
    ...buildUpdateRows(tableau).map(({ title, values }) => buildSummaryRow(title, values)),
  ];
}
