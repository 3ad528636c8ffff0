import { SingleBar } from 'cli-progress';
import { Option, type Command } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { checkOutsideTrash, loadTypologyDefinition, loadTypologyEntry } from '../../../archive/typologies.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { buildDetails, type TypologyDetails } from '../../../studies/factorial/execution.ts';
import * as format from '../../../studies/factorial/format.ts';
import { classificationSettings } from '../../../studies/factorial/model/class-settings.ts';
import { getPatternKeys } from '../../../studies/factorial/model/attested-patterns.ts';
import * as operations from '../../../studies/factorial/operations.ts';
import { searchSettings, typologySettings } from '../../../studies/factorial/request.ts';
import * as records from '../../../studies/factorial/serialize.ts';
import { abbreviateId } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { addClassFilterFlags } from '../class-filter-flags.ts';
import { setCommandAction, threadSettings, type CommandContext } from '../command-context.ts';
import { addFixedRankingFlags, readFixedRankings } from '../fixed-ranking-flags.ts';
import { addFlags, isFlagSet, parseFlags } from '../flags.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { CLASS_FLAG_KEYS, printTypology, viewSettings } from '../typology-views.ts';

const archiveSettings = z.strictObject({
  list: z.boolean().default(false).describe('List the archived typologies; delete, restore and purge take their ids'),
});

const PROGRESS_INTERVAL_MS = 250;
/** With more shapes, preloading would delay the progress display and Ctrl-C. */
const MAX_PRELOADED_SHAPE_COUNT = 256;

const SEARCH_KEYS = Object.keys(searchSettings.shape);
const DEFINITION_KEYS = [...Object.keys(typologySettings.shape), 'fixed', 'oneOf', 'aPriori'];
const FILTER_KEYS = ['forms', 'parses', 'attested', 'unattested', 'absentFrom', ...CLASS_FLAG_KEYS];
const VIEW_KEYS = ['number', 'coverage', 'implications', 'compare', 'learnability'];

/** Pairs of groups of flags. A flag of the first cannot be combined with another flag of the second. */
const CONFLICTS = [
  [['id'], DEFINITION_KEYS.filter((key) => !SEARCH_KEYS.includes(key))],
  [['attested'], ['unattested']],
  [VIEW_KEYS, [...VIEW_KEYS, ...FILTER_KEYS]],
  [['list'], [...DEFINITION_KEYS, ...VIEW_KEYS, ...FILTER_KEYS, 'id']],
];

function printTypologyList({ appContext, printResult }: CommandContext): void {
  const typologies = operations.listFactorialTypologies(appContext, {});
  const { kept, trashed } = Object.groupBy(typologies, ({ isTrashed }) => (isTrashed ? 'trashed' : 'kept'));
  printResult(typologies.map(records.serializeTypology), () => [
    kept ? buildTable('', format.TYPOLOGY_COLUMNS, kept) : 'There are no typologies.',
    ...(trashed ? [buildTable('In the Trash', format.TYPOLOGY_COLUMNS, trashed)] : []),
  ]);
}

const findActiveTypology = ({ appContext }: CommandContext): TypologyDetails | undefined =>
  operations.listFactorialTypologies(appContext, {}).find(({ stepCount }) => stepCount !== null);

/** Prepares the attested patterns that the table of languages needs, while the worker searches. */
async function preloadPatterns(commandContext: CommandContext): Promise<void> {
  await setImmediate();
  const typology = findActiveTypology(commandContext);
  if (!typology || commandContext.isJson) return;
  const { source } = loadTypologyDefinition(commandContext.appContext.archive, typology.id);
  if ('shapes' in source && source.shapes.length <= MAX_PRELOADED_SHAPE_COUNT) getPatternKeys(source.shapes);
}

/** Shows the number of steps on a terminal until `completion` settles. */
async function waitWithProgress(
  commandContext: CommandContext,
  completion: Promise<TypologyDetails>,
): Promise<TypologyDetails> {
  const progressBar = new SingleBar({ format: '{steps}', clearOnComplete: true, linewrap: true });
  progressBar.start(1, 0, { steps: '' });
  const updateTimer = setInterval(() => {
    const typology = findActiveTypology(commandContext);
    if (typology) progressBar.update({ steps: format.formatProgress(typology) });
  }, PROGRESS_INTERVAL_MS);
  try {
    const [details] = await Promise.all([completion, preloadPatterns(commandContext)]);
    return details;
  } finally {
    clearInterval(updateTimer);
    progressBar.stop();
  }
}

