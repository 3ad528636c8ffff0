import type { Command } from 'commander';
import { z } from 'zod';
import {
  buildPaperTableBlocks,
  describeRunsWithoutResult,
  formatRunProgress,
  serializePaperTable,
} from '../../../studies/papers/format.ts';
import { PAPERS } from '../../../studies/papers/model/papers.ts';
import { InputError } from '../../../text/input-error.ts';
import { abbreviateId } from '../../../text/format-text.ts';
import { getPaperTables } from '../../../studies/papers/operations.ts';
import {
  findOrCreatePaperExperiment,
  findLatestPaperExperiment,
  paperSettings,
} from '../../../studies/papers/experiment.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { executeWithProgress, printMissingRuns } from '../progress.ts';
import { threadSettings, setCommandAction } from '../command-context.ts';

const showSettings = z.strictObject({
  show: z.boolean().default(false).describe('Run nothing, and print the tables of the latest such experiment'),
});

export function addReproduceCommand(program: Command): void {
  const command = program
    .command('reproduce')
    .description("Rerun a paper's experiments, and print its tables with published beside measured")
    .argument('<paper>', PAPERS.map(({ name }) => name).join(' or '));
  setCommandAction(addFlags(command, [paperSettings, showSettings, threadSettings]), async (commandContext) => {
    const { appContext, positionalArguments, printResult } = commandContext;
    const [paper] = positionalArguments;
    const request = { paper, ...parseFlags(command, paperSettings) };
    const { show } = parseFlags(command, showSettings);
    if (!show) appContext.experimentPool.startWorkers();
    const experiment = show
      ? findLatestPaperExperiment(appContext, request)
      : await executeWithProgress(commandContext, findOrCreatePaperExperiment(appContext, request));
    if (!experiment) {
      const seedSuffix = request.seed === undefined ? '' : ` with seed ${request.seed}`;
      const description = `${request.quick ? 'quick' : 'full'} reproduction of ${paper}${seedSuffix}`;
      throw new InputError(`The archive has no ${description}.`, { setting: 'show' });
    }
    const { id: experimentId, status, seed, saved, planned, missing } = experiment;
    if (missing > 0 && !show) return;
    const { tables, noResultCount } = getPaperTables(appContext, { paper, experiment: experimentId });
    const progressSuffix = status === 'done' ? '' : `, unfinished: ${formatRunProgress(saved, planned)}`;
    printResult(
      tables.map((table) => serializePaperTable(experimentId, table)),
      () => [
        ...tables.flatMap(buildPaperTableBlocks),
        ...(noResultCount > 0 ? [describeRunsWithoutResult(noResultCount)] : []),
        `Experiment ${abbreviateId(experimentId)}, seed ${seed}${progressSuffix}`,
      ],
    );
    if (show && status !== 'running') printMissingRuns(experiment);
  });
}
