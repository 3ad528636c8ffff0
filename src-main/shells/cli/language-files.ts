/** Loads languages from file paths in command-line arguments. */
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { readSettings } from '../../formats/read-settings.ts';
import { wordRules } from '../../formats/words/word-rules.ts';
import type { ReadingNote } from '../../formats/note-collector.ts';
import type { ImportResult } from '../../formats/read.ts';
import { isBuiltInReference } from '../../languages/catalogue.ts';
import { formatFlagName } from '../../learners/setting-fields.ts';
import { InputError } from '../../text/input-error.ts';
import { loadConstraintFile } from './constraint-files.ts';
import { addFlags, parseFlags, isFlagSet } from './flags.ts';
import { readSourceFile } from '../source-file.ts';
import type { CommandContext } from './command-context.ts';

const fileSettings = z.strictObject({
  dataFile: z
    .string()
    .optional()
    .describe("The data for a Praat or Hidden Structure Suite grammar, or a word list's chart of features"),
  ...readSettings.shape,
});

export const addFileFlags = (command: Command): Command =>
  addFlags(addFlags(command, [wordRules], 'Options for word lists:'), [fileSettings], 'Options for files:');

/** Formats `note`, followed by the flag of its setting. */
export const formatReadingNote = ({ text, setting }: ReadingNote): string =>
  setting === undefined ? text : `${text} See ${formatFlagName(setting)}.`;

/** Formats one line with the language's name, format and counts, followed by one line per note. */
export const formatImportSummary = ({ language, notes }: Pick<ImportResult, 'language' | 'notes'>): string =>
  [`${language.name}: ${language.description}`, ...notes.map(formatReadingNote)].join('\n');

/** Reads the language at `path`, with the file settings from the flags of `command`. */
export async function readLanguageFile(command: Command, path: string): Promise<ImportResult> {
  const { dataFile: dataPath, ...settings } = parseFlags(command, fileSettings);
  const file = readSourceFile(path);
  const dataFile = dataPath === undefined ? undefined : readSourceFile(dataPath, 'dataFile');
  const { readLanguage } = await import('../../formats/read.ts');
  return readLanguage(file, { ...settings, dataFile });
}

/** Returns `path` relative to the deepest directory that contains all of `paths` with its basename. */
function getDistinctFileName(path: string, paths: readonly string[]): string {
  const homonymousPaths = paths.filter((otherPath) => basename(otherPath) === basename(path));
  let directory = dirname(resolve(path));
  while (homonymousPaths.some((otherPath) => relative(directory, otherPath).startsWith(`..${sep}`)))
    directory = dirname(directory);
  return relative(directory, path).replaceAll(sep, '/');
}

/**
 * Reads the `references` that are files into `appContext.loadedFiles`, keyed by path. Files with the same basename are
 * named by their paths from their common directory.
 */
export async function loadReferencedFiles(
  commandContext: CommandContext,
  references: readonly string[],
): Promise<void> {
  const { appContext, command } = commandContext;
  await loadConstraintFile(commandContext);
  const paths = references.filter((reference) => !isBuiltInReference(reference) && existsSync(reference));
  const unusedFlagKey = Object.keys(fileSettings.shape).find(
    (key) => isFlagSet(command, key) && !isFlagSet(command, 'prior'),
  );
  if (paths.length === 0 && unusedFlagKey) {
    throw new InputError(`This setting applies only to a file, and there is no file ${references.join(' or ')}.`, {
      setting: unusedFlagKey,
    });
  }
  for (const path of paths) {
    const { language, notes } = await readLanguageFile(command, path);
    const name = getDistinctFileName(path, paths);
    const labeledLanguage = name === basename(path) ? language : { ...language, name, title: name };
    console.error(formatImportSummary({ language: labeledLanguage, notes }));
    appContext.loadedFiles.languages.set(path, labeledLanguage);
  }
}
