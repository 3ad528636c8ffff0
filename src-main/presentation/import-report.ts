/** The tables and sentences that report an import, for the terminal and the window. */
import type { ParsedWord } from '../formats/words/parse-word-list.ts';
import type { ColumnDefinition } from './blocks.ts';

export interface WordTableModel {
  readonly title: string;
  readonly columns: readonly ColumnDefinition<ParsedWord>[];
  readonly rows: readonly ParsedWord[];
}

type WordColumn = ColumnDefinition<ParsedWord>;

const LINE_COLUMN: WordColumn = { title: 'Line', getValue: ({ line }) => line, kind: 'number' };
const SPELLING_COLUMN: WordColumn = { title: 'Spelling', getValue: ({ spelling }) => spelling, kind: 'form' };
const TEXT_COLUMN: WordColumn = { title: 'In the file', getValue: ({ text }) => text, kind: 'form' };
const SYLLABLES_COLUMN: WordColumn = {
  title: 'Syllables',
  getValue: (word) => ('form' in word ? word.syllables : ''),
  kind: 'form',
};
export const WORD_FORM_COLUMN: WordColumn = {
  title: 'Form',
  getValue: (word) => ('form' in word ? word.form : ''),
  kind: 'form',
};
const SKIP_REASON_COLUMN: WordColumn = {
  title: 'Why it was left out',
  getValue: (word) => ('form' in word ? '' : word.skipReason.text),
};
// A count that is divided among variants has rounding error in its last digits.
const COUNT_COLUMN: WordColumn = {
  title: 'Count',
  getValue: ({ frequency }) => Number(frequency.toPrecision(12)),
  kind: 'number',
};

/** Builds the table of those `words` that have `status`. It omits the spelling and count columns if they are unused. */
export function buildWordTableModel(words: readonly ParsedWord[], status: 'parsed' | 'skipped'): WordTableModel {
  const isSkipped = status === 'skipped';
  const rows = words.filter((word) => 'skipReason' in word === isSkipped);
  return {
    title: isSkipped ? 'Words left out' : 'How each word was read',
    columns: [
      LINE_COLUMN,
      ...(rows.some(({ spelling }) => spelling) ? [SPELLING_COLUMN] : []),
      TEXT_COLUMN,
      ...(isSkipped ? [SKIP_REASON_COLUMN] : [SYLLABLES_COLUMN, WORD_FORM_COLUMN]),
      ...(rows.some(({ frequency }) => frequency !== 1) ? [COUNT_COLUMN] : []),
    ],
    rows,
  };
}

export const formatSavedName = (name: string, conflictingName: string | undefined): string =>
  conflictingName === undefined
    ? `Stored as "${name}".`
    : `Stored as "${name}", because another language is named "${conflictingName}".`;
