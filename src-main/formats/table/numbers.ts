import type { ImportSetting, ReadSettings } from '../read-settings.ts';
import { getCell, quoteCell, throwCellError, type SourceRow, type SourceTable } from './table.ts';

type DecimalMark = NonNullable<ReadSettings['decimalMark']>;

const NUMBER_PATTERNS: Readonly<Record<DecimalMark, RegExp>> = {
  point: /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  comma: /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?|,\d+)(?:e[-+]?\d+)?$/i,
};
/** Most real-valued cells. The point cannot be a thousands separator, since no group of exactly three digits follows. */
const PLAIN_DECIMAL_PATTERN = /^-?\d+\.(?:\d\d?|\d{4,})$/;
const MAX_ABSOLUTE_VALUE = 1e15;

function parseNumber(decimalMark: DecimalMark, cell: string): number | undefined {
  if (PLAIN_DECIMAL_PATTERN.test(cell)) return decimalMark === 'point' ? Number(cell) + 0 : undefined;
  if (cell.endsWith('%')) {
    const percentage =
      cell.endsWith('%%') || cell.length > 40 ? undefined : parseNumber(decimalMark, cell.slice(0, -1).trim());
    return percentage === undefined ? undefined : Number((percentage / 100).toPrecision(15));
  }
  const normalizedCell = cell.replace(/^[−–]/, '-').replace(/\s/g, ' ').replaceAll('’', "'");
  if (!NUMBER_PATTERNS[decimalMark].test(normalizedCell)) return undefined;
  return (
    Number(
      decimalMark === 'point'
        ? normalizedCell.replace(/[,' ]/g, '')
        : normalizedCell.replace(/[.' ]/g, '').replace(',', '.'),
    ) + 0
  );
}

/** Parses `cell` with either decimal mark, for detection only. `NumberReader` resolves ambiguous numbers. */
export const estimateNumber = (cell: string): number | undefined =>
  /^[-+−–.,\d]/.test(cell) ? (parseNumber('point', cell) ?? parseNumber('comma', cell)) : undefined;

export const isNumber = (cell: string): boolean => estimateNumber(cell) !== undefined;

/** Formats `value` so that its point cannot be a thousands separator: 1.234 becomes "1.2340". */
export const formatUnambiguousNumber = (value: number): string =>
  String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, '$&0');

/** Returns the decimal marks of the unambiguous numbers in `rows`, ignoring `textColumns`. */
function collectDecimalMarks(
  rows: Iterable<SourceRow>,
  textColumns: readonly (number | undefined)[],
): Set<DecimalMark> {
  const decimalMarks = new Set<DecimalMark>();
  for (const { cells } of rows) {
    for (let columnIndex = 0; columnIndex < cells.length; columnIndex++) {
      const cell = cells[columnIndex];
      if (cell.length < 2 || textColumns.includes(columnIndex) || !/^[-+−]?[\d.,]/.test(cell)) continue;
      const [pointValue, commaValue] = [parseNumber('point', cell), parseNumber('comma', cell)];
      if ((pointValue === undefined) !== (commaValue === undefined))
        decimalMarks.add(pointValue === undefined ? 'comma' : 'point');
    }
  }
  return decimalMarks;
}

/** Parses a cell of `row` as a number. `description` names the cell in an error message, as in "the frequency". `textSetting` is the setting that resolves the error for a cell of text. */
export type NumberReader = (
  row: SourceRow,
  columnIndex: number,
  description: string,
  textSetting?: ImportSetting,
) => number;

/**
 * Without `requestedMark`, the reader infers the decimal mark of an ambiguous number such as 1,234 from the other
 * numbers in `table`, ignoring `textColumns`, and throws if it cannot. The values of `smallValueColumns`, such as
 * violations, are not in the thousands, so that a point in them is a decimal mark by default.
 */
export function createNumberReader(
  table: Omit<SourceTable, 'head'>,
  requestedMark: DecimalMark | undefined,
  textColumns: readonly (number | undefined)[],
  smallValueColumns: readonly number[] = [],
): NumberReader {
  let decimalMarks: Set<DecimalMark> | undefined;
  const inferDecimalMark = (cell: string, columnIndex: number): DecimalMark | undefined => {
    decimalMarks ??= collectDecimalMarks(table.rows, textColumns);
    if (decimalMarks.size === 1) return [...decimalMarks][0];
    // Semicolon delimiters come from locales in which the point in 1.234 is a thousands separator.
    const isPointDefault = table.delimiter !== ';' && smallValueColumns.includes(columnIndex);
    return decimalMarks.size === 0 && cell.includes('.') && isPointDefault ? 'point' : undefined;
  };
  const valueCache = new Map<string, number>();
  return (row, columnIndex, description, textSetting) => {
    const cell = getCell(row, columnIndex);
    const cachedValue = valueCache.get(cell);
    if (cachedValue !== undefined) return cachedValue;
    const values = { point: parseNumber('point', cell), comma: parseNumber('comma', cell) };
    const isAmbiguous = values.point !== undefined && values.comma !== undefined && values.point !== values.comma;
    const decimalMark =
      requestedMark ??
      (isAmbiguous ? inferDecimalMark(cell, columnIndex) : values.point === undefined ? 'comma' : 'point');
    if (!decimalMark) {
      const possibleValues = `${values.point ?? ''} or ${values.comma ?? ''}`;
      throwCellError(
        row,
        columnIndex,
        `${quoteCell(cell)}, ${description}, could be ${possibleValues}. Specify whether the decimal mark is a point or a comma.`,
        'decimalMark',
      );
    }
    const value =
      values[decimalMark] ??
      throwCellError(row, columnIndex, `${quoteCell(cell)}, ${description}, is not a number.`, textSetting);
    if (Math.abs(value) > MAX_ABSOLUTE_VALUE)
      throwCellError(row, columnIndex, `${quoteCell(cell)}, ${description}, is too large. The limit is 1e15.`);
    if (valueCache.size < 10_000 && (!isAmbiguous || decimalMarks?.size !== 0)) valueCache.set(cell, value);
    return value;
  };
}
