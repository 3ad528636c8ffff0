/** The number formats and numeric columns that the statistics' tables share. */
import type { ColumnDefinition } from '../../presentation/blocks.ts';
import { formatDecimal } from '../../text/format-numbers.ts';
import { formatInteger } from '../../text/format-text.ts';

const LOG_LIKELIHOOD_DIGITS = 4;

export const formatStatistic = (value: number, fractionDigits = 3): string => formatDecimal(value, fractionDigits);

export const formatLogLikelihood = (value: number): string => formatStatistic(value, LOG_LIKELIHOOD_DIGITS);
export const formatSampleSize = (value: number): string =>
  Number.isInteger(value) ? formatInteger(value) : formatStatistic(value);
export const formatPValue = (pValue: number): string => (pValue < 0.0001 ? '<0.0001' : pValue.toFixed(4));

export const createNumberColumn = <Row>(
  title: string,
  getValue: (row: Row) => number | null | undefined,
  formatValue: (value: number, row: Row) => string = (value) => formatStatistic(value),
): ColumnDefinition<Row> => ({
  title,
  kind: 'number',
  getValue,
  formatText: (row) => {
    const value = getValue(row);
    return typeof value === 'number' ? formatValue(value, row) : '–';
  },
});
