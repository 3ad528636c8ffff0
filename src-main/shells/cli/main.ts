import { Command } from 'commander';
import { VERSION } from '../../execution/version.ts';
import { InputError } from '../../text/input-error.ts';
import { findSettingFlag } from './flags.ts';
import { recordFlagValues, rejectRepeatedFlags } from './repeated-flags.ts';
import { addArchiveCommands } from './commands/archive.ts';
import { addClassifyCommand } from './commands/classify.ts';
import { addConstraintCommands } from './commands/constraints.ts';
import { addExportCommand } from './commands/export.ts';
import { addFactorialCommand } from './commands/factorial.ts';
import { addLanguageCommands } from './commands/languages.ts';
import { addLearnCommands } from './commands/learn.ts';
import { addReproduceCommand } from './commands/reproduce.ts';
import { addRunCommands } from './commands/runs.ts';
import { addWindowCommands } from './commands/window.ts';
import { addImportCommand } from './commands/import.ts';
import { addIterateCommand } from './commands/iterate.ts';
import { addOptimaCommand } from './commands/optima.ts';
import { addRankCommand } from './commands/rank.ts';
import { addSolveCommand } from './commands/solve.ts';
import { addStatisticsCommand } from './commands/statistics.ts';
import { addSweepCommand } from './commands/sweep.ts';
import { addLearnabilityCommand } from './commands/learnability.ts';

const program = new Command('ictus')
  .description('A workbench for studying how word stress is learned. With no command, it opens its window.')
  .version(VERSION)
  .option('--archive <file>', "the archive of runs; by default the window's, in your data directory")
  .option('--json', 'print one JSON object a line')
  .configureHelp({ showGlobalOptions: true });

for (const addCommands of [
  addLearnCommands,
  addSweepCommand,
  addSolveCommand,
  addRankCommand,
  addOptimaCommand,
  addReproduceCommand,
  addRunCommands,
  addStatisticsCommand,
  addLanguageCommands,
  addClassifyCommand,
  addConstraintCommands,
  addFactorialCommand,
  addLearnabilityCommand,
  addIterateCommand,
  addImportCommand,
  addExportCommand,
  addArchiveCommands,
  addWindowCommands,
]) {
  addCommands(program);
}

let activeCommand: Command = program;
program.hook('preAction', (_, actionCommand) => {
  activeCommand = actionCommand;
  rejectRepeatedFlags(actionCommand);
});

function reportError(error: unknown): void {
  if (!(error instanceof InputError)) throw error;
  const flag = findSettingFlag(activeCommand, error.data.setting);
  console.error(`error: ${flag === undefined ? '' : `${flag}: `}${error.message}`);
  process.exitCode = 1;
}

// A top-level await would deadlock with a command's dynamic import, whose chunk imports this one.
recordFlagValues(program).parseAsync().catch(reportError);
