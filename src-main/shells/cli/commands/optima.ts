import { abbreviateId } from '../../../text/format-text.ts';
import type { Command } from 'commander';
import { computeProportionChanges } from '../../../studies/optima/model/proportion-changes.ts';
import { InputError } from '../../../text/input-error.ts';
import { getOptimaMap, type OptimaMap } from '../../../studies/optima/operations.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { createRestartExperiment, restartSettings } from '../../../studies/optima/restarts.ts';
import { buildOptimaBlocks } from '../../../studies/optima/format.ts';
import { serializeAnalyses } from '../../../studies/optima/serialize.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { addLearnerFlags, parseLearnerFlags } from '../learner-flags.ts';
import { executeWithProgress } from '../progress.ts';
import { threadSettings, setCommandAction, type CommandContext } from '../command-context.ts';

/** With `--frequencies` or `--without`, also runs the unmodified problem and prints a comparison. */
async function runOptimaCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, signal, printResult } = commandContext;
  const [learner, ...extraLearners] = parseLearnerFlags(command);
  if (extraLearners.length > 0) {
    throw new InputError(
      `Optima are mapped for one learner at a time, with one value of each setting, but the flags give ${extraLearners.length + 1} combinations.`,
      { setting: 'learner' },
    );
  }
  const settings = { ...parseFlags(command, problemSettings), ...parseFlags(command, restartSettings) };
  appContext.experimentPool.startWorkers();
  await loadReferencedFiles(commandContext, positionalArguments);

  const runRestarts = async (overrides: Partial<typeof settings>): Promise<OptimaMap & { seed: number }> => {
    const { experiment, condition } = createRestartExperiment(appContext, {
      ...settings,
      ...overrides,
      language: positionalArguments[0],
      learner,
    });
    const { seed } = await executeWithProgress(commandContext, experiment);
    signal.throwIfAborted();
    console.error(`Experiment ${abbreviateId(experiment)}, seed ${seed}`);
    return { ...(await getOptimaMap(appContext, { condition }, signal)), seed };
  };
  const optimaMap = await runRestarts({});
  const originalMap =
    (settings.frequencies ?? settings.without) &&
    (await runRestarts({ frequencies: undefined, without: undefined, seed: optimaMap.seed }));
  const changes = originalMap && computeProportionChanges(originalMap, optimaMap);
  printResult(serializeAnalyses(optimaMap, changes), () => buildOptimaBlocks(optimaMap, changes));
}

export function addOptimaCommand(program: Command): void {
  const optimaCommand = program
    .command('optima')
    .description('Restart a learner from random weights, and group the runs by the analysis they reach')
    .argument('<language>', "ts:52, heinz:pintupi, 'code:12/2R', an imported language or a file");
  setCommandAction(
    addFileFlags(addFlags(addLearnerFlags(optimaCommand), [restartSettings, problemSettings, threadSettings])),
    runOptimaCommand,
  );
}
