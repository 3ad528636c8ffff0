import { formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { ImportSetting } from '../read-settings.ts';

/** A row that is not blank. Its cells are trimmed, and the last one is not blank. */
export interface SourceRow {
  readonly line: number;
  readonly cells: readonly string[];
  /** The number of blank leading columns of the file that `cells` omits. */
  readonly columnOffset?: number;
}

export interface SourceTable {
  readonly delimiter: string;
  /** The first rows, used for format detection. */
  readonly head: readonly SourceRow[];
  /** All rows, reparsed on each iteration so that a large table is never stored in memory. */
  readonly rows: Iterable<SourceRow>;
}

export const MAX_TABLE_ROW_COUNT = 2_000_000;
export const MAX_TABLE_CELL_COUNT = 40_000_000;

export const getCell = ({ cells }: SourceRow, columnIndex: number): string => cells[columnIndex] ?? '';

/** Converts an index into a row's `cells` to the one-based column number in the file. */
export const getColumnNumber = ({ columnOffset = 0 }: SourceRow, columnIndex: number): number =>
  columnOffset + columnIndex + 1;

interface ErrorDetails {
  readonly column?: number;
  readonly setting?: ImportSetting;
}

export function throwLineError({ line }: Pick<SourceRow, 'line'>, reason: string, details: ErrorDetails = {}): never {
  throw new InputError(reason, { line, ...details });
}

export function throwCellError(row: SourceRow, columnIndex: number, reason: string, setting?: ImportSetting): never {
  throwLineError(row, reason, { column: getColumnNumber(row, columnIndex), setting });
}

/** Quotes `cell` for an error message, truncated to 60 characters. */
export const quoteCell = (cell: string): string => `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;

/** Returns the index of `requestedColumn`, which is a heading or a 1-based column number, and the value of `setting`. */
export function resolveColumnIndex(
  requestedColumn: string,
  headings: readonly string[],
  columnCount: number,
  setting: ImportSetting,
): number {
  const headingIndex = headings.findIndex((heading) => heading.toLowerCase() === requestedColumn.trim().toLowerCase());
  const columnIndex = headingIndex < 0 && /^\d+$/.test(requestedColumn) ? Number(requestedColumn) - 1 : headingIndex;
  if (columnIndex >= 0 && columnIndex < columnCount) return columnIndex;
  const choices = [...headings.filter(Boolean).map(quoteCell), `a number from 1 to ${columnCount}`];
  throw new InputError(`There is no column ${quoteCell(requestedColumn)}. Give ${formatList(choices, 12, 'or')}.`, {
    setting,
  });
}
