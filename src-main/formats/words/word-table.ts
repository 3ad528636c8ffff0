/** Finds the rows and the transcription column of a word list, before any word is parsed. */
import { distance } from 'fastest-levenshtein';
import { InputError } from '../../text/input-error.ts';
import { sampleEvenly, type EntryColumnCheck } from '../lists/list-columns.ts';
import type { NoteCollector } from '../note-collector.ts';
import type { SourceRow } from '../table/table.ts';
import { scoreStressMark } from './stress-marks.ts';
import { looksLikeTranscription } from './transcription-system.ts';
import type { WordRules } from './word-rules.ts';

const PRIMARY_MARK_PATTERN = /['’‘ˈ]/;
const SAMPLE_LENGTH = 50_000;

/** A comma before a letter, with no primary stress between it and either the previous or the next separator. */
const STRESS_COMMA_PATTERN = /,(?=\p{L})(?:(?<=(?:^|[\s,;/["])[^\s,;/["'’‘ˈ]*,)|(?![^\s,;]*['’‘ˈ]))/gmu;

const isMajority = <Item>(items: readonly Item[], predicate: (item: Item) => boolean): boolean =>
  2 * items.filter(predicate).length > items.length;

/** Whether the text before the first comma of `line` is nearly the same word as the text after it. */
function startsWithSpelling(line: string): boolean {
  const [spelling, transcription] = line
    .toLowerCase()
    .split(',', 2)
    .map((cell) => cell.replace(/\P{Ll}/gu, ''));
  const isSimilar = 3 * distance(spelling, transcription) <= Math.max(spelling.length, transcription.length);
  return isSimilar && !/^[^,]*['’‘]/.test(line);
}

function areCommasStressMarks(text: string): boolean {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n');
  const markedLines = lines.filter((line) => PRIMARY_MARK_PATTERN.test(line));
  if (
    3 * markedLines.length < lines.filter(Boolean).length ||
    !markedLines.some((line) => line.match(STRESS_COMMA_PATTERN))
  )
    return false;
  const linesWithFirstCell = markedLines.filter((line) => /^[^,\t;]+,(?![\d ]*$)/.test(line));
  if (isMajority(markedLines, (line) => linesWithFirstCell.includes(line) && startsWithSpelling(line))) return false;
  if (10 * linesWithFirstCell.length < 9 * markedLines.length) return true;
  // A comma before a stress mark, a space or a bracket is a separator, and so is one in a header.
  if (linesWithFirstCell.some((line) => /^[^,]+,\P{Ll}/u.test(line)) || /^[^'’‘ˈ]+,[^'’‘ˈ]+$/.test(lines[0]))
    return false;
  throw new InputError(
    'Each word has a comma inside it. Say whether commas separate columns or mark secondary stress.',
    { setting: 'commas' },
  );
}

/** Replaces each comma that is typed for secondary stress with the IPA's sign, if the list uses commas so. */
export function replaceStressCommas(text: string, { commas }: WordRules, notes: NoteCollector): string {
  if (commas === 'separators' || (commas === undefined && !areCommasStressMarks(text))) return text;
  notes.addNote('A comma before a letter was read as secondary stress.', { setting: 'commas' });
  return text.replace(STRESS_COMMA_PATTERN, 'ˌ');
}

const splitFirstCell = (cell: string): string[] | undefined =>
  (
    (/ [/[]/.test(cell) ? /^([^/[ˈ]*[^\s/[ˈ,]) +([/[].*)$/.exec(cell) : null) ?? /^([^\s/[]+)\s+(\S.*)$/.exec(cell)
  )?.slice(1);

function hasSpellingInFirstCell({ cells }: SourceRow): boolean {
  const [spelling = '', transcription = ''] = splitFirstCell(cells[0]) ?? [];
  if (spelling.length <= 2 || /[,;]$/.test(spelling)) return false;
  return (
    scoreStressMark(spelling) < scoreStressMark(transcription) ||
    (looksLikeTranscription(transcription) && !looksLikeTranscription(spelling) && !/\d/.test(spelling))
  );
}

/**
 * Moves the spelling to its own cell if most rows separate it only by a space, as in `pata ˈpa.ta`,
 * `ice cream /ˈaɪs ˌkɹim/` or `ABLE  EY1 B AH0 L`.
 */
export function splitSpellingColumn(rows: readonly SourceRow[]): readonly SourceRow[] {
  if (!isMajority(sampleEvenly(rows), hasSpellingInFirstCell)) return rows;
  return rows.map((row) => {
    const cells = splitFirstCell(row.cells[0]);
    return cells
      ? {
          line: row.line,
          columnOffset: row.columnOffset,
          cells: row.cells.length > 1 ? cells.concat(row.cells.slice(1)) : cells,
        }
      : row;
  });
}

/** Accents and apostrophes in a spelling are not evidence of stress while a transcription stands beside it. */
export const rejectSpellingColumn: EntryColumnCheck = (columns, headings, entryColumn) => {
  const isTranscription = (columnIndex: number): boolean =>
    /^(ipa|transcriptions?|pronunciations?|phonetic)$/i.test(headings[columnIndex] ?? '') ||
    3 * columns[columnIndex].filter(looksLikeTranscription).length > columns[columnIndex].length;
  const hasPhoneticMarks = columns[entryColumn].some((cell) => /ˈ|\p{L}[12]/u.test(cell));
  const transcriptionColumn = columns.findIndex((_, columnIndex) => isTranscription(columnIndex));
  if (hasPhoneticMarks || transcriptionColumn < 0 || isTranscription(entryColumn)) return;
  throw new InputError(
    `The transcriptions in column ${transcriptionColumn + 1} have no stress marks, or few. Column ${entryColumn + 1} has marks, but looks like spelling. Choose the column to read.`,
    { setting: 'column' },
  );
};
