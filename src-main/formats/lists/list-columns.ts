/** Detects the columns of a list of forms or words: the entries, an optional spelling and an optional count. */
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import type { NoteCollector } from '../note-collector.ts';
import type { ReadSettings } from '../read-settings.ts';
import { isNumber } from '../table/numbers.ts';
import { getCell, quoteCell, resolveColumnIndex, type SourceRow } from '../table/table.ts';

export interface ListColumns {
  /** The rows below any title and header. */
  readonly bodyRows: readonly SourceRow[];
  readonly entryColumn: number;
  readonly spellingColumn?: number;
  readonly countColumn?: number;
}

/**
 * Scores how likely `cell` is to be an entry, with 0 for a non-entry. The column with the highest total score is
 * selected.
 */
export type CellScorer = (cell: string) => number;

/** Throws an `InputError` if `entryColumn`, which was detected in the sampled `columns`, should not be read. */
export type EntryColumnCheck = (columns: readonly string[][], headings: readonly string[], entryColumn: number) => void;

/** How a kind of list recognizes its entries. */
export interface EntryRecognizer {
  readonly scoreCell: CellScorer;
  readonly checkColumn?: EntryColumnCheck;
}

const ENTRY_HEADING_PATTERN =
  /^(ipa|forms?|overt([ _]form)?|outputs?|sr|transcriptions?|pronunciations?|phonetic|pattern|stress)$/i;
const SPELLING_HEADING_PATTERN = /^(words?|spelling|orthography|lemma|examples?)$/i;
const COUNT_HEADING_PATTERN = /^(n|p|counts?|freq\.?|frequency|frequencies|tokens|probability|prob)$/i;
const SAMPLE_SIZE = 1000;
const MAX_COLUMN_COUNT = 200;

/** Returns at most `SAMPLE_SIZE` evenly spaced `items`. The start of a sorted dictionary is not typical of it. */
export const sampleEvenly = <Item>(items: readonly Item[]): readonly Item[] =>
  items.length <= SAMPLE_SIZE
    ? items
    : Array.from({ length: SAMPLE_SIZE }, (_, index) => items[Math.floor((index * items.length) / SAMPLE_SIZE)]);

/**
 * Finds the header row and the index of the first body row. A title, a header and words with no stress mark may precede
 * the first entry.
 */
function findListHeader(
  rows: readonly SourceRow[],
  scoreCell: CellScorer,
  { column, countColumn }: ReadSettings,
): { header?: SourceRow; startIndex: number } {
  const requestedHeadings = [column, countColumn].map((name) => name?.toLowerCase());
  const isHeading = (cell: string): boolean =>
    requestedHeadings.includes(cell.toLowerCase()) ||
    (cell.length > 1 &&
      [ENTRY_HEADING_PATTERN, SPELLING_HEADING_PATTERN, COUNT_HEADING_PATTERN].some((pattern) => pattern.test(cell)));
  const firstEntryIndex = rows.findIndex(({ cells }) => cells.some(scoreCell));
  const precedingRows = rows.slice(0, Math.max(0, firstEntryIndex));
  const lastNumericColumn = rows.at(firstEntryIndex)?.cells.findLastIndex(isNumber) ?? -1;
  const findHeaderIndex = (isHeader: (cells: readonly string[]) => boolean): number =>
    precedingRows.findLastIndex(({ cells }) => !cells.some(isNumber) && isHeader(cells));
  // Known headings take precedence, so that a row of units below them is not taken for the header.
  const namedHeaderIndex = findHeaderIndex((cells) => cells.some(isHeading));
  const headerIndex =
    namedHeaderIndex >= 0
      ? namedHeaderIndex
      : findHeaderIndex((cells) => cells.length > lastNumericColumn && lastNumericColumn > 0);
  if (headerIndex >= 0) return { header: rows[headerIndex], startIndex: headerIndex + 1 };
  // Where several columns hold entries, a row of as many other cells directly above them names those columns.
  const firstEntryCells = rows.at(firstEntryIndex)?.cells ?? [];
  const rowAbove = precedingRows.at(-1);
  if (
    rowAbove?.cells.length === firstEntryCells.length &&
    firstEntryCells.filter(scoreCell).length > 1 &&
    !rowAbove.cells.some(isNumber)
  ) {
    return { header: rowAbove, startIndex: firstEntryIndex };
  }
  const isTitle = ({ cells }: SourceRow): boolean =>
    cells.length < rows[firstEntryIndex].cells.length || /^\p{Lu}\p{Ll}/u.test(cells[0]);
  const firstWordIndex = precedingRows.findIndex((row) => !isTitle(row));
  return { startIndex: firstWordIndex < 0 ? precedingRows.length : firstWordIndex };
}

