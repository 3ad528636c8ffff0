import Papa from 'papaparse';
import { InputError } from '../../text/input-error.ts';
import { formatInteger } from '../../text/format-text.ts';
import { unescapeFormula } from './formula-escape.ts';
import { throwLineError, MAX_TABLE_ROW_COUNT, type SourceRow, type SourceTable } from './table.ts';

/** In order of priority. The comma is last because it also occurs inside names and numbers. */
const DELIMITERS = ['\t', ';', ','];
export const HEAD_ROW_COUNT = 200;
const BLOCK_LENGTH = 16_000;
const MAX_ROW_LENGTH = 1_000_000;

function normalizeCell(rawCell: string): string {
  const cell = rawCell.trim();
  if (cell.length < 2) return cell;
  // The parser does not recognize a cell's quotes if a space follows the delimiter.
  const isQuoted = rawCell[0] === ' ' && cell[0] === '"' && cell.endsWith('"');
  return unescapeFormula(isQuoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell);
}

/** Counts the occurrences of `character` in `text`, stopping at `maxCount + 1`. */
function countOccurrences(text: string, character: string, maxCount = Infinity): number {
  let count = 0;
  for (let index = text.indexOf(character); index >= 0 && count <= maxCount; index = text.indexOf(character, index + 1))
    count++;
  return count;
}

/** Parses a block of complete lines from offset `start`, and enlarges the block if it ends inside a quoted cell. */
function parseBlock(
  text: string,
  start: number,
  delimiter: string,
  line: number,
): Papa.ParseResult<string[]> & { block: string } {
  for (let blockLength = BLOCK_LENGTH; ; blockLength *= 8) {
    const end = text.indexOf('\n', start + blockLength);
    const block = text.slice(start, end < 0 ? undefined : end);
    if (block.length > blockLength + MAX_ROW_LENGTH) {
      const errorLocation = { line: line + countOccurrences(block, '\n') };
      throwLineError(errorLocation, `Ictus reads lines of at most ${formatInteger(MAX_ROW_LENGTH)} characters.`);
    }
    const parseResult = Papa.parse<string[]>(block, { delimiter, newline: '\n' });
    if (parseResult.errors.at(0)?.code !== 'MissingQuotes' || end < 0 || blockLength > BLOCK_LENGTH)
      return { ...parseResult, block };
  }
}

/**
 * With `isStrict`, an unmatched quote is an error. Otherwise it is a literal character, such as SAMPA's stress mark.
 */
function* parseRows(text: string, delimiter: string, isStrict: boolean): Generator<SourceRow> {
  for (let start = 0, line = 1; start < text.length;) {
    const { block, errors, data } = parseBlock(text, start, delimiter, line);
    let hasMultilineCells = data.length <= countOccurrences(block, '\n');
    const spansRows = (cell: string): boolean => cell.includes('\n') && cell.includes('\t');
    const hasLiteralQuotes =
      !isStrict && (errors.length > 0 || (hasMultilineCells && data.some((cells) => cells.some(spansRows))));
    const rows = hasLiteralQuotes ? block.split('\n').map((lineText) => lineText.split(delimiter)) : data;
    const errorRowIndex = hasLiteralQuotes ? undefined : errors.at(0)?.row;
    hasMultilineCells &&= !hasLiteralQuotes;
    for (let rowIndex = 0; rowIndex < rows.length; rowIndex++) {
      if (rowIndex === errorRowIndex)
        throwLineError({ line }, 'A quote is not closed. Inside quotes, write a quote twice: "a""b".');
      const cells = rows[rowIndex];
      const lineCount = hasMultilineCells ? 1 + countOccurrences(cells.join(''), '\n') : 1;
      let cellCount = 0;
      for (let columnIndex = 0; columnIndex < cells.length; columnIndex++) {
        if ((cells[columnIndex] = normalizeCell(cells[columnIndex])) !== '') cellCount = columnIndex + 1;
      }
      if (cellCount < cells.length) cells.length = cellCount;
      if (cellCount > 0) yield { line, cells };
      line += lineCount;
    }
    start += block.length + 1;
  }
}

/**
 * Removes the first `blankColumnCount` cells of each row, for a table that does not start in a sheet's first column.
 */
function* removeLeadingColumns(rows: Iterable<SourceRow>, blankColumnCount: number): Generator<SourceRow> {
  for (const { line, cells } of rows) {
    if (cells.findIndex(Boolean) < blankColumnCount)
      throwLineError({ line }, 'This row starts to the left of all the rows above it.', {
        column: cells.findIndex(Boolean) + 1,
      });
    yield { line, cells: cells.slice(blankColumnCount), columnOffset: blankColumnCount };
  }
}

/** Without `requestedDelimiter`, uses the first of `DELIMITERS` that splits at least half of the first rows. */
export function splitTable(text: string, requestedDelimiter?: string): SourceTable {
  const parseHeadRows = (delimiter: string): SourceRow[] =>
    parseRows(text, delimiter, false).take(HEAD_ROW_COUNT).toArray();
  const isPlausibleDelimiter = (delimiter: string): boolean => {
    const rows = text.includes(delimiter) ? parseHeadRows(delimiter) : [];
    const hasSplitQuotedField = (cell: string): boolean => delimiter === ';' && /,"|",/.test(cell);
    const splitRows = rows.filter(({ cells }) => cells.length > 1 && !cells.some(hasSplitQuotedField));
    return rows.length > 0 && 2 * splitRows.length >= rows.length;
  };
  const delimiter = requestedDelimiter ?? DELIMITERS.find(isPlausibleDelimiter) ?? '\t';
  const head = parseHeadRows(delimiter);
  const blankColumnCount = Math.min(...head.map(({ cells }) => cells.findIndex(Boolean)));
  const iterateRows = (): Iterator<SourceRow> => {
    if (countOccurrences(text, '\n', MAX_TABLE_ROW_COUNT) > MAX_TABLE_ROW_COUNT) {
      throw new InputError(`Ictus reads at most ${formatInteger(MAX_TABLE_ROW_COUNT)} lines.`, {
        line: MAX_TABLE_ROW_COUNT + 1,
      });
    }
    const rows = parseRows(text, delimiter, delimiter !== '\t');
    return blankColumnCount > 0 ? removeLeadingColumns(rows, blankColumnCount) : rows;
  };
  return {
    delimiter,
    head: [...removeLeadingColumns(head, blankColumnCount)],
    rows: { [Symbol.iterator]: iterateRows },
  };
}
