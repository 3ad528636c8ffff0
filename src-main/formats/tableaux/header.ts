/** Finds the header of a table with one row per candidate. */
import { isNumber } from '../table/numbers.ts';
import { getCell, type SourceRow } from '../table/table.ts';
import { isTextCell, WEIGHTS_LABEL_PATTERN } from './cell-values.ts';
import { COUNT_HEADING_KINDS, hasHeadingKind } from './headings.ts';

export interface TableauHeader {
  readonly nameRow: SourceRow;
  readonly abbreviationRow?: SourceRow;
  /** The first rows below the header. */
  readonly sampleRows: readonly SourceRow[];
  /** Whether the input and the candidate have no known headings, and so are the first two columns. */
  readonly isPositional: boolean;
}

const MAX_TITLE_ROW_COUNT = 30;

const isInputHeading = (cell: string): boolean => hasHeadingKind(cell, 'input');
const isCandidateHeading = (cell: string): boolean => hasHeadingKind(cell, 'candidate', 'overtForm');
const isDataHeading = (cell: string): boolean => hasHeadingKind(cell, ...COUNT_HEADING_KINDS, 'winner');

export const hasBlankLabels = ({ cells }: SourceRow): boolean => cells.slice(0, 3).join('') === '';

/** Abbreviations are mostly text, or repeat the names. They leave the cells of the input and the candidate blank or repeated. */
function isAbbreviationRow(row: SourceRow, nameRow: SourceRow, isPositional: boolean): boolean {
  const isBlankOrRepeated = (columnIndex: number): boolean =>
    ['', getCell(nameRow, columnIndex)].includes(getCell(row, columnIndex));
  const isLabelColumn = (heading: string, columnIndex: number): boolean =>
    isPositional
      ? columnIndex < (heading === '' ? 3 : 2)
      : isInputHeading(heading) || isCandidateHeading(heading) || hasHeadingKind(heading, 'hidden');
  const newCells = row.cells.filter((_, columnIndex) => !isBlankOrRepeated(columnIndex));
  return (
    nameRow.cells.every((heading, index) => !isLabelColumn(heading, index) || isBlankOrRepeated(index)) &&
    (newCells.length === 0 || 2 * newCells.filter(isNumber).length < newCells.length) &&
    !(newCells.some(isNumber) && WEIGHTS_LABEL_PATTERN.test(newCells[0]))
  );
}

function buildHeader(rows: readonly SourceRow[], nameRowIndex: number, isPositional: boolean): TableauHeader {
  const nameRow = rows[nameRowIndex];
  const nextRow = rows.at(nameRowIndex + 1);
  const abbreviationRow = nextRow && isAbbreviationRow(nextRow, nameRow, isPositional) ? nextRow : undefined;
  return {
    nameRow,
    abbreviationRow,
    sampleRows: rows.slice(nameRowIndex + (abbreviationRow ? 2 : 1)),
    isPositional,
  };
}

/** A list of words or forms may also have numeric columns, but few of its rows share an input. */
function hasCandidateRows({ nameRow, sampleRows }: TableauHeader, inputColumn: number): boolean {
  const inputs = sampleRows.map((row) => getCell(row, inputColumn));
  const sharedInputCount = inputs.filter((input, index) => index > 0 && ['', inputs[index - 1]].includes(input)).length;
  const firstCells = sampleRows.at(0)?.cells ?? [];
  return (
    4 * sharedInputCount >= inputs.length &&
    firstCells.length > 2 &&
    firstCells.every(
      (cell, index) => index < 2 || !isTextCell(cell) || hasHeadingKind(getCell(nameRow, index), 'comment', 'winner'),
    )
  );
}

function parseNamedHeader(rows: readonly SourceRow[], nameRowIndex: number): TableauHeader | undefined {
  const { cells } = rows[nameRowIndex];
  const [hasInput, hasCandidate, hasData] = [isInputHeading, isCandidateHeading, isDataHeading].map((isHeading) =>
    cells.some(isHeading),
  );
  if (cells.length < 3 || !(hasInput ? hasCandidate || hasData : hasCandidate && hasData)) return undefined;
  const header = buildHeader(rows, nameRowIndex, false);
  if (cells.length > 3) return hasInput || hasCandidateRows(header, 0) ? header : undefined;
  return !hasData && hasCandidateRows(header, cells.findIndex(isInputHeading)) ? header : undefined;
}

const isRowOfNumbers = ({ cells }: SourceRow): boolean =>
  cells.every((cell) => cell === '' || isNumber(cell) || WEIGHTS_LABEL_PATTERN.test(cell));

/** OTSoft ignores the first three cells. If they are not blank, the row is a header only if candidates follow it. */
function parsePositionalHeader(rows: readonly SourceRow[], nameRowIndex: number): TableauHeader | undefined {
  const nameRow = rows[nameRowIndex];
  if (nameRow.cells.length < 4 || isNumber(nameRow.cells[2])) return undefined;
  const header = buildHeader(rows, nameRowIndex, true);
  if (isRowOfNumbers(nameRow)) {
    // The numbers are weights if the names follow them.
    const nextRow = rows.at(nameRowIndex + 1);
    if (nextRow && !isRowOfNumbers(nextRow) && !nextRow.cells.some(isNumber) && parseHeader(rows, nameRowIndex + 1))
      return undefined;
  }
  if (hasBlankLabels(nameRow)) return header;
  return nameRow.cells[3] !== '' && nameRow.cells.slice(3).some(isTextCell) && hasCandidateRows(header, 0)
    ? header
    : undefined;
}

const parseHeader = (rows: readonly SourceRow[], nameRowIndex: number): TableauHeader | undefined =>
  (hasBlankLabels(rows[nameRowIndex]) ? undefined : parseNamedHeader(rows, nameRowIndex)) ??
  parsePositionalHeader(rows, nameRowIndex);

export function findHeader(rows: readonly SourceRow[]): TableauHeader | undefined {
  for (let nameRowIndex = 0; nameRowIndex < Math.min(rows.length, MAX_TITLE_ROW_COUNT); nameRowIndex++) {
    const header = parseHeader(rows, nameRowIndex);
    if (header) return header;
  }
  return undefined;
}

/** For a file that is known to hold tableaux: takes the last row of text above the first row with a number. */
export function findUnrecognizedHeader(rows: readonly SourceRow[]): TableauHeader | undefined {
  const isTextRow = ({ cells }: SourceRow): boolean =>
    cells.length > 2 && cells.every((cell) => cell === '' || isTextCell(cell)) && cells.slice(2).some(isTextCell);
  const firstNumericIndex = rows.findIndex(({ cells }) => cells.some((cell) => cell !== '' && !isTextCell(cell)));
  const nameRowIndex = rows.slice(0, Math.max(0, firstNumericIndex)).findLastIndex(isTextRow);
  return nameRowIndex < 0 ? undefined : buildHeader(rows, nameRowIndex, true);
}
