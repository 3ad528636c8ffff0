/** The values of a table's first rows, from which the roles of its numeric columns are inferred. */
import { sumValues } from '../../numerics/vectors.ts';
import { isNumber } from '../table/numbers.ts';
import { HEAD_ROW_COUNT } from '../table/split-table.ts';
import { getCell, type SourceRow } from '../table/table.ts';
import { estimateCellValue, TOTALS_LABEL_PATTERN, WEIGHTS_LABEL_PATTERN } from './cell-values.ts';
import type { TableauHeader } from './header.ts';
import { findColumnIndex, type TableColumn } from './roles.ts';

export interface ColumnSample {
  /** The cells that are not blank. */
  readonly filledCells: readonly string[];
  /** One value for each candidate: 0 for a blank, and NaN for text. */
  readonly values: readonly number[];
  /** `values`, grouped by tableau. */
  readonly tableauValues: readonly (readonly number[])[];
  /** Whether the column has a cell in the row of weights. Undefined if there is no such row. */
  readonly hasWeight: boolean | undefined;
}

export type ColumnSampler = (column: Pick<TableColumn, 'index'>) => ColumnSample;

/** `columns` must already have the roles of the input, the candidate and the hidden parse. */
export function createColumnSampler(header: TableauHeader, columns: readonly TableColumn[]): ColumnSampler {
  const getLabel = (row: SourceRow, role: 'input' | 'candidate' | 'hidden'): string =>
    getCell(row, findColumnIndex(columns, role) ?? -1);
  const getCandidate = (row: SourceRow): string => getLabel(row, 'candidate') || getLabel(row, 'hidden');
  const firstRow = header.sampleRows.at(0);
  const firstLabel = firstRow ? getLabel(firstRow, 'input') + getCandidate(firstRow) : '';
  const isLabeledAsWeights = firstLabel === '' || WEIGHTS_LABEL_PATTERN.test(firstLabel);
  const weightRow = isLabeledAsWeights && firstRow?.cells.some(isNumber) ? firstRow : undefined;

  const rowsByInput = new Map<string, SourceRow[]>();
  const rows: SourceRow[] = [];
  let input = '';
  for (const row of header.sampleRows) {
    input = getLabel(row, 'input') || input;
    const candidate = getCandidate(row);
    const isRepeatedHeader = candidate === getCandidate(header.nameRow);
    if (row === weightRow || candidate === '' || isRepeatedHeader || TOTALS_LABEL_PATTERN.test(candidate)) continue;
    rowsByInput.getOrInsert(input, []).push(row);
    rows.push(row);
  }
  // The last tableau of a long file may continue below the sample.
  if (header.sampleRows.length > HEAD_ROW_COUNT / 2 && rowsByInput.size > 1) rowsByInput.delete(input);

  const sampleCache = new Map<number, ColumnSample>();
  return ({ index }) =>
    sampleCache.getOrInsertComputed(index, () => {
      const getValue = (row: SourceRow): number => estimateCellValue(getCell(row, index));
      return {
        filledCells: rows.map((row) => getCell(row, index)).filter(Boolean),
        values: rows.map(getValue),
        tableauValues: Array.from(rowsByInput.values(), (tableauRows) => tableauRows.map(getValue)),
        hasWeight: weightRow && isNumber(getCell(weightRow, index)),
      };
    });
}

export const isTextColumn = ({ filledCells, values }: ColumnSample): boolean =>
  2 * values.filter(Number.isNaN).length > filledCells.length;

export const hasFractions = ({ values }: ColumnSample): boolean => values.some((value) => Math.abs(value % 1) > 0);

/** A constraint is seldom violated this often by one candidate. */
const MAX_TYPICAL_VIOLATION_COUNT = 20;

export const hasLargeValues = ({ values }: ColumnSample): boolean =>
  values.some((value) => value > MAX_TYPICAL_VIOLATION_COUNT);

/** Whether the values of each tableau with data sum to 1 or to 100, up to rounding, and are not only 0 and 1. */
export const isDistribution = (sample: ColumnSample): boolean =>
  (hasFractions(sample) || hasLargeValues(sample)) &&
  sample.values.every((value) => value >= 0) &&
  sample.tableauValues.some((values) => values.length > 1) &&
  [1, 100].some((total) =>
    sample.tableauValues.every(
      (values) =>
        !values.some(Boolean) || Math.abs(sumValues(values) / total - 1) <= Math.min(0.2, 0.006 * values.length),
    ),
  );

/** Whether each tableau has one positive value, which is on all its rows or, with the others blank, on its first. */
export function isConstantInTableaux({ filledCells, values, tableauValues }: ColumnSample): boolean {
  const hasExplicitZero = filledCells.length > values.filter(Boolean).length;
  return (
    !hasExplicitZero &&
    tableauValues.some((group) => group.length > 1) &&
    tableauValues.every((group) => group[0] > 0 && group.every((value) => value === group[0] || value === 0))
  );
}

/** Whether two columns give each candidate the same share of its tableau, up to rounding. */
export const isProportional = (first: ColumnSample, second: ColumnSample): boolean =>
  first.tableauValues.some((values) => values.length > 1 && values.some(Boolean)) &&
  first.tableauValues.every((values, tableauIndex) => {
    const otherValues = second.tableauValues[tableauIndex];
    const [total, otherTotal] = [sumValues(values) || 1, sumValues(otherValues) || 1];
    return values.every((value, index) => Math.abs(value / total - otherValues[index] / otherTotal) <= 0.01);
  });
