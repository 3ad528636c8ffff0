/** Reads the data files that accompany a Praat or Hidden Structure Suite grammar. */
import { InputError } from '../../text/input-error.ts';
import { formatCount } from '../../text/format-text.ts';
import { quoteCell, resolveColumnIndex, throwLineError } from '../table/table.ts';
import type { FrequencyObservation } from '../tableaux/observations.ts';
import { removeFormDelimiters } from './delimiters.ts';
import { detectPraatClass, PraatTokenizer } from './tokenizer.ts';

export interface PraatDistribution {
  readonly label: string;
  readonly observations: readonly FrequencyObservation[];
}

/** Matches a Hidden Structure Suite row: `"unused" "overt" count id input`. */
const SUITE_PAIR_PATTERN = /^[ \t]*"[^"\n]*"[ \t]+"([^"\n]*)"[ \t]+(\S+)[ \t]+\d\S*[ \t]+([^\s"!].*)$/m;

function checkRowCount(declaredCount: number | undefined, actualCount: number, line: number): void {
  if (declaredCount === actualCount) return;
  throwLineError(
    { line },
    `The file declares ${declaredCount ?? 'no number of'} rows, but has ${formatCount(actualCount, 'row')}.`,
  );
}

function readSuitePairs(text: string): FrequencyObservation[] {
  const lines = text.split('\n');
  const countLineIndex = lines.findIndex((line) => /^\s*\d+\s+pairs/i.test(line));
  if (countLineIndex < 0)
    throw new InputError('There is no line such as "62 pairs".', {
      line: lines.findIndex((line) => SUITE_PAIR_PATTERN.test(line)) + 1 || undefined,
    });
  const observations = lines.flatMap((lineText, index) => {
    if (index <= countLineIndex || lineText.trim() === '') return [];
    const line = index + 1;
    const [, output, countText, input] =
      SUITE_PAIR_PATTERN.exec(lineText) ?? throwLineError({ line }, 'Expected "unused" "overt" count id input.');
    const frequency = /^[\d.e+-]+$/i.test(countText) ? Number(countText) : NaN;
    if (!Number.isFinite(frequency)) throwLineError({ line }, `The count ${quoteCell(countText)} is not a number.`);
    return [{ line, input: input.trim(), output: output.trim(), frequency }];
  });
  checkRowCount(parseInt(lines[countLineIndex]), observations.length, countLineIndex + 1);
  return observations;
}

function readRows(tokens: PraatTokenizer, readRow: (line: number) => FrequencyObservation): FrequencyObservation[] {
  const { line } = tokens;
  const declaredCount = tokens.readNumbers().at(-1);
  const observations: FrequencyObservation[] = [];
  while (!tokens.isAtEnd) observations.push(readRow(tokens.line));
  checkRowCount(declaredCount, observations.length, line);
  return observations;
}

const readPairs = (tokens: PraatTokenizer): FrequencyObservation[] =>
  readRows(tokens, (line) => {
    const [input, output] = [tokens.readString('an input'), tokens.readString('an output')];
    return { line, input, output, frequency: tokens.readExactNumbers(output, 1, 'one number')[0] };
  });

/**
 * Reads `requestedColumn` of a Distributions file. Each column is a separate distribution, for example of one language.
 */
function readColumns(tokens: PraatTokenizer, requestedColumn: string | undefined): FrequencyObservation[] {
  const columnCount = tokens.readNumbers().at(0) ?? tokens.throwUnexpectedToken('the number of columns');
  const labels: string[] = [];
  do labels.push(tokens.readString("a column's label"));
  while (labels.length < columnCount);
  if (columnCount > 1 && requestedColumn === undefined) {
    throw new InputError(`The file has ${columnCount} columns, each a distribution. Choose the column to read.`, {
      setting: 'column',
    });
  }
  const columnIndex =
    requestedColumn === undefined ? 0 : resolveColumnIndex(requestedColumn, labels, columnCount, 'column');
  return readRows(tokens, (line) => {
    const output = removeFormDelimiters(tokens.readString("a row's label"));
    return {
      line,
      output,
      frequency: tokens.readExactNumbers(output, columnCount, formatCount(columnCount, 'number'))[columnIndex],
    };
  });
}

export const isDistribution = (text: string): boolean =>
  /^(PairDistribution|Distributions)$/i.test(detectPraatClass(text) ?? '');

export function readDistribution(text: string, requestedColumn: string | undefined): PraatDistribution {
  if (detectPraatClass(text)?.toLowerCase() === 'distributions') {
    return { label: 'Praat Distributions', observations: readColumns(new PraatTokenizer(text), requestedColumn) };
  }
  return SUITE_PAIR_PATTERN.test(text.slice(0, 2000))
    ? { label: 'Hidden Structure Suite distribution', observations: readSuitePairs(text) }
    : { label: 'Praat PairDistribution', observations: readPairs(new PraatTokenizer(text)) };
}
