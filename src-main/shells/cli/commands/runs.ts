import type { Command } from 'commander';
import { canGeneralize, buildLearnedLanguage } from '../../../analysis/patterns/learned-language.ts';
import { loadExperiment, type Experiment } from '../../../archive/experiments.ts';
import { findIdsByPrefix } from '../../../archive/ids.ts';
import type { RunFilter } from '../../../archive/run-filter.ts';
import { InputError } from '../../../text/input-error.ts';
import { abbreviateId, formatCount, formatInteger } from '../../../text/format-text.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { buildRunComparisonBlocks, SIDE_LABELS } from '../../../presentation/format-comparison.ts';
import { buildExperimentBlocks, RUN_LIST_COLUMNS } from '../../../presentation/format-experiment.ts';
import { buildDisagreementBlocks, buildProfileBlocks } from '../../../presentation/format-patterns.ts';
import { buildRunBlocks, formatRunRepetition } from '../../../presentation/format-run.ts';
import { formatDiagnosis, formatEntailmentHint } from '../../../presentation/format-solver.ts';
import { evaluateRun } from '../../../service/evaluate-run.ts';
import { serializeExperiment } from '../../../service/experiment-record.ts';
import { serializeDisagreement, serializeLanguageProfile } from '../../../service/language-record.ts';
import { diagnoseFailure } from '../../../service/operations/diagnosis.ts';
import { getExperiment } from '../../../service/operations/experiments.ts';
import { getLanguageDisagreement, getLanguageProfile } from '../../../service/operations/patterns.ts';
import { repeatRun } from '../../../service/operations/related-runs.ts';
import {
  buildRunFilter,
  buildRunQuery,
  findRunRecords,
  runFilterSettings,
  runListSettings,
} from '../../../service/run-query.ts';
import { getRun, listRuns } from '../../../service/operations/runs.ts';
import { serializeRunComparison, serializeRunDetails, serializeRunRepetition } from '../../../service/run-record.ts';
import { isChainExperiment } from '../../../studies/iterated/experiment.ts';
import { loadReportSections as loadChainSections } from '../../../studies/iterated/report-sections.ts';
import { buildModelComparisonBlocks } from '../../../studies/statistics/format-comparison.ts';
import { serializeModelComparison } from '../../../studies/statistics/serialize.ts';
import { hasStatistics } from '../../../studies/statistics/model/settings.ts';
import { getModelComparison } from '../../../studies/statistics/operations.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { printRecords, setCommandAction, type CommandContext } from '../command-context.ts';
import { printMissingRuns } from '../progress.ts';
import { buildSummaryBlocks } from '../sweep-report.ts';
import { summarizeExperimentVerifications } from '../../../service/verification-summary.ts';

const DEFAULT_RUN_LIMIT = 40;
const ID_HELP = "a run's id, or the start of it";

export const parseFilterFlags = (command: Command): RunFilter => buildRunFilter(parseFlags(command, runFilterSettings));

export const listSettings = runListSettings.extend({
  limit: runListSettings.shape.limit.describe(
    `The most runs to list, the newest unless sorted; by default ${DEFAULT_RUN_LIMIT}, or all under --json`,
  ),
});

/** Lists the runs in or outside the Trash. */
export function printRunList({ appContext, command, isJson, printResult }: CommandContext, trashed: boolean): void {
  const filter = { ...parseFilterFlags(command), trashed };
  const { limit = isJson ? undefined : DEFAULT_RUN_LIMIT, ...order } = parseFlags(command, listSettings);
  const query = buildRunQuery(appContext.archive, filter, { ...order, limit });
  if (isJson) {
    printRecords(findRunRecords(appContext.archive, query));
    return;
  }
  const { rows, total } = listRuns(appContext, query);
  if (total === 0) {
    printResult([], () => [
      trashed ? 'No runs were found in the Trash.' : 'No runs were found. "ictus learn ts:52" makes one.',
    ]);
    return;
  }
  const truncationNotes =
    rows.length < total ? [`${formatInteger(rows.length)} of ${formatCount(total, 'run')}. --limit shows more.`] : [];
  printResult([], () => [buildTable('', RUN_LIST_COLUMNS, rows), ...truncationNotes]);
}

async function printRun({ appContext, signal, printResult }: CommandContext, id: string): Promise<void> {
  const { run, language, trajectory } = getRun(appContext, { id });
  const evaluatedRun = await evaluateRun(appContext, run);
  const diagnosis = await diagnoseFailure(appContext, { id }, signal);
  const [profile, disagreement] = canGeneralize(language, run.outcome)
    ? await Promise.all([
        getLanguageProfile(appContext, { language: `grammar:${id}` }, signal),
        getLanguageDisagreement(appContext, { languages: [`grammar:${id}`, `run:${id}`] }, signal),
      ])
    : [{ automaton: null, attestation: null }, null];
  const record = {
    ...serializeRunDetails(run, trajectory, diagnosis),
    ...serializeDisagreement(disagreement),
    ...serializeLanguageProfile(profile),
  };
  const targetLabel = language.grammar ? "the language's own grammar" : 'the pattern';
  printResult([record], () => [
    ...buildRunBlocks(evaluatedRun),
    ...(diagnosis ? [formatDiagnosis(diagnosis)] : []),
    ...('strata' in run.outcome ? [formatEntailmentHint(abbreviateId(run.id))] : []),
    ...buildDisagreementBlocks(disagreement, ['The grammar', targetLabel]),
    ...buildProfileBlocks(profile),
  ]);
}

