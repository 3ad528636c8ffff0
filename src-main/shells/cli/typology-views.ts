/** Prints a finished factorial typology, in the view that the flags select. */
import { z } from 'zod';
import { loadTypology } from '../../archive/typologies.ts';
import { loadTypologyClasses } from '../../archive/typology-classes.ts';
import { formatSuiteReference, getSuiteStride } from '../../languages/typology.ts';
import { buildTable } from '../../presentation/blocks.ts';
import { CLASS_LEGEND } from '../../presentation/format-classes.ts';
import * as format from '../../studies/factorial/format.ts';
import type { ClassReport } from '../../studies/factorial/model/class-report.ts';
import { classificationSettings } from '../../studies/factorial/model/class-settings.ts';
import { buildLanguageRow } from '../../studies/factorial/model/results.ts';
import * as operations from '../../studies/factorial/operations.ts';
import { selectLanguages } from '../../studies/factorial/selection.ts';
import * as records from '../../studies/factorial/serialize.ts';
import { abbreviateId, formatCount } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import { readClassFilter } from './class-filter-flags.ts';
import { printRecords, type CommandContext } from './command-context.ts';
import { isFlagSet, parseFlags } from './flags.ts';
import { runWithLanguageProgress } from './language-progress.ts';
import { printMissingRuns } from './progress.ts';

export const viewSettings = z.strictObject({
  id: z.string().optional().describe('Open an archived typology, and restart its search if that did not finish'),
  rows: z.int().min(1).default(30).describe('The number of languages in the table; --json prints all'),
  attested: z.boolean().default(false).describe('Only the languages that match an attested pattern'),
  unattested: z.boolean().default(false).describe('Only the languages that match none'),
  absentFrom: z.string().optional().describe('Only the languages that the typology with this id lacks'),
  classes: z.boolean().default(false).describe('Add subregular classes, and their correlations with attestation'),
  number: z.int().min(1).optional().describe('Show one language, with its footings and a grammar for each'),
  coverage: z.boolean().default(false).describe('Show the attested patterns that are generated and missed'),
  implications: z.boolean().default(false).describe('List the implicational universals (the t-order)'),
  compare: z.string().optional().describe('Compare it with the typology that has this id'),
  learnability: z.string().optional().describe("Join this experiment's results with ranking count and attestation"),
});

export const CLASS_FLAG_KEYS = ['classes', 'class', 'classLimit'];

async function classifyTypology({ appContext, command, signal }: CommandContext, id: string): Promise<ClassReport> {
  const request = { ...parseFlags(command, classificationSettings), id };
  const completion = operations.runFactorialClassification(appContext, request, signal);
  const getProgress = (): { completedCount: number; totalCount: number } | null =>
    operations.getClassificationProgress(appContext, { id });
  await runWithLanguageProgress(
    getProgress()?.totalCount ?? 0,
    () => getProgress()?.completedCount ?? 0,
    () => completion,
  );
  if (signal.aborted)
    console.error('Cancelled. The classes so far are saved, and the same command continues from them.');
  signal.throwIfAborted();
  return operations.getFactorialClasses(appContext, { id });
}

async function printLanguageList(
  commandContext: CommandContext,
  id: string,
  inputs: readonly string[],
  heading: string,
): Promise<void> {
  const { appContext, command, isJson, printResult } = commandContext;
  const view = parseFlags(command, viewSettings);
  const stored = loadTypology(appContext.archive, id);
  const isSample = stored.definition.sample !== undefined;
  const { forms = [], parses = [] } = command.opts<{ forms?: string[]; parses?: string[] }>();
  const attested = view.attested || view.unattested ? view.attested : undefined;
  const filter = { forms, parses, attested, classes: readClassFilter(command), absentFrom: view.absentFrom };
  const hasClasses = CLASS_FLAG_KEYS.some((key) => isFlagSet(command, key));
  const classReport = hasClasses ? await classifyTypology(commandContext, id) : undefined;
  if (isJson) {
    if (classReport) console.error(format.formatClassCoverage(classReport), format.CLASS_SCOPE);
    const summaries = hasClasses ? loadTypologyClasses(appContext.archive, stored.id) : undefined;
    const indices = selectLanguages(appContext.archive, stored, filter).values();
    printRecords(
      indices.map((index) =>
        records.serializeLanguage(inputs, isSample, {
          ...buildLanguageRow(stored, index),
          classes: summaries?.get(index),
        }),
      ),
    );
    return;
  }
  const stride = getSuiteStride(stored.counts.languageCount);
  printResult([], () => [
    heading,
    format.buildLanguageTable(
      inputs,
      operations.listFactorialLanguages(appContext, { ...filter, id, limit: view.rows }),
      hasClasses,
    ),
    ...(classReport ? [`${CLASS_LEGEND} –: not classified.`, ...format.buildClassReportBlocks(classReport)] : []),
    `${stride > 1 ? 'It is too large for a suite; an evenly spaced sample' : 'As a suite it'} is ${formatSuiteReference(stored.id, stride)}. "ictus factorial --id ${abbreviateId(stored.id)} --number N" shows one language.`,
  ]);
}

export async function printTypology(commandContext: CommandContext, id: string): Promise<void> {
  const { appContext, command, isJson, printResult, signal } = commandContext;
  const view = parseFlags(command, viewSettings);
  const details = operations.getFactorialTypology(appContext, { id });
  const { isSample } = details;
  const inputs = details.inputs.map(({ input }) => input);
  const heading = `Typology ${abbreviateId(details.id)}: ${details.title}\n${format.formatTypologySummary(details)}`;
  if (isJson) console.error(heading);
  if (view.number !== undefined) {
    const language = operations.getFactorialLanguage(appContext, { id, number: view.number });
    printResult([records.serializeLanguage(inputs, isSample, language)], () => [
      heading,
      ...format.buildLanguageDetailBlocks(inputs, language),
    ]);
  } else if (view.coverage) {
    const coverage = operations.getFactorialCoverage(appContext, { id });
    printResult(coverage.patterns.map(records.serializePattern), () => [
      heading,
      ...format.buildCoverageBlocks(coverage, isSample),
    ]);
  } else if (view.implications) {
    const limit = Number.MAX_SAFE_INTEGER;
    const { rows } = await operations.getFactorialImplications(appContext, { id, limit }, signal);
    printResult(rows.map(records.serializeImplication), () => [
      heading,
      ...(isSample ? [format.SAMPLE_CAVEAT] : []),
      buildTable(formatCount(rows.length, 'implication'), format.IMPLICATION_COLUMNS, rows),
    ]);
  } else if (view.compare !== undefined) {
    const sides = operations.compareFactorialTypologies(appContext, { id, other: view.compare });
    printResult(sides.map(records.serializeComparisonSide), () => [heading, ...format.buildComparisonBlocks(sides)]);
  } else if (view.learnability !== undefined) {
    const { experiment, points } = operations.getFactorialLearnability(appContext, {
      id,
      experiment: view.learnability,
    });
    if (points.length === 0)
      throw new InputError('The experiment has no results on the languages of this typology.', {
        setting: 'learnability',
      });
    if (experiment) printMissingRuns(experiment);
    printResult(points.map(records.serializeLearnabilityPoint), () => [
      heading,
      buildTable('', format.LEARNABILITY_COLUMNS, points),
    ]);
  } else await printLanguageList(commandContext, id, inputs, heading);
}
