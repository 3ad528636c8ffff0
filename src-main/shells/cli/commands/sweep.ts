import type { Command } from 'commander';
import { loadConditions } from '../../../archive/conditions.ts';
import { loadExperiment } from '../../../archive/experiments.ts';
import { buildExperimentBlocks } from '../../../presentation/format-experiment.ts';
import { buildSweepBlocks, serializeSweep } from '../../../studies/sweep/format.ts';
import { loadSweeps } from '../../../studies/sweep/load-sweeps.ts';
import { sweepViewSettings } from '../../../studies/sweep/model/settings.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { parseFlags } from '../flags.ts';
import { printMissingRuns } from '../progress.ts';
import { addSweepFlags, checkSweepFlags, saveSweepPlot } from '../sweep-report.ts';

async function runSweepCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, printResult } = commandContext;
  const experiment = loadExperiment(appContext.archive, positionalArguments[0]);
  await checkSweepFlags(commandContext, loadConditions(appContext.archive, experiment.id));
  const sweeps = loadSweeps(appContext, experiment.id, parseFlags(command, sweepViewSettings));
  printResult(sweeps.flatMap(serializeSweep), () => [
    ...buildExperimentBlocks(experiment, []),
    ...sweeps.flatMap(buildSweepBlocks),
  ]);
  printMissingRuns(experiment);
  await saveSweepPlot(commandContext, experiment.id);
}

export function addSweepCommand(program: Command): void {
  const command = program
    .command('sweep')
    .description('Tabulate and plot an archived experiment against a setting that it sweeps')
    .argument('<id>', "the experiment's id, or the start of it");
  setCommandAction(addSweepFlags(command), runSweepCommand);
}
