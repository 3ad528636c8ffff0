import type { Command } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { z } from 'zod';
import { listLanguageVersions } from '../../../archive/versions.ts';
import { computeDistinctness } from '../../../automata/neighborhood.ts';
import { SUITES } from '../../../languages/catalogue.ts';
import { listForms, listFormsUpToLength } from '../../../languages/conversions.ts';
import type { Language } from '../../../languages/language.ts';
import { TYPOLOGY_PREFIX } from '../../../languages/typology.ts';
import { parseVersionReference } from '../../../languages/version-reference.ts';
import { InputError, catchInputError, addErrorContext } from '../../../text/input-error.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { buildLanguageBlocks, CATALOGUE_COLUMNS } from '../../../presentation/format-patterns.ts';
import {
  serializeCatalogueEntry,
  serializeForm,
  serializeLanguageDescription,
} from '../../../service/language-record.ts';
import { listLanguages } from '../../../service/operations/languages.ts';
import { getLanguageProfile } from '../../../service/operations/patterns.ts';
import { resolveLanguage, resolveLanguages } from '../../../service/references.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { LANGUAGE_HELP } from './learn.ts';

async function printLanguageDescription(
  { appContext, printResult, signal }: CommandContext,
  reference: string,
): Promise<void> {
  const language = resolveLanguage(appContext, reference);
  const profile = await getLanguageProfile(appContext, { language: reference }, signal);
  const acceptor = language.acceptor ?? profile.automaton?.acceptor;
  const { value: distinctness, errorMessage } = catchInputError(() =>
    acceptor ? computeDistinctness(acceptor) : undefined,
  );
  printResult([serializeLanguageDescription(language, profile, distinctness)], () => [
    ...buildLanguageBlocks(language, profile, distinctness),
    ...(errorMessage === undefined ? [] : [errorMessage]),
  ]);
}

async function runLanguagesCommand(commandContext: CommandContext): Promise<void> {
  const search = commandContext.positionalArguments.join(' ');
  if (existsSync(search) && statSync(search).isFile()) await loadReferencedFiles(commandContext, [search]);
  const resolveSearch = (): Language[] => resolveLanguages(commandContext.appContext, search);
  const resolvedLanguages =
    search.includes(':') || parseVersionReference(search) ? resolveSearch() : catchInputError(resolveSearch).value;
  if (resolvedLanguages?.length === 1) return printLanguageDescription(commandContext, search);
  const isSuite = SUITES.some(({ name }) => name === search);
  const entries = search.startsWith(TYPOLOGY_PREFIX)
    ? (resolvedLanguages ?? []).map(({ name, title }) => ({ name, suite: 'factorial', id: name, title, languages: [] }))
    : listLanguages(commandContext.appContext, { search: resolvedLanguages || isSuite ? '' : search }).filter(
        (entry) =>
          resolvedLanguages
            ? resolvedLanguages.some(({ name }) => name === entry.name)
            : !isSuite || entry.suite === search,
      );
  // The error for a removed language or a missing file names its archived copy.
  if (entries.length === 0 && listLanguageVersions(commandContext.appContext.archive, [search]).length > 0)
    resolveSearch();
  if (entries.length === 0 && /^\S+\.\w+$/.test(search)) throw new InputError(`There is no file ${search}.`);
  commandContext.printResult(entries.map(serializeCatalogueEntry), () => [
    entries.length > 0 ? buildTable('', CATALOGUE_COLUMNS, entries) : `No language matches "${search}".`,
  ]);
}

const formSettings = z.strictObject({
  maxSyllables: z.int().min(1).max(1000).optional().describe('List every form of up to this many syllables'),
  shapes: problemSettings.shape.shapes,
});

async function runFormsCommand(commandContext: CommandContext): Promise<void> {
  const { maxSyllables, shapes } = parseFlags(commandContext.command, formSettings);
  await loadReferencedFiles(commandContext, commandContext.positionalArguments);
  const language = resolveLanguage(commandContext.appContext, commandContext.positionalArguments[0]);
  const forms = addErrorContext(language.name, () =>
    maxSyllables === undefined || shapes !== undefined
      ? listForms(language, shapes)
      : listFormsUpToLength(language, maxSyllables),
  );
  commandContext.printResult(forms.map(serializeForm), () => [forms.map(({ form }) => form).join('\n')]);
}

export function addLanguageCommands(program: Command): void {
  const searchHelp =
    "a suite or words to look for; or one language, such as heinz:75, 'code:12/2R', grammar:ID or a file, to describe";
  setCommandAction(
    addFileFlags(
      program.command('languages').description('List languages, or describe one').argument('[search...]', searchHelp),
    ),
    runLanguagesCommand,
  );
  const command = program
    .command('forms')
    .description("Print a language's overt forms, one a line")
    .argument('<language>', LANGUAGE_HELP);
  setCommandAction(addFileFlags(addFlags(command, [formSettings])), runFormsCommand);
}
