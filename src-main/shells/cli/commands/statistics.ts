import type { Command } from 'commander';
import { z } from 'zod';
import {
  bootstrapSettings,
  crossValidationSettings,
  dropTestSettings,
  predictionSettings,
} from '../../../studies/statistics/model/settings.ts';
import { loadRun } from '../../../archive/runs.ts';
import {
  getBootstrap,
  getConstraintTests,
  getCrossValidation,
  getFitStatistics,
  getPredictions,
} from '../../../studies/statistics/operations.ts';
import { buildPredictionReportBlocks } from '../../../studies/statistics/format-predictions.ts';
import { buildStatisticsBlocks } from '../../../studies/statistics/format.ts';
import { serializePredictions, serializeRunStatistics } from '../../../studies/statistics/serialize.ts';
import { addFlags, parseFlags, isFlagSet } from '../flags.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { setCommandAction, threadSettings, type CommandContext } from '../command-context.ts';

const sectionSettings = z.strictObject({
  tests: z.boolean().default(true).describe('refit without each constraint, for a likelihood-ratio test'),
  crossValidate: z.boolean().default(false).describe('Cross-validate σ; --folds, --sigmas and --hold-out imply it'),
  bootstrap: z
    .boolean()
    .default(false)
    .describe('Bootstrap intervals for the weights; --replicates and --resample imply it'),
});

async function runStatisticsCommand({
  appContext,
  command,
  positionalArguments,
  printResult,
  signal,
}: CommandContext): Promise<void> {
  const run = loadRun(appContext.archive, positionalArguments[0]);
  const { id } = run;
  const requestedSections = parseFlags(command, sectionSettings);
  const testOptions = parseFlags(command, dropTestSettings);
  const foldOptions = parseFlags(command, crossValidationSettings);
  const shouldCrossValidate =
    requestedSections.crossValidate || ['folds', 'sigmas', 'holdOut'].some((key) => isFlagSet(command, key));
  const bootstrapOptions = parseFlags(command, bootstrapSettings);
  const shouldBootstrap =
    requestedSections.bootstrap || ['replicates', 'resample'].some((key) => isFlagSet(command, key));
  const [fit, dropTests, validation, bootstrap] = await Promise.all([
    getFitStatistics(appContext, { id }, signal),
    requestedSections.tests ? getConstraintTests(appContext, { id, ...testOptions }, signal) : undefined,
    shouldCrossValidate ? getCrossValidation(appContext, { id, ...foldOptions }, signal) : undefined,
    shouldBootstrap ? getBootstrap(appContext, { id, ...bootstrapOptions }, signal) : undefined,
  ]);
  const statistics = { fit, dropTests, validation, bootstrap };
  printResult([serializeRunStatistics(run, statistics)], () => buildStatisticsBlocks(statistics));
}

async function runPredictCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, isJson, printResult, signal } = commandContext;
  const [id, ...references] = positionalArguments;
  const settings = parseFlags(command, predictionSettings);
  await loadReferencedFiles(commandContext, references);
  const report = await getPredictions(appContext, { id, language: references.at(0), ...settings }, signal);
  if (isJson) for (const warning of report.warnings) console.error(warning);
  printResult(serializePredictions(report), () => buildPredictionReportBlocks(report));
}

function addPredictCommand(program: Command): void {
  const command = program
    .command('predict')
    .description("Give a grammar's probabilities on new tableaux or words, and its fit to their data")
    .argument('<id>', "a run's id, or a prefix of it")
    .argument('[file]', "a file or a language; by default the run's own");
  setCommandAction(addFileFlags(addFlags(command, [predictionSettings, threadSettings])), runPredictCommand);
}

export function addStatisticsCommand(program: Command): void {
  const command = program
    .command('statistics')
    .description("Report a MaxEnt run's fit, test each constraint, bootstrap the weights, and cross-validate the prior")
    .argument('<id>', "a run's id, or a prefix of it");
  setCommandAction(
    addFlags(command, [sectionSettings, dropTestSettings, crossValidationSettings, bootstrapSettings]),
    runStatisticsCommand,
  );
  addPredictCommand(program);
}
