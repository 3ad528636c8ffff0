import type { Command } from 'commander';
import { z } from 'zod';
import { LEARNABILITY_DEFAULTS } from '../../../studies/learnability/model/defaults.ts';
import {
  buildLearnabilityBlocks,
  buildLearnabilityCsvRows,
  serializeLearnabilityRow,
} from '../../../studies/learnability/format.ts';
import { addLanguageProperties, filterRowsByClass } from '../../../studies/learnability/model/table.ts';
import { loadExperiment, type Experiment } from '../../../archive/experiments.ts';
import { validateInput } from '../../../learners/setting-fields.ts';
import { abbreviateId } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { getLearnabilityTable, getLearnabilityProperties } from '../../../studies/learnability/operations.ts';
import {
  createLearnabilityExperiment,
  learnabilityRequest,
  learnabilitySettings,
} from '../../../studies/learnability/experiment.ts';
import { serializeClassSummary } from '../../../service/class-record.ts';
import { addClassFilterFlags, readClassFilter } from '../class-filter-flags.ts';
import { loadExperimentFiles } from '../experiment-files.ts';
import { addFileFlags } from '../language-files.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { addLearnerFlags, parseLearnerFlags } from '../learner-flags.ts';
import { executeWithProgress, printMissingRuns } from '../progress.ts';
import { threadSettings, setCommandAction, type CommandContext } from '../command-context.ts';

const outputSettings = z.strictObject({
  show: z.string().optional().describe("Run nothing, and print the table of an earlier study, by its experiment's id"),
  csv: z.boolean().default(false).describe('Print the table as CSV'),
});

async function executeLearnabilityExperiment(commandContext: CommandContext): Promise<Experiment> {
  const { appContext, command, positionalArguments } = commandContext;
  const request = validateInput(learnabilityRequest, {
    ...parseFlags(command, learnabilitySettings),
    languages: positionalArguments.length > 0 ? positionalArguments : undefined,
    learners: parseLearnerFlags(command, LEARNABILITY_DEFAULTS.learners),
  });
  appContext.experimentPool.startWorkers();
  const reading = await loadExperimentFiles(commandContext);
  return executeWithProgress(commandContext, createLearnabilityExperiment(appContext, { ...request, reading }));
}

async function runLearnabilityCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, isJson, signal, printResult } = commandContext;
  const { show, csv } = parseFlags(command, outputSettings);
  const classFilter = readClassFilter(command);
  if (csv && isJson) throw new InputError('CSV output cannot be combined with JSON output.', { setting: 'csv' });
  if (show !== undefined && positionalArguments.length > 0) {
    throw new InputError('The table of an earlier study is printed whole, so it takes no language arguments.', {
      setting: 'show',
    });
  }
  const experiment =
    show === undefined ? await executeLearnabilityExperiment(commandContext) : loadExperiment(appContext.archive, show);
  const { id, seed } = experiment;
  const languageProperties = await getLearnabilityProperties(appContext, { id }, signal);
  const fullTable = addLanguageProperties(getLearnabilityTable(appContext, { id }), languageProperties);
  const table = filterRowsByClass(fullTable, classFilter);
  if (table.rows.length === 0) console.error('No language of the study passes the filter on classes.');
  else if (csv) {
    const { writeCsv } = await import('../../../presentation/csv.ts');
    process.stdout.write(writeCsv(buildLearnabilityCsvRows(table)));
  } else {
    const { computeAssociations } = await import('../../../studies/learnability/model/associations.ts');
    const records = table.rows.map((row) => ({
      ...serializeLearnabilityRow(table.columns, row),
      classes: row.classes ? serializeClassSummary(row.classes) : null,
    }));
    printResult(records, () => buildLearnabilityBlocks(table, computeAssociations(fullTable)));
  }
  console.error(`\nExperiment ${abbreviateId(id)}, seed ${seed}`);
  if (show !== undefined) printMissingRuns(experiment);
}

export function addLearnabilityCommand(program: Command): void {
  const command = program
    .command('typology')
    .description('Tabulate which languages are attested, expressible and learned')
    .argument('[language...]', 'by default, all the built-in ones');
  addFlags(addLearnerFlags(command, LEARNABILITY_DEFAULTS.learners), [
    learnabilitySettings,
    outputSettings,
    threadSettings,
  ]);
  setCommandAction(addFileFlags(addClassFilterFlags(command)), runLearnabilityCommand);
}
