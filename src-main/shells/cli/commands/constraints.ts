import type { Command } from 'commander';
import { parse } from 'node:path';
import { z } from 'zod';
import { readSettings } from '../../../formats/read-settings.ts';
import { CONSTRAINT_LIBRARY } from '../../../grammar/constraints/library.ts';
import { parseCandidate } from '../../../grammar/constraints/parse-candidate.ts';
import { ViolationCounter } from '../../../grammar/constraints/violation-counter.ts';
import {
  buildConstraintCatalogBlocks,
  buildConstraintSetBlocks,
  buildViolationCountTable,
  serializeConstraintSet,
  serializeConstraintSetSummary,
  serializeDeletedConstraintSet,
  serializeLibraryEntry,
  serializeSavedConstraintSet,
  serializeViolationCounts,
} from '../../../presentation/format-constraints.ts';
import { formatParse } from '../../../prosody/parse.ts';
import { formatCount } from '../../../text/format-text.ts';
import { deleteConstraints, saveConstraints } from '../../../service/operations/constraints.ts';
import { listConstraintSets } from '../../../service/operations/languages.ts';
import { isSavedConstraintSet } from '../../../service/saved-constraints.ts';
import { resolveConstraintArgument } from '../constraint-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { addConstraintSearchCommand } from './constraint-search.ts';

const SET_HELP = 'a built-in or saved set, run:ID, or a file';

const saveSettings = z.strictObject({
  name: z.string().optional().describe("The name to save it under; by default the file's, without its extension"),
  replace: z.boolean().default(false).describe('Replace a saved set of that name'),
});

function runListCommand({ appContext, printResult }: CommandContext): void {
  const sets = listConstraintSets(appContext, {});
  const records = [...sets.map(serializeConstraintSetSummary), ...CONSTRAINT_LIBRARY.map(serializeLibraryEntry)];
  printResult(records, () => buildConstraintCatalogBlocks(sets, CONSTRAINT_LIBRARY));
}

async function runShowCommand(commandContext: CommandContext): Promise<void> {
  const set = await resolveConstraintArgument(commandContext, commandContext.positionalArguments[0]);
  commandContext.printResult([serializeConstraintSet(set)], () => buildConstraintSetBlocks(set));
}

async function runCountCommand(commandContext: CommandContext): Promise<void> {
  const [reference, ...candidateArguments] = commandContext.positionalArguments;
  const { constraints, candidates } = await resolveConstraintArgument(commandContext, reference);
  const counter = new ViolationCounter(constraints);
  const parses = candidateArguments.map((text) => parseCandidate(text, candidates));
  const candidateCounts = parses.map((candidate) => ({
    candidate: formatParse(candidate),
    violationCounts: counter.countViolations(candidate),
  }));
  commandContext.printResult(
    candidateCounts.map((counts) => serializeViolationCounts(constraints, counts)),
    () => [buildViolationCountTable(constraints, candidateCounts)],
  );
}

async function runSaveCommand(commandContext: CommandContext): Promise<void> {
  const set = await resolveConstraintArgument(commandContext, commandContext.positionalArguments[0]);
  const defaultName = isSavedConstraintSet(commandContext.appContext, set.name) ? set.name : parse(set.name).name;
  const { name = defaultName, replace } = parseFlags(commandContext.command, saveSettings);
  const namedSet = { ...set, name };
  saveConstraints(commandContext.appContext, { set: namedSet, replace });
  commandContext.printResult([serializeSavedConstraintSet(namedSet)], () => [
    `Saved ${formatCount(set.constraints.length, 'constraint')} as "${name}".`,
  ]);
}

async function runExportCommand(commandContext: CommandContext): Promise<void> {
  const { writeConstraintFile } = await import('../../../formats/constraint-file.ts');
  process.stdout.write(
    writeConstraintFile(await resolveConstraintArgument(commandContext, commandContext.positionalArguments[0])),
  );
}

function runDeleteCommand({ appContext, positionalArguments: [name], printResult }: CommandContext): void {
  deleteConstraints(appContext, { name });
  printResult([serializeDeletedConstraintSet(name)], () => [`Deleted "${name}". Its runs keep their own copy.`]);
}

export function addConstraintCommands(program: Command): void {
  const parentCommand = program.command('constraints').description('List, write or search constraints');
  setCommandAction(
    parentCommand.command('list', { isDefault: true }).description('List the sets and the library'),
    runListCommand,
  );
  addConstraintSearchCommand(parentCommand);
  const addSetSubcommand = (name: string, description: string): Command =>
    addFlags(parentCommand.command(name).description(description).argument('<set>', SET_HELP), [
      readSettings.pick({ encoding: true }),
    ]);
  setCommandAction(addSetSubcommand('show', "Print a set's constraints"), runShowCommand);
  setCommandAction(
    addSetSubcommand('count', "Count a set's violations").argument('<candidate...>', "such as '[(L1 H) L]'"),
    runCountCommand,
  );
  setCommandAction(addFlags(addSetSubcommand('save', 'Save a set in the archive'), [saveSettings]), runSaveCommand);
  setCommandAction(addSetSubcommand('export', 'Write a set to standard output, as a file to edit'), runExportCommand);
  setCommandAction(
    parentCommand.command('delete').description('Delete a saved set').argument('<name>'),
    runDeleteCommand,
  );
}
