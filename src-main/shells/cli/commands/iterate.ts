import type { Command } from 'commander';
import { z } from 'zod';
import { loadConditions } from '../../../archive/conditions.ts';
import { findIdsByPrefix } from '../../../archive/ids.ts';
import { findRuns, type Run } from '../../../archive/runs.ts';
import { createConditionSerializer } from '../../../execution/worker-condition.ts';
import { validateInput } from '../../../learners/setting-fields.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { getExperiment } from '../../../service/operations/experiments.ts';
import { createExperiment } from '../../../service/request.ts';
import {
  chainFlagSettings,
  chainRequest,
  loadChainExperiment,
  resolveChainRequest,
} from '../../../studies/iterated/experiment.ts';
import {
  buildReportBlocks,
  describeChainSurvival,
  GENERATION_COLUMNS,
  serializeChain,
  serializeGeneration,
  serializeStep,
} from '../../../studies/iterated/format.ts';
import { listChangedGenerations } from '../../../studies/iterated/model/chain-page.ts';
import { getSurvivalTime } from '../../../studies/iterated/model/history.ts';
import { archiveChainStep, getChainReport } from '../../../studies/iterated/operations.ts';
import { loadChain } from '../../../studies/iterated/steps.ts';
import { abbreviateId } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { printRecords, setCommandAction, threadSettings, type CommandContext } from '../command-context.ts';
import { loadExperimentFiles } from '../experiment-files.ts';
import { addFlags, isFlagSet, parseFlags } from '../flags.ts';
import { addFileFlags } from '../language-files.ts';
import { addLearnerFlags, parseLearnerFlags } from '../learner-flags.ts';
import { addPriorFlags, applyPriorFile } from '../prior-flags.ts';
import { executeWithProgress, printMissingRuns } from '../progress.ts';

const viewSettings = z.strictObject({
  show: z.string().optional().describe('Run nothing, and print an earlier experiment or one chain, by its id'),
  at: z
    .int()
    .min(1)
    .optional()
    .describe("With --show: an experiment's patterns at this generation, or this step of a chain as two runs"),
});

const CHAINS_PER_JOB = 50;

/** Prints a line of JSON for each archived chain, in plan order. */
async function printChainRecords({ appContext, signal }: CommandContext, experimentId: string): Promise<void> {
  const { archive, experimentPool } = appContext;
  const serializeCondition = createConditionSerializer(archive);
  for (const condition of loadConditions(archive, experimentId)) {
    const workerCondition = serializeCondition(condition);
    const runs = findRuns(archive, { filter: { condition: condition.key }, sort: 'language' });
    for (let batch: Run[]; (batch = takeRuns(runs)).length > 0;) {
      const request = { workerCondition, outcomes: batch.map(({ outcome }) => outcome) };
      const results = await experimentPool.runJob('iterated', 'runChainResultsJob', request, signal);
      printRecords(batch.map((run, index) => serializeChain(run, results[index])));
    }
  }
}

/** `take` would close the iterator. */
function takeRuns(runs: Iterator<Run, void>): Run[] {
  const batch: Run[] = [];
  while (batch.length < CHAINS_PER_JOB) {
    const { value: run } = runs.next();
    if (!run) break;
    batch.push(run);
  }
  return batch;
}

async function printChainExperiment(commandContext: CommandContext, idPrefix: string, at?: number): Promise<void> {
  const { appContext, isJson, signal, printResult } = commandContext;
  const { id, seed } = loadChainExperiment(appContext.archive, idPrefix);
  const label = `Experiment ${abbreviateId(id)}, seed ${seed}`;
  if (isJson) {
    if (at !== undefined)
      throw new InputError("JSON describes each chain's last generation, and no other.", { setting: 'at' });
    console.error(label);
    await printChainRecords(commandContext, id);
    return;
  }
  const report = await getChainReport(appContext, { id, at }, signal);
  const { conditions, commandLine } = getExperiment(appContext, { id });
  printResult([], () => [
    commandLine === null ? label : `${label}\n${commandLine}`,
    ...buildReportBlocks(report, conditions[0]),
    '"ictus iterate --show EXAMPLE" lists the changes in one chain.',
  ]);
}

