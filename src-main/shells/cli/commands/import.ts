import type { Command } from 'commander';
import { z } from 'zod';
import { createLanguageDocument } from '../../../archive/documents.ts';
import type { ImportResult } from '../../../formats/read.ts';
import type { TableColumn } from '../../../formats/tableaux/roles.ts';
import type { ParsedWord } from '../../../formats/words/parse-word-list.ts';
import { buildTable, type Block } from '../../../presentation/blocks.ts';
import { buildWordTableModel, formatSavedName } from '../../../presentation/import-report.ts';
import { InputError } from '../../../text/input-error.ts';
import { saveLanguage, saveLanguageSettings, type SavedLanguage } from '../../../service/save-language.ts';
import { addFileFlags, formatImportSummary, formatReadingNote, readLanguageFile } from '../language-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { setCommandAction } from '../command-context.ts';

const viewSettings = z.strictObject({
  dryRun: z.boolean().default(false).describe('Read the file and report on it, but store nothing'),
  words: z.boolean().default(false).describe('Print how each word of a word list was read'),
});

/** A `--json` line of `--words`. It has either `syllables` and `form`, or `problem`. */
interface ImportedWordRecord {
  readonly line: number;
  readonly text: string;
  readonly spelling: string;
  readonly frequency: number;
  readonly syllables?: string;
  readonly form?: string;
  readonly problem?: string;
}

interface ImportRecord {
  readonly language: string;
  readonly stored: boolean;
  readonly format: string;
  readonly counts: Readonly<Record<string, number>>;
  readonly notes: readonly string[];
  /** The role of each column of a table of candidates. */
  readonly columns?: readonly Pick<TableColumn, 'number' | 'heading' | 'role'>[];
}

const serializeWord = (word: ParsedWord): ImportedWordRecord => ({
  line: word.line,
  text: word.text,
  spelling: word.spelling,
  frequency: word.frequency,
  ...('form' in word ? { syllables: word.syllables, form: word.form } : { problem: word.skipReason.text }),
});

const serializeImport = (
  { language, label, counts, notes, layout }: ImportResult,
  savedLanguage: SavedLanguage | undefined,
): ImportRecord => ({
  language: savedLanguage?.name ?? language.name,
  stored: savedLanguage !== undefined,
  format: label,
  counts: Object.fromEntries(counts.map(({ key, count }) => [key, count])),
  notes: notes.map(formatReadingNote),
  columns: layout?.columns.map(({ number, heading, role }) => ({ number, heading, role })),
});

const buildWordTables = (words: readonly ParsedWord[]): Block[] =>
  [buildWordTableModel(words, 'parsed'), buildWordTableModel(words, 'skipped')]
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, columns, rows }) => buildTable(title, columns, rows));

const formatSaveResult = ({ name, conflictingName }: SavedLanguage): string =>
  formatSavedName(name, conflictingName) + (conflictingName === undefined ? '' : ' To replace it, add --replace.');

export function addImportCommand(program: Command): void {
  const command = program
    .command('import')
    .description('Store a language from a file in the archive, where the window and other commands find it by name')
    .argument('<file>', 'tableaux, forms, a word list, a Praat file or an acceptor');
  addFileFlags(addFlags(command, [saveLanguageSettings, viewSettings]));
  setCommandAction(command, async ({ appContext, positionalArguments, printResult }) => {
    const saveOptions = parseFlags(command, saveLanguageSettings);
    const viewOptions = parseFlags(command, viewSettings);
    const importResult = await readLanguageFile(command, positionalArguments[0]);
    const { language, words } = importResult;
    if (viewOptions.words && !words) {
      throw new InputError('The file is not a word list.', { setting: 'words', file: language.name });
    }
    const savedLanguage = viewOptions.dryRun
      ? undefined
      : saveLanguage(
          appContext,
          { ...saveOptions, name: saveOptions.name ?? language.name },
          { description: language.description, document: createLanguageDocument(language) },
        );
    const displayedWords = viewOptions.words ? (words ?? []) : [];
    printResult([...displayedWords.map(serializeWord), serializeImport(importResult, savedLanguage)], () => [
      ...buildWordTables(displayedWords),
      formatImportSummary(importResult),
      ...(savedLanguage ? [formatSaveResult(savedLanguage)] : []),
    ]);
  });
}
