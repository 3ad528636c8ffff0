import type { Command } from 'commander';
import { createInterface } from 'node:readline/promises';
import { z } from 'zod';
import type { RunFilter } from '../../../archive/run-filter.ts';
import { summarizeSelection, type SelectionSummary } from '../../../archive/selection.ts';
import { loadTypologyEntries } from '../../../archive/typologies.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import {
  formatAnnotationWarning,
  formatDeletion,
  formatDeletionQuestion,
  formatPurge,
  formatPurgeQuestion,
  formatRestoration,
} from '../../../presentation/format-trash.ts';
import { deleteRuns, purgeRuns, restoreRuns } from '../../../service/operations/runs.ts';
import { buildIdFilter, findTypologyTarget, isEmptyFilter, narrowFilterToAny } from '../../../service/run-targets.ts';
import { TYPOLOGY_COLUMNS } from '../../../studies/factorial/format.ts';
import {
  listFactorialTypologies,
  purgeFactorialTypologies,
  setFactorialTypologyTrashed,
} from '../../../studies/factorial/lifecycle-operations.ts';
import { InputError } from '../../../text/input-error.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { runFilterSettings } from '../../../service/run-query.ts';
import { listSettings, parseFilterFlags, printRunList } from './runs.ts';

const scopeSettings = z.strictObject({
  all: z
    .boolean()
    .default(false)
    .describe('Take every run, when no id or filter is given; in the Trash, every typology too'),
});

const confirmationSettings = z.strictObject({
  yes: z.boolean().default(false).describe('Do not ask for confirmation'),
});

interface CountRecord {
  /** The number of runs. */
  readonly count: number;
  /** The number of factorial typologies, if there are any. */
  readonly typologyCount?: number;
}

const serializeCounts = (count: number, typologyIds: readonly string[]): CountRecord => ({
  count,
  typologyCount: typologyIds.length > 0 ? typologyIds.length : undefined,
});

interface Selection extends SelectionSummary {
  readonly filter: RunFilter;
  readonly typologyIds: readonly string[];
}

/** Resolves the command's ids and filter flags. Throws `InputError` unless they select a run or a typology. */
function selectItems(
  { appContext: { archive }, command, positionalArguments }: CommandContext,
  trashed: boolean,
): Selection {
  const flagFilter = parseFilterFlags(command);
  const selectsAll = positionalArguments.length === 0 && isEmptyFilter(flagFilter);
  if (selectsAll && !parseFlags(command, scopeSettings).all)
    throw new InputError('Give the ids of runs or experiments, a filter such as --failed, or --all.');
  const namedTypologies = positionalArguments.map((id) => findTypologyTarget(archive, id));
  const typologyIds = loadTypologyEntries(archive, { trashed })
    .map(({ id }) => id)
    .filter((id) => (selectsAll && trashed) || namedTypologies.some((entry) => entry?.id === id));
  const idFilters = positionalArguments.map((id, index) =>
    namedTypologies[index] ? { ids: [] } : buildIdFilter(archive, id, trashed),
  );
  const filter = narrowFilterToAny(archive, { ...flagFilter, trashed }, idFilters);
  const summary = summarizeSelection(archive, filter);
  if (summary.count === 0 && typologyIds.length === 0) {
    const noun = namedTypologies.some(Boolean) ? 'typologies' : 'runs';
    const location = trashed ? ' in the Trash' : noun === 'runs' ? '' : ' outside the Trash';
    throw new InputError(`No ${noun}${location} match.`);
  }
  return { ...summary, filter, typologyIds };
}

/** Throws `InputError` unless `--yes` is set or the user answers yes on a terminal. */
async function requireConfirmation({ command, signal }: CommandContext, sentences: readonly string[]): Promise<void> {
  if (parseFlags(command, confirmationSettings).yes) return;
  const question = sentences.join(' ').trim();
  if (!process.stdin.isTTY) throw new InputError(`${question} Add --yes to confirm.`);
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `, { signal }).catch(() => '');
  if (!/^y(es)?$/i.test(answer.trim())) throw new InputError('Cancelled. The archive is unchanged.');
}

async function runDeleteCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, printResult } = commandContext;
  const { filter, fingerprint, typologyIds, ...counts } = selectItems(commandContext, false);
  if (counts.annotatedCount > 0) {
    const question = formatDeletionQuestion(counts.count, typologyIds.length);
    await requireConfirmation(commandContext, [question, formatAnnotationWarning(counts)]);
  }
  const { count } = deleteRuns(appContext, { filter, fingerprint });
  for (const id of typologyIds) await setFactorialTypologyTrashed(appContext, { id, trashed: true });
  printResult([serializeCounts(count, typologyIds)], () => [
    `${formatDeletion(count, typologyIds.length)} "ictus trash" lists it, and "ictus restore" takes items out.`,
  ]);
}

function runTrashCommand(commandContext: CommandContext): void {
  const { appContext, command, isJson, printResult } = commandContext;
  printRunList(commandContext, true);
  const typologies = listFactorialTypologies(appContext, { trashed: true });
  if (!isJson && typologies.length > 0 && isEmptyFilter(parseFilterFlags(command)))
    printResult([], () => [buildTable('\nFactorial typologies', TYPOLOGY_COLUMNS, typologies)]);
}

async function runRestoreCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, printResult } = commandContext;
  const { filter, typologyIds } = selectItems(commandContext, true);
  const { count } = restoreRuns(appContext, { filter });
  for (const id of typologyIds) await setFactorialTypologyTrashed(appContext, { id, trashed: false });
  printResult([serializeCounts(count, typologyIds)], () => [formatRestoration(count, typologyIds.length)]);
}

async function runPurgeCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, printResult } = commandContext;
  const { filter, fingerprint, typologyIds, ...counts } = selectItems(commandContext, true);
  const question = formatPurgeQuestion(counts.count, typologyIds.length);
  await requireConfirmation(commandContext, [question, formatAnnotationWarning(counts)]);
  const result = purgeRuns(appContext, { filter, fingerprint });
  purgeFactorialTypologies(appContext, { ids: [...typologyIds] });
  printResult([serializeCounts(result.count, typologyIds)], () => [formatPurge(result, typologyIds.length)]);
}

export function addTrashCommands(program: Command): void {
  const addSelectingCommand = (name: string, description: string, schemas: readonly z.ZodObject[]): Command =>
    addFlags(
      program.command(name).description(description).argument('[id...]', 'runs, experiments or factorial typologies'),
      [runFilterSettings, scopeSettings, ...schemas],
    );
  setCommandAction(
    addSelectingCommand('delete', 'Move runs or typologies to the Trash', [confirmationSettings]),
    runDeleteCommand,
  );
  setCommandAction(
    addFlags(program.command('trash').description('List the runs and typologies in the Trash'), [
      runFilterSettings,
      listSettings,
    ]),
    runTrashCommand,
  );
  setCommandAction(addSelectingCommand('restore', 'Take runs or typologies out of the Trash', []), runRestoreCommand);
  setCommandAction(
    addSelectingCommand('purge', 'Erase runs or typologies that are in the Trash, for good', [confirmationSettings]),
    runPurgeCommand,
  );
}
