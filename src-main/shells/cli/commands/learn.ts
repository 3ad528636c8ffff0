import { abbreviateId, formatList } from '../../../text/format-text.ts';
import type { Command } from 'commander';
import { loadExperiment, storePlan } from '../../../archive/experiments.ts';
import { findRuns } from '../../../archive/runs.ts';
import { buildExperimentPlan } from '../../../execution/plan.ts';
import { formatFlagName } from '../../../learners/setting-fields.ts';
import { SWEEPABLE_DATA_KEYS } from '../../../learners/setting-grid.ts';
import { buildRunBlocks } from '../../../presentation/format-run.ts';
import { evaluateRun } from '../../../service/evaluate-run.ts';
import { resolveExperimentRequest, runSettings } from '../../../service/request.ts';
import { serializeRun } from '../../../service/run-record.ts';
import { trainingDataSettings, type DataSweep } from '../../../service/training-data-sweep.ts';
import { isChainExperiment } from '../../../studies/iterated/experiment.ts';
import { loadExperimentFiles } from '../experiment-files.ts';
import { addFileFlags } from '../language-files.ts';
import { addFlags, parseFlags, readSettingGrid } from '../flags.ts';
import { addLearnerFlags, parseLearnerFlags } from '../learner-flags.ts';
import { addPriorFlags, applyPriorFile } from '../prior-flags.ts';
import { executeWithProgress } from '../progress.ts';
import { allowRepeatedFlags } from '../repeated-flags.ts';
import { addSweepFlags, checkSweepFlags, saveSweepPlot } from '../sweep-report.ts';
import { printRecords, threadSettings, setCommandAction, type CommandContext } from '../command-context.ts';
import { executeAndPrintChains } from './iterate.ts';
import { printExperiment } from './runs.ts';

export const LANGUAGE_HELP = "ts:52, ts:1-10, st2:all, heinz:pintupi, 'code:12/2R', an imported language or a file";

const SWEEP_HELP = `Repeat ${formatList(SWEEPABLE_DATA_KEYS.map(formatFlagName), Infinity, 'or')} likewise.`;

async function executeAndPrintExperiment(commandContext: CommandContext, id: string): Promise<void> {
  const { appContext, isJson, printResult } = commandContext;
  const { planned, saved, seed } = await executeWithProgress(
    commandContext,
    id,
    isJson ? (runs) => printRecords(runs.map(serializeRun)) : undefined,
  );
  const label = `Experiment ${abbreviateId(id)}, seed ${seed}`;
  if (isJson) {
    console.error(label);
    return;
  }
  const [singleRun] =
    planned === 1 && saved === 1 ? findRuns(appContext.archive, { filter: { experiment: id } }) : [undefined];
  if (!singleRun) {
    printExperiment(commandContext, id);
    return;
  }
  const evaluatedRun = await evaluateRun(appContext, singleRun);
  printResult([], () => [label, ...buildRunBlocks(evaluatedRun)]);
}

/** Returns the values of the repeated training-data flags, or undefined if there are none. */
function readDataSweep(command: Command): DataSweep | undefined {
  const entries = Object.entries(readSettingGrid(command, trainingDataSettings)).filter(([, { length }]) => length > 1);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

export function addLearnCommands(program: Command): void {
  const learnCommand = program
    .command('learn')
    .description('Run and archive an experiment, and sum it up')
    .argument('<language...>', LANGUAGE_HELP);
  addPriorFlags(
    addFileFlags(addFlags(addLearnerFlags(learnCommand), [runSettings, trainingDataSettings, threadSettings])),
  );
  addSweepFlags(allowRepeatedFlags(learnCommand, SWEEPABLE_DATA_KEYS)).addHelpText('after', SWEEP_HELP);
  setCommandAction(learnCommand, async (commandContext) => {
    const { appContext, positionalArguments } = commandContext;
    const settings = { ...parseFlags(learnCommand, trainingDataSettings), ...parseFlags(learnCommand, runSettings) };
    const selectedLearners = parseLearnerFlags(learnCommand);
    appContext.experimentPool.startWorkers();
    const reading = await loadExperimentFiles(commandContext);
    const request = {
      languages: [...positionalArguments],
      learners: await applyPriorFile(commandContext, selectedLearners),
      ...settings,
      sweep: readDataSweep(learnCommand),
      reading,
    };
    const plan = buildExperimentPlan(resolveExperimentRequest(appContext, request));
    await checkSweepFlags(commandContext, plan.conditions);
    storePlan(appContext.writableArchive, plan);
    await executeAndPrintExperiment(commandContext, plan.id);
    await saveSweepPlot(commandContext, plan.id);
  });

  const resumeCommand = program
    .command('resume')
    .description('Do the runs that a cancelled or interrupted experiment lacks')
    .argument('<id>', "the experiment's id, or the start of it");
  setCommandAction(addFlags(resumeCommand, [threadSettings]), (commandContext) => {
    const experiment = loadExperiment(commandContext.appContext.archive, commandContext.positionalArguments[0]);
    const executeAndPrint = isChainExperiment(experiment) ? executeAndPrintChains : executeAndPrintExperiment;
    return executeAndPrint(commandContext, experiment.id);
  });
}
