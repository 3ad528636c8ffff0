/** Loads the data for an experiment report from the archive. */
import { createLanguageLabeler, createVariantLabeler } from '../../analysis/condition-groups.ts';
import { computeSuccessRate } from '../../analysis/success-counts.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions, type StoredCondition } from '../../archive/conditions.ts';
import { loadExperiment, type Experiment } from '../../archive/experiments.ts';
import { isJudgedOnList } from '../../archive/outcome-statistics.ts';
import type { RunFilter } from '../../archive/run-filter.ts';
import { findRuns, summarizeConditions, type ConditionSummary } from '../../archive/runs.ts';
import { isVariableCondition } from '../../archive/variable-data.ts';
import { VERSION } from '../../execution/version.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { toBlockCell, type Block } from '../../presentation/blocks.ts';
import type { HtmlReport, ReportExample, ReportSection } from '../../presentation/export/report.ts';
import { formatDateTime } from '../../presentation/format-experiment.ts';
import { getRunLabel } from '../../presentation/run-label.ts';
import { CHAIN_SUCCESS_SCOPE, LIST_SUCCESS_SCOPE, VARIABLE_SUCCESS_SCOPE } from '../../presentation/success-scope.ts';
import { formatCount, formatInteger } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { AppContext } from '../app-context.ts';
import { formatExperimentCommand } from '../command-line.ts';
import { completeRun } from '../complete-run.ts';
import { summarizeExperimentVerifications } from '../verification-summary.ts';
import { PathRedactor } from './paths.ts';
import { buildExportedPlan } from './plan.ts';
import { createRunExportTarget } from './targets.ts';

/** Returns the sections that studies add to the report of `experiment`. They describe all its saved runs. */
export type ReportSectionLoader = (
  context: AppContext,
  experiment: Experiment,
  signal?: AbortSignal,
) => ReportSection[] | Promise<ReportSection[]>;

/** The maximum number of conditions for which a report includes example runs. */
const MAX_CONDITIONS_WITH_EXAMPLES = 150;

function findExampleRuns(
  context: AppContext,
  filter: RunFilter,
  { condition, minLoss }: ConditionSummary,
): ReportExample[] {
  const sort = minLoss === null ? 'mistakes' : 'loss';
  return [true, false]
    .filter((success) => filter.success !== !success)
    .flatMap((success) => [
      ...findRuns(context.archive, { filter: { ...filter, condition: condition.key, success }, sort, limit: 1 }),
    ])
    .map((run) => ({
      result: getRunLabel(completeRun(context.archive, run)).text,
      target: createRunExportTarget(context, { ...run, condition }),
    }));
}

const listSuccessScopes = (archive: Archive, conditions: readonly StoredCondition[]): string[] =>
  [
    conditions.some((condition) => isVariableCondition(archive, condition)) && VARIABLE_SUCCESS_SCOPE,
    conditions.some((condition) => isJudgedOnList(archive, condition)) && LIST_SUCCESS_SCOPE,
    conditions.some(({ changes }) => changes.generations !== undefined) && CHAIN_SUCCESS_SCOPE,
  ].filter((scope) => scope !== false);

function redactBlock(redactor: PathRedactor, block: Block): Block {
  if (typeof block === 'string') return redactor.redactText(block);
  const body = block.body.map((row) =>
    row.map(toBlockCell).map((cell) => ({ ...cell, text: redactor.redactText(cell.text) })),
  );
  return { ...block, body };
}

/** `loadSections` is called only if `filter` matches every saved run of the experiment. */
export async function buildExperimentReport(
  context: AppContext,
  filter: RunFilter,
  loadSections: ReportSectionLoader,
  signal?: AbortSignal,
): Promise<HtmlReport> {
  const { archive } = context;
  const summaries = summarizeConditions(archive, filter);
  const experimentIds = new Set(summaries.map(({ condition }) => condition.experiment));
  if (experimentIds.size > 1)
    throw new InputError(
      `A report covers one experiment, but the selected runs belong to ${formatInteger(experimentIds.size)}.`,
    );
  const experiment = loadExperiment(archive, summaries[0].condition.experiment);
  const { id, createdAt, seed, planned } = experiment;
  const allConditions = loadConditions(archive, id);
  const usedConditions = summaries.map(({ condition }) => condition);
  const plan = buildExportedPlan({ ...experiment, conditions: allConditions }, usedConditions);
  const runCount = sumValues(summaries.map((summary) => summary.runs));
  const metadata = [
    `Experiment ${id}`,
    formatDateTime(createdAt),
    `seed ${seed}`,
    `${runCount < planned ? `only ${formatInteger(runCount)} of its ` : ''}${formatCount(planned, 'run')}`,
    `report by Ictus ${VERSION}`,
  ];
  const getLanguageLabel = createLanguageLabeler(plan.conditions);
  const getVariantLabel = createVariantLabeler(plan.conditions);
  const rows = summaries
    .map((summary, index) => ({ ...summary, condition: { ...summary.condition, ...plan.conditions[index] } }))
    .sort((a, b) => (computeSuccessRate(a) ?? 2) - (computeSuccessRate(b) ?? 2))
    .map((summary, index) => ({
      ...summary,
      language: getLanguageLabel(summary.condition),
      learner: (summary.condition.part && `${summary.condition.part}: `) + getVariantLabel(summary.condition),
      examples: index < MAX_CONDITIONS_WITH_EXAMPLES ? findExampleRuns(context, filter, summary) : [],
    }));
  const conditions = plan.conditions.toSorted((a, b) => a.position - b.position);
  const commandLine = formatExperimentCommand({ ...experiment, ...plan }, conditions, { omitsDirectories: true });
  const isComplete = runCount === experiment.saved && usedConditions.length === allConditions.length;
  const notes = [
    ...listSuccessScopes(archive, usedConditions),
    ...(isComplete ? summarizeExperimentVerifications(archive, id) : []),
  ];
  const redactor = new PathRedactor(experiment.request, allConditions);
  const sections = (isComplete ? await loadSections(context, experiment, signal) : []).map((section) => ({
    ...section,
    blocks: section.blocks.map((block) => redactBlock(redactor, block)),
  }));
  return { title: plan.title, metadata, commandLine, sections, notes, rows };
}
