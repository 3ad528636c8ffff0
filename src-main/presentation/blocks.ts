/**
 * The one model of a worded result: paragraphs and tables of plain text. A tableau is a table with a column layout.
 * terminal.ts, csv.ts, html.ts, latex/ and the window's `Blocks` render it, and do all escaping.
 */
import { sumValues } from '../numerics/vectors.ts';
import { formatDecimal } from '../text/format-numbers.ts';
import { formatInteger } from '../text/format-text.ts';

export type CellValue = string | number | boolean | null | undefined;

/** A screen of the window, with its route parameters. Other writers ignore links. */
export type CellLink = { readonly screen: string } & Readonly<Record<string, unknown>>;

/** Selects the typeface, and right alignment for numbers. */
export type CellKind = 'number' | 'form' | 'constraint' | 'code';

export interface BlockCell {
  readonly text: string;
  /** The exported value, at full precision. Defaults to `text`; null exports an empty cell. */
  readonly value?: CellValue;
  readonly kind?: CellKind;
  readonly link?: CellLink;
  readonly isShaded?: boolean;
}

export type BlockRow = readonly (BlockCell | string)[];

export interface ColumnLayout {
  readonly align: 'left' | 'center' | 'right';
  /** The style of the column's left border, in HTML and LaTeX. */
  readonly rule: 'none' | 'solid' | 'dashed' | 'double';
}

export interface TableBlock {
  /** Empty if the table has none. */
  readonly caption: string;
  readonly columns: readonly ColumnLayout[];
  readonly head: readonly BlockRow[];
  readonly body: readonly BlockRow[];
}

/** A paragraph or a table. */
export type Block = string | TableBlock;

export interface BlockDocument {
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** How one column of a table derives from a `Row`. */
export interface ColumnDefinition<Row> {
  readonly title: string;
  readonly getValue: (row: Row) => CellValue;
  /** The displayed text, if it is not the value's own. */
  readonly formatText?: (row: Row) => string;
  readonly getLink?: (row: Row) => CellLink | undefined;
  readonly kind?: CellKind;
  /** The number of decimal places displayed. The exported value has full precision. */
  readonly digits?: number;
}

export const toBlockCell = (cell: BlockCell | string): BlockCell => (typeof cell === 'string' ? { text: cell } : cell);

export function buildCell<Row>(
  { getValue, formatText, getLink, kind, digits }: ColumnDefinition<Row>,
  row: Row,
): BlockCell {
  const value = getValue(row) ?? null;
  const text =
    formatText?.(row) ??
    (typeof value === 'number' && digits !== undefined ? formatDecimal(value, digits) : String(value ?? '–'));
  return { text, value, kind, link: getLink?.(row) };
}

export const buildTable = <Row>(
  caption: string,
  columns: readonly ColumnDefinition<Row>[],
  rows: readonly Row[],
): TableBlock => ({
  caption,
  columns: columns.map(({ kind }) => createColumn(kind === 'number' ? 'right' : 'left')),
  head: [columns.map(({ title }) => title)],
  body: rows.map((row) => columns.map((column) => buildCell(column, row))),
});

/** The maximum total length, in characters, of the constraint names that fit horizontally across a page. */
const MAX_HORIZONTAL_HEADER_LENGTH = 48;

export function isRowTooWide(row: BlockRow): boolean {
  const constraintCells = row.map(toBlockCell).filter(({ kind }) => kind === 'constraint');
  return (
    constraintCells.length > 1 &&
    sumValues(constraintCells.map(({ text }) => text.length + 2)) > MAX_HORIZONTAL_HEADER_LENGTH
  );
}

export const createColumn = (align: ColumnLayout['align'], rule: ColumnLayout['rule'] = 'solid'): ColumnLayout => ({
  align,
  rule,
});

export const createCountColumn = <Row>(title: string, getCount: (row: Row) => number): ColumnDefinition<Row> => ({
  title,
  getValue: getCount,
  formatText: (row) => formatInteger(getCount(row)),
  kind: 'number',
});

export const createConstraintCell = (text: string): BlockCell => ({ text, kind: 'constraint' });