async function computeRequestedTypology(commandContext: CommandContext): Promise<TypologyDetails> {
  const { appContext, command, positionalArguments, signal } = commandContext;
  const { oneOf } = command.opts<{ oneOf?: string[] }>();
  const settings = parseFlags(command, typologySettings);
  appContext.experimentPool.startWorkers();
  await loadReferencedFiles(commandContext, positionalArguments);
  const request = {
    ...settings,
    language: positionalArguments.at(0),
    fixed: await readFixedRankings(command),
    oneOf: oneOf?.map((group) => group.split(',').map((name) => name.trim())),
  };
  return waitWithProgress(commandContext, operations.runFactorialTypology(appContext, request, signal));
}

/** Restarts the search if it was stopped before its limit, or if a flag changes the limit or requests a sample. */
async function openArchivedTypology(commandContext: CommandContext, id: string): Promise<TypologyDetails> {
  const { appContext, command, signal } = commandContext;
  const details = buildDetails(loadTypologyEntry(appContext.archive, id));
  const isStopped = ['cancelled', 'interrupted', 'failed'].includes(details.status);
  if (!isStopped && !SEARCH_KEYS.some((key) => isFlagSet(command, key))) return details;
  const request = { ...parseFlags(command, searchSettings), id };
  return waitWithProgress(commandContext, operations.rerunFactorialTypology(appContext, request, signal));
}

function checkFinished(details: TypologyDetails): void {
  if (details.status === 'done') return;
  const commandLine = `ictus factorial --id ${abbreviateId(details.id)}`;
  const summary = format.formatTypologySummary(details);
  if (details.status === 'cancelled') console.error(`${summary} "${commandLine}" restarts the search.`);
  const hint = details.status === 'overLimit' ? ` "${commandLine} --sample 10000" gives a lower bound.` : '';
  throw new InputError(summary + hint);
}

async function runFactorialCommand(commandContext: CommandContext): Promise<void> {
  const { command, positionalArguments } = commandContext;
  const { id } = parseFlags(command, viewSettings);
  const { list } = parseFlags(command, archiveSettings);
  if (positionalArguments.length > 0 && (id !== undefined || list))
    throw new InputError(`The file ${positionalArguments[0]} cannot be combined with a flag for archived typologies.`);
  if (list) {
    printTypologyList(commandContext);
    return;
  }
  const details = await (id === undefined
    ? computeRequestedTypology(commandContext)
    : openArchivedTypology(commandContext, id));
  checkOutsideTrash(details);
  checkFinished(details);
  await printTypology(commandContext, details.id);
}

/** Creates a repeatable option whose values are stored under `key`. */
function createListOption(flags: string, description: string, key?: string): Option {
  const option = new Option(flags, `${description}; may be repeated`);
  if (key !== undefined) option.attributeName = () => key;
  return option.argParser((value, values: string[] | undefined) => [...(values ?? []), value]);
}

export function addFactorialCommand(program: Command): void {
  const command = program
    .command('factorial')
    .description('List every language that a constraint set or a tableau file generates')
    .argument('[file]', 'a tableau file, or a saved language that has tableaux');
  addFixedRankingFlags(addFlags(command, [typologySettings, threadSettings]))
    .addOption(createListOption('--one-of <list>', 'Constraints of which each grammar has exactly one'))
    .addOption(createListOption('--form <form>', 'Only the languages with this FORM or INPUT=FORM', 'forms'))
    .addOption(createListOption('--footing <parse>', 'Only the languages with this PARSE or INPUT=PARSE', 'parses'));
  addFlags(
    addFlags(addClassFilterFlags(command), [viewSettings, classificationSettings], 'Options for results:'),
    [archiveSettings],
    'Options for the archive:',
  );
  for (const [keys, otherKeys] of CONFLICTS) {
    for (const option of command.options.filter((candidate) => keys.includes(candidate.attributeName())))
      option.conflicts(otherKeys.filter((key) => key !== option.attributeName()));
  }
  setCommandAction(addFileFlags(command), runFactorialCommand);
}
