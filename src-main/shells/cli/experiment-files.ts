/** Loads the files of a command that archives an experiment. */
import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { findFrequencyTable } from '../../archive/conditions.ts';
import { findLanguageVersion } from '../../archive/versions.ts';
import { parseVersionReference } from '../../languages/version-reference.ts';
import type { ExperimentRequest } from '../../service/request.ts';
import type { CommandContext } from './command-context.ts';
import { loadConstraintFile } from './constraint-files.ts';
import { isFlagSet } from './flags.ts';
import { addFileFlags, loadReferencedFiles } from './language-files.ts';
import { listFlagValues } from './repeated-flags.ts';

type ReadingFlags = ExperimentRequest['reading'];

function readReadingFlags(command: Command): ReadingFlags {
  const keys = addFileFlags(new Command())
    .options.map((option) => option.attributeName())
    .filter((key) => isFlagSet(command, key));
  return keys.length === 0 ? undefined : Object.fromEntries(keys.map((key) => [key, command.getOptionValue(key)]));
}

/**
 * Loads the files among the command's arguments and `--frequencies-from`, and returns the flags with which it read them. For `PATH@HASH`, the
 * file is read only if the archive lacks that version.
 */
export async function loadExperimentFiles(commandContext: CommandContext): Promise<ReadingFlags> {
  const { appContext, command, positionalArguments } = commandContext;
  const languageArguments = [...positionalArguments, ...listFlagValues(command, 'frequenciesFrom')];
  const references = languageArguments.flatMap((reference) => {
    const version = existsSync(reference) ? undefined : parseVersionReference(reference);
    if (!version) return [reference];
    const { archive } = appContext;
    const archivedVersion =
      findLanguageVersion(archive, version.name, version.hash) ?? findFrequencyTable(archive, version.hash);
    return archivedVersion ? [] : [version.name];
  });
  const hasVersion = languageArguments.some(parseVersionReference);
  const readingFlags = readReadingFlags(command);
  const isEncodingOfConstraints =
    Object.keys(readingFlags ?? {}).join() === 'encoding' &&
    listFlagValues(command, 'constraints').some(
      (reference) => existsSync(reference) || parseVersionReference(reference),
    );
  // `loadReferencedFiles` rejects reading flags if there is no language file to read.
  if ((hasVersion || isEncodingOfConstraints) && !references.some((reference) => existsSync(reference)))
    await loadConstraintFile(commandContext);
  else await loadReferencedFiles(commandContext, references);
  const { languages, constraints: constraintSets } = appContext.loadedFiles;
  return hasVersion || languages.size + constraintSets.size > 0 ? readingFlags : undefined;
}
