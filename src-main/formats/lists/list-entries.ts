import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { formatCount, formatInteger } from '../../text/format-text.ts';
import type { NoteCollector } from '../note-collector.ts';
import type { ReadSettings } from '../read-settings.ts';
import type { DecodedSource } from '../source.ts';
import { splitTable } from '../table/split-table.ts';
import { isNumber, createNumberReader } from '../table/numbers.ts';
import {
  getCell,
  getColumnNumber,
  quoteCell,
  throwCellError,
  throwLineError,
  type SourceRow,
  type SourceTable,
} from '../table/table.ts';
import { checkFrequency } from '../tableaux/observations.ts';
import { detectListColumns, type EntryRecognizer } from './list-columns.ts';

/** One form or word of a list. The count of a line is divided equally among its variants. */
export interface ListEntry {
  readonly line: number;
  readonly text: string;
  readonly spelling: string;
  readonly frequency: number;
}

const MAX_ENTRY_COUNT = 500_000;

const COMMENT_LINE_PATTERN = /^[ \t]*(?:;;;(?![;]*[^\s;]).*|(?:#|%|\/\/)(?:[ \t,;].*)?)$/gm;
/** A `#` inside quotes, or between two stressed parts of a transcription, is not a comment, nor is a cell such as `#DIV/0!`. */
const TRAILING_COMMENT_PATTERN = /(?: #|\t#(?= ))(?<!"[^\n]*)(?! ?[^\s#]*ˌ[^\s]*$)[^\t\n]*/gm;

const removeCommentLines = memoizeByIdentity(({ text }: DecodedSource) =>
  /[#%]|;;;|\/\//.test(text) ? text.replace(COMMENT_LINE_PATTERN, '') : text,
);

/** Returns the text of `source` without comments, on the same line numbers. */
export function removeComments(source: DecodedSource, notes: NoteCollector): string {
  const textWithoutLines = removeCommentLines(source);
  const bareText = textWithoutLines.includes('#')
    ? textWithoutLines.replace(TRAILING_COMMENT_PATTERN, '')
    : textWithoutLines;
  if (bareText.length < textWithoutLines.length) notes.addNote('Text after # was read as a comment.');
  return bareText;
}

/** Returns the table of `text`, which is `source`'s without comments. Those may have misled the choice of delimiter. */
export const splitListTable = (source: DecodedSource, text: string): SourceTable =>
  text === source.text ? source : splitTable(text);

/** Splits off a count that is separated only by a space, as in `12 [L H1]` or `[L H1] 12`. */
function splitCountFromCell(cell: string, hasLeadingCounts: boolean): string[] {
  const tokens = cell.split(/\s+/);
  if (tokens.length > 1 && isNumber(tokens[tokens.length - 1]))
    return [tokens.slice(0, -1).join(' '), ...tokens.slice(-1)];
  return hasLeadingCounts && tokens.length > 1 && isNumber(tokens[0]) ? [tokens.slice(1).join(' '), tokens[0]] : [cell];
}

/**
 * If at most half of the rows have several cells, splits off counts that are separated by a space
 * or a comma.
 */
export function parseListRows(rows: Iterable<SourceRow>, delimiter: string): SourceRow[] {
  const dataRows: SourceRow[] = [];
  for (const row of rows) {
    if (dataRows.length === MAX_ENTRY_COUNT)
      throwLineError(row, `Ictus reads lists of at most ${formatInteger(MAX_ENTRY_COUNT)} lines.`);
    dataRows.push(row);
  }
  if (2 * dataRows.filter(({ cells }) => cells.length > 1).length > dataRows.length) return dataRows;
  // In a dictionary, the few lines that start with a number have it as their spelling.
  const hasLeadingCounts = 3 * dataRows.filter(({ cells }) => /^[-+\d.]/.test(cells[0])).length > dataRows.length;
  return dataRows.map((row) => {
    const { cells } = row;
    if (cells.length > 1 || !/^[-+\d.]|[\s,;][-+\d.]/.test(cells[0])) return row;
    const [, entryText, countText] = (delimiter === '\t' && /^(.*\D)[,;] ?(\d+(?:\.\d+)?)$/.exec(cells[0])) || [];
    return {
      ...row,
      cells: countText ? [entryText.trim(), countText] : splitCountFromCell(cells[0], hasLeadingCounts),
    };
  });
}

function splitVariants(text: string): string[] {
  const variants = text.split(/[,;~]/).map((variant) => variant.trim());
  return variants.some(Boolean) ? variants.filter(Boolean) : [''];
}

export function parseListEntries(
  rows: readonly SourceRow[],
  delimiter: string,
  recognizer: EntryRecognizer,
  settings: ReadSettings,
  notes: NoteCollector,
): ListEntry[] {
  const { bodyRows, entryColumn, spellingColumn, countColumn } = detectListColumns(
    rows,
    delimiter,
    recognizer,
    settings,
    notes,
  );
  const { scoreCell } = recognizer;
  const readNumber = createNumberReader({ delimiter, rows: bodyRows }, settings.decimalMark, [
    entryColumn,
    spellingColumn,
  ]);
  const allowsVariantColumns = delimiter !== '\t' && settings.column === undefined;
  // If few lines have a count, no count column is detected, so each row is searched for its own count.
  const hasSparseCounts =
    countColumn === undefined && settings.countColumn === undefined && bodyRows.some(({ cells }) => cells.length === 1);
  let uncountedRowCount = 0;

  const entries: ListEntry[] = [];
  for (const row of bodyRows) {
    const variantCells = allowsVariantColumns
      ? row.cells.filter(
          (cell, columnIndex) => columnIndex > entryColumn && columnIndex !== spellingColumn && scoreCell(cell),
        )
      : [];
    const isCountShifted =
      countColumn !== undefined && countColumn > entryColumn && scoreCell(getCell(row, countColumn)) > 0;
    const frequencyColumn = hasSparseCounts
      ? row.cells.findLastIndex(isNumber)
      : isCountShifted
        ? countColumn + variantCells.length
        : (countColumn ?? -1);
    const cell = getCell(row, frequencyColumn);
    if (cell === '' && (hasSparseCounts || countColumn !== undefined)) uncountedRowCount++;
    const frequency = cell === '' ? 1 : readNumber(row, frequencyColumn, 'the count');
    checkFrequency({ line: row.line, column: getColumnNumber(row, frequencyColumn), frequency });
    if (countColumn !== undefined && delimiter === ',' && isNumber(getCell(row, countColumn + 1)) && !isCountShifted) {
      const joinedCount = `${cell},${getCell(row, countColumn + 1)}`;
      const hasExtraCells =
        row.cells.length > Math.min(bodyRows[0].cells.length, bodyRows[bodyRows.length - 1].cells.length);
      if (hasExtraCells)
        throwCellError(row, countColumn, `The count ${quoteCell(joinedCount)} has a comma, so it needs quotes.`);
    }
    const entryText =
      variantCells.length > 0 ? [getCell(row, entryColumn), ...variantCells].join() : getCell(row, entryColumn);
    const variants = /[,;~]/.test(entryText) ? splitVariants(entryText) : [entryText];
    const spelling = spellingColumn === undefined ? '' : getCell(row, spellingColumn).replace(/\s{2,}|[^\S ]/g, ' ');
    for (const text of variants)
      entries.push({ line: row.line, text, spelling, frequency: frequency / variants.length });
  }
  if (uncountedRowCount > 0 && uncountedRowCount < bodyRows.length) {
    notes.addNote(`${formatCount(uncountedRowCount, 'line has', 'lines have')} no count, and counted once.`);
  }
  return entries;
}
