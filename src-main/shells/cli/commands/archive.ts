import type { Command } from 'commander';
import { formatCount, formatInteger } from '../../../text/format-text.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { EXPERIMENT_LIST_COLUMNS } from '../../../presentation/format-experiment.ts';
import { formatTypologyCount } from '../../../presentation/format-trash.ts';
import { serializeExperiment } from '../../../service/experiment-record.ts';
import { mergeArchive, type MergeCounts } from '../../../service/merge.ts';
import { listExperiments } from '../../../service/operations/experiments.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { addTrashCommands } from './trash.ts';

function runExperimentsCommand({ appContext, printResult }: CommandContext): void {
  const experiments = listExperiments(appContext, {}).reverse();
  printResult(experiments.map(serializeExperiment), () => [
    experiments.length > 0 ? buildTable('', EXPERIMENT_LIST_COLUMNS, experiments) : 'There are no experiments yet.',
  ]);
}

interface MergeRecord {
  readonly archive: string;
  readonly added: number;
  /** The number of runs that the open archive already had. */
  readonly known: number;
  readonly addedTypologies: number;
}

const serializeMerge = (archive: string, { added, known, addedTypologyCount }: MergeCounts): MergeRecord => ({
  archive,
  added,
  known,
  addedTypologies: addedTypologyCount,
});

async function runMergeCommand({ appContext, positionalArguments, printResult }: CommandContext): Promise<void> {
  for (const path of positionalArguments) {
    const counts = await mergeArchive(appContext, path);
    const { added, known, addedTypologyCount } = counts;
    const typologyText = addedTypologyCount > 0 ? `${formatTypologyCount(addedTypologyCount)} and ` : '';
    printResult([serializeMerge(path, counts)], () => [
      `${path}: added ${typologyText}${formatCount(added, 'run')}${known > 0 ? `; ${formatInteger(known)} were here already` : ''}.`,
    ]);
  }
}

export function addArchiveCommands(program: Command): void {
  setCommandAction(
    program.command('experiments').description('List experiments, and whether each is finished'),
    runExperimentsCommand,
  );
  setCommandAction(
    program
      .command('merge')
      .description("Take in other archives' runs, languages and factorial typologies")
      .argument('<archive...>', 'the archives to read'),
    runMergeCommand,
  );
  addTrashCommands(program);
}