function detectEntryColumn(
  columns: readonly string[][],
  headings: readonly string[],
  scoreCell: CellScorer,
  isCommaDelimited: boolean,
): number {
  const scores = columns.map((cells) => cells.reduce((total, cell) => total + scoreCell(cell), 0));
  const bestScore = scores.reduce((maxScore, score) => Math.max(maxScore, score), 0);
  const highScoringColumns = columns.map((_, column) => column).filter((column) => scores[column] > 0.75 * bestScore);
  const headedColumns = highScoringColumns.filter((column) => ENTRY_HEADING_PATTERN.test(headings[column] ?? ''));
  if (headedColumns.length === 1) return headedColumns[0];
  // Comma-separated variants are parsed as additional columns.
  if (highScoringColumns.length < 2 || (isCommaDelimited && headings.length === 0))
    return highScoringColumns.at(0) ?? 0;
  const columnNames = highScoringColumns.map((column) =>
    headings[column] ? quoteCell(headings[column]) : `${column + 1}`,
  );
  throw new InputError(`Columns ${formatList(columnNames, 10)} all have stress marks. Choose the column to read.`, {
    setting: 'column',
  });
}

function detectCountColumn(
  columns: readonly string[][],
  headings: readonly string[],
  rowOffsets: readonly number[],
  notes: NoteCollector,
): number | undefined {
  const columnIndices = columns.map((_, column) => column);
  const headedColumns = columnIndices.filter((column) => COUNT_HEADING_PATTERN.test(headings[column] ?? ''));
  const numericColumns = columnIndices.filter(
    (column) => 2 * columns[column].filter(isNumber).length > columns[column].length,
  );
  const isRowNumbering = (cells: string[]): boolean =>
    cells.length > 3 && cells.every((cell, index) => Number(cell) - Number(cells[0]) === rowOffsets[index]);
  const unheadedColumns = numericColumns.filter(
    (column) => !headings[column] && (column > 0 || !isRowNumbering(columns[column])),
  );
  const possibleColumns = headedColumns.length > 0 ? headedColumns : unheadedColumns;
  if (possibleColumns.length > 1) {
    const columnNumbers = possibleColumns.map((column) => `${column + 1}`);
    throw new InputError(`Columns ${formatList(columnNumbers, 10)} could all be counts. Choose the count column.`, {
      setting: 'countColumn',
    });
  }
  if (possibleColumns.length === 0 && numericColumns.length > 0) {
    notes.addNote(
      `Column ${numericColumns[0] + 1} was not read as counts. If it holds them, choose it as the count column.`,
      { setting: 'countColumn' },
    );
  }
  return possibleColumns.at(0);
}

export function detectListColumns(
  rows: readonly SourceRow[],
  delimiter: string,
  { scoreCell, checkColumn }: EntryRecognizer,
  settings: ReadSettings,
  notes: NoteCollector,
): ListColumns {
  const { header, startIndex } = findListHeader(rows, scoreCell, settings);
  for (const row of rows.slice(0, startIndex))
    if (row !== header) notes.addNote('Text above the list was left out.', row);
  const bodyRows = rows.slice(startIndex);
  const headings = header?.cells ?? [];
  const sampleRows = sampleEvenly(bodyRows);
  const columnCount = Math.min(
    MAX_COLUMN_COUNT,
    Math.max(headings.length, ...sampleRows.map(({ cells }) => cells.length)),
  );
  const columns = Array.from({ length: columnCount }, (_, column) => sampleRows.map((row) => getCell(row, column)));

  const entryColumn =
    settings.column === undefined
      ? detectEntryColumn(columns, headings, scoreCell, delimiter === ',')
      : resolveColumnIndex(settings.column, headings, columnCount, 'column');
  if (settings.column === undefined && columnCount > 1) checkColumn?.(columns, headings, entryColumn);
  let countColumn: number | undefined;
  if (settings.countColumn === undefined)
    countColumn = detectCountColumn(columns, headings, sampleEvenly([...bodyRows.keys()]), notes);
  else if (settings.countColumn !== 'none')
    countColumn = resolveColumnIndex(settings.countColumn, headings, columnCount, 'countColumn');
  const spellingHeadingIndex = headings.findIndex(
    (heading, column) => column !== entryColumn && SPELLING_HEADING_PATTERN.test(heading),
  );
  const spellingColumn =
    spellingHeadingIndex >= 0
      ? spellingHeadingIndex
      : columns.slice(0, entryColumn).findIndex((cells) => !cells.every(isNumber));
  return { bodyRows, entryColumn, countColumn, spellingColumn: spellingColumn < 0 ? undefined : spellingColumn };
}