export function printExperiment(commandContext: CommandContext, id: string): void {
  const { appContext, printResult } = commandContext;
  const experiment = getExperiment(appContext, { id });
  printResult([serializeExperiment(experiment)], () => [
    ...buildSummaryBlocks(commandContext, experiment),
    ...summarizeExperimentVerifications(appContext.archive, experiment.id),
    `"ictus runs --experiment ${abbreviateId(experiment.id)}" lists its runs.`,
  ]);
}

/** Prints the survival of the chains, since a success rate would describe only their last learners. */
async function printChainSummary(
  { appContext, signal, printResult }: CommandContext,
  experiment: Experiment,
): Promise<void> {
  const sections = await loadChainSections(appContext, experiment, signal);
  printResult([], () => [...buildExperimentBlocks(experiment, []), ...sections.flatMap(({ blocks }) => blocks)]);
}

async function runShowCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, positionalArguments, isJson } = commandContext;
  const [id] = positionalArguments;
  if (findIdsByPrefix(appContext.archive, 'run', id).length > 0) return printRun(commandContext, id);
  if (findIdsByPrefix(appContext.archive, 'experiment', id).length === 0) {
    if (findIdsByPrefix(appContext.archive, 'trashed run', id).length > 0) return printRun(commandContext, id);
    throw new InputError(`There is no run or experiment "${id}" in ${appContext.archivePath}.`);
  }
  const experiment = loadExperiment(appContext.archive, id);
  if (isChainExperiment(experiment) && !isJson) await printChainSummary(commandContext, experiment);
  else printExperiment(commandContext, id);
  printMissingRuns(experiment);
}

async function runCompareCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, positionalArguments, printResult, signal } = commandContext;
  const [first, second] = positionalArguments.map((id) => getRun(appContext, { id }));
  const languages: [string, string] = [`grammar:${first.run.id}`, `grammar:${second.run.id}`];
  const learnedLanguages = [first, second].map(({ language, setup, run }) =>
    buildLearnedLanguage(language, setup, run.outcome),
  );
  // The comparison of the runs already compares two acceptors on words of any length.
  const needsUnboundedComparison =
    learnedLanguages.every(Boolean) && learnedLanguages.some((languageData) => languageData?.grammar);
  const disagreement = needsUnboundedComparison
    ? await getLanguageDisagreement(appContext, { languages }, signal)
    : null;
  const [firstRun, secondRun] = await Promise.all([first, second].map(({ run }) => evaluateRun(appContext, run)));
  const haveLikelihoods = [first, second].every(({ run }) => hasStatistics(run));
  const modelComparison = haveLikelihoods
    ? await getModelComparison(appContext, { ids: [first.run.id, second.run.id] }, signal)
    : null;
  const record = {
    ...serializeRunComparison(firstRun, secondRun),
    ...serializeDisagreement(disagreement),
    modelComparison: modelComparison && serializeModelComparison(modelComparison),
  };
  printResult([record], () => [
    ...buildRunComparisonBlocks(firstRun, secondRun),
    ...(haveLikelihoods ? buildModelComparisonBlocks(modelComparison) : []),
    ...buildDisagreementBlocks(disagreement, SIDE_LABELS),
  ]);
}

async function runRerunCommand({
  appContext,
  positionalArguments: [id],
  printResult,
  signal,
}: CommandContext): Promise<void> {
  const repetition = await repeatRun(appContext, { id }, signal);
  printResult([serializeRunRepetition(repetition)], () => [formatRunRepetition(repetition)]);
}

export function addRunCommands(program: Command): void {
  setCommandAction(
    addFlags(program.command('runs').description('List archived runs'), [runFilterSettings, listSettings]),
    (commandContext) => printRunList(commandContext, false),
  );
  setCommandAction(
    program.command('show').description('Show a run or an experiment').argument('<id>', 'its id, or the start of it'),
    runShowCommand,
  );
  setCommandAction(
    program
      .command('compare')
      .description('Show two runs side by side')
      .argument('<first>', ID_HELP)
      .argument('<second>', ID_HELP),
    runCompareCommand,
  );
  setCommandAction(
    program
      .command('rerun')
      .description('Do a run again, and say whether it comes out the same')
      .argument('<id>', ID_HELP),
    runRerunCommand,
  );
}