/** Executes the missing chains of a stored experiment, and prints all its chains. */
export async function executeAndPrintChains(commandContext: CommandContext, id: string): Promise<void> {
  await executeWithProgress(commandContext, id);
  if (!commandContext.signal.aborted) await printChainExperiment(commandContext, id);
}

async function printChain({ appContext, signal, printResult }: CommandContext, id: string): Promise<void> {
  const { run, history, generationCount } = loadChain(appContext.archive, id);
  const workerCondition = createConditionSerializer(appContext.archive)(run.condition);
  const start = await appContext.interactivePool.runJob('iterated', 'runStartPatternJob', workerCondition, signal);
  const rows = listChangedGenerations(start, history);
  printResult(rows.map(serializeGeneration), () => [
    `Chain ${run.number + 1} from ${run.condition.language}. ${describeChainSurvival(getSurvivalTime(history, generationCount), generationCount)}`,
    ...(history.changes.length > 0 ? [buildTable('', GENERATION_COLUMNS, [...rows])] : []),
    `"ictus iterate --show ${abbreviateId(run.id)} --at N" replays generation N and its teacher.`,
  ]);
}

async function printStep({ appContext, signal, printResult }: CommandContext, id: string, at: number): Promise<void> {
  const step = await archiveChainStep(appContext, { id, at }, signal);
  const currentId = abbreviateId(step.current);
  printResult([serializeStep(at, step)], () => [
    step.previous === null
      ? `Generation 1 is run ${currentId}, and its teacher is the start language. "ictus show ${currentId}" shows it.`
      : `Generation ${at} is run ${currentId}. "ictus compare ${abbreviateId(step.previous)} ${currentId}" compares its teacher with it.`,
  ]);
}

async function printArchived(commandContext: CommandContext, id: string, at?: number): Promise<void> {
  const { appContext, command, positionalArguments } = commandContext;
  const viewKeys = [...Object.keys(viewSettings.shape), ...Object.keys(threadSettings.shape)];
  const hasDesignFlag = Object.keys(command.opts()).some((key) => isFlagSet(command, key) && !viewKeys.includes(key));
  if (positionalArguments.length > 0 || hasDesignFlag)
    throw new InputError('Earlier chains are printed as they ran, so they take no languages or settings.', {
      setting: 'show',
    });
  if (findIdsByPrefix(appContext.archive, 'experiment', id).length === 0) {
    const isRun = (['run', 'trashed run'] as const).some(
      (kind) => findIdsByPrefix(appContext.archive, kind, id).length > 0,
    );
    if (!isRun) throw new InputError(`There is no experiment or chain "${id}" in this archive.`, { setting: 'show' });
    return at === undefined ? printChain(commandContext, id) : printStep(commandContext, id, at);
  }
  await printChainExperiment(commandContext, id, at);
  printMissingRuns(loadChainExperiment(appContext.archive, id));
}

async function runIterateCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments } = commandContext;
  const { show, at } = parseFlags(command, viewSettings);
  if (show !== undefined) return printArchived(commandContext, show, at);
  if (at !== undefined) throw new InputError('A generation is shown only for earlier chains.', { setting: 'at' });
  if (positionalArguments.length === 0) throw new InputError('Give a start language, such as ts:52.');
  const settings = parseFlags(command, chainFlagSettings);
  const selectedLearners = parseLearnerFlags(command);
  appContext.experimentPool.startWorkers();
  const reading = await loadExperimentFiles(commandContext);
  const request = validateInput(chainRequest, {
    ...settings,
    languages: positionalArguments,
    learners: await applyPriorFile(commandContext, selectedLearners),
    reading,
  });
  await executeAndPrintChains(commandContext, createExperiment(appContext, resolveChainRequest(appContext, request)));
}

export function addIterateCommand(program: Command): void {
  const command = program
    .command('iterate')
    .description('Run chains of learners, each taught by a sample of the last')
    .argument('[language...]', 'the start languages: ts:52, ts:1-10, factorial:ID:N, an imported language or a file');
  addFlags(addLearnerFlags(command), [chainFlagSettings, viewSettings, threadSettings]);
  const learnerOption = command.options.find(({ long }) => long === '--learner');
  if (learnerOption) learnerOption.description = 'One learner from the list below (default: maxent)';
  setCommandAction(addPriorFlags(addFileFlags(command)), runIterateCommand);
}
