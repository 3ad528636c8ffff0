import type { Command } from 'commander';
import { findRuns, type Run } from '../../../archive/runs.ts';
import { solverLearner } from '../../../learners/solver/learner.ts';
import { verificationSettings } from '../../../learners/verification/settings.ts';
import { buildSolverBlocks, formatEntailmentHint } from '../../../presentation/format-solver.ts';
import { serializeSolverRun } from '../../../service/run-record.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { createExperiment, resolveExperimentRequest } from '../../../service/request.ts';
import { loadExperimentFiles } from '../experiment-files.ts';
import { addFileFlags } from '../language-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { executeWithProgress } from '../progress.ts';
import { printRecords, threadSettings, setCommandAction, type CommandContext } from '../command-context.ts';
import { LANGUAGE_HELP } from './learn.ts';

const dataSettings = problemSettings.extend(verificationSettings.shape);

async function runSolveCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, isJson, printResult } = commandContext;
  const learners = [{ name: solverLearner.name, settings: parseFlags(command, solverLearner.settings) }];
  const request = { ...parseFlags(command, dataSettings), languages: [...positionalArguments], learners, runs: 1 };
  appContext.experimentPool.startWorkers();
  const reading = await loadExperimentFiles(commandContext);
  const experimentId = createExperiment(appContext, resolveExperimentRequest(appContext, { ...request, reading }));
  const printRuns = (runs: readonly Run[]): void => printRecords(runs.map(serializeSolverRun));
  const { saved } = await executeWithProgress(commandContext, experimentId, isJson ? printRuns : undefined);
  if (isJson || saved === 0) return;
  const runs = findRuns(appContext.archive, { filter: { experiment: experimentId } }).toArray();
  runs.sort((a, b) => a.condition.position - b.condition.position);
  printResult([], () => [
    ...buildSolverBlocks(runs),
    '"ictus show RUN" shows an answer in full.',
    ...(runs.some(({ outcome }) => outcome.kind === 'ranking') ? [formatEntailmentHint('RUN')] : []),
  ]);
}

export function addSolveCommand(program: Command): void {
  const solveCommand = program
    .command('solve')
    .description('Decide whether any grammar yields a language')
    .argument('<language...>', LANGUAGE_HELP);
  setCommandAction(
    addFileFlags(addFlags(solveCommand, [solverLearner.settings, dataSettings, threadSettings])),
    runSolveCommand,
  );
}
