/** The description of an experiment, and the lists of archived experiments and runs. */
import {
  createVariantLabeler,
  getVariantKey,
  isConditionDeterministic,
  type HashedVariant,
} from '../analysis/condition-groups.ts';
import { computeGroupTotals, type GroupTotal } from '../analysis/totals.ts';
import { formatLearnerLabel, formatVariant } from '../analysis/variant.ts';
import { computeMedian, sumValues } from '../numerics/vectors.ts';
import { abbreviateId, formatCount, formatInteger, formatList, formatPercent } from '../text/format-text.ts';
import { buildTable, createCountColumn, type Block, type ColumnDefinition } from './blocks.ts';
import { formatLoss, formatTruncation } from './format-run.ts';
import { describeSampleTotals, type SampleTotals } from './format-sample.ts';
import type { RunLabel } from './run-label.ts';
import { LIST_SUCCESS_SCOPE } from './success-scope.ts';

const MAX_ROW_COUNT = 30;

interface DescribedCondition extends HashedVariant {
  readonly key: number;
  readonly experiment: string;
  readonly language: string;
  readonly part: string;
  readonly runs: number;
}

interface ConditionResults {
  readonly condition: DescribedCondition;
  readonly runs: number;
  readonly successes: number;
  readonly minLoss: number | null;
}

/** The figures in the outcomes of one condition's runs. */
export interface OutcomeStatistics {
  /** The key of the condition. */
  readonly condition: number;
  /** Of the runs that reached the criterion. */
  readonly dataToCriterion: readonly number[];
  /** On variable data, the fit of the run with the least mean absolute error. Otherwise all three are null. */
  readonly meanAbsoluteError: number | null;
  readonly rSquared: number | null;
  readonly logLikelihood: number | null;
  /** For an automaton learner, the `judgedOn` of its outcomes. */
  readonly judgedOn: string | null;
  readonly noResultCount: number;
  /** Null unless the condition draws samples. */
  readonly sampleTotals: SampleTotals | null;
}

interface ConditionRow extends ConditionResults {
  readonly statistics?: OutcomeStatistics;
}

interface DescribedExperiment {
  readonly id: string;
  readonly title: string;
  readonly createdAt: number;
  readonly seed: number;
  readonly saved: number;
  readonly planned: number;
  readonly status: string;
}

interface RunListRow {
  readonly id: string;
  readonly condition: DescribedCondition;
  readonly label: RunLabel;
  readonly loss: number | null;
  readonly starred: boolean;
  readonly tags: readonly string[];
}

/** Formats `timestamp` in local time, as "2027-01-08 10:47". */
export const formatDateTime = (timestamp: number): string =>
  new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short' }).format(timestamp);

export const formatOptionalLoss = (loss: number | null): string => (loss === null ? '–' : formatLoss(loss));

const createLossColumn = <Row>(title: string, getLoss: (row: Row) => number | null): ColumnDefinition<Row> => ({
  title,
  getValue: getLoss,
  formatText: (row) => formatOptionalLoss(getLoss(row)),
  kind: 'number',
});

export const EXPERIMENT_LIST_COLUMNS: readonly ColumnDefinition<DescribedExperiment>[] = [
  { title: 'experiment', getValue: ({ id }) => abbreviateId(id), kind: 'code' },
  { title: 'started', getValue: ({ createdAt }) => formatDateTime(createdAt) },
  { title: 'title', getValue: ({ title }) => title },
  createCountColumn('runs', ({ saved }) => saved),
  createCountColumn('of', ({ planned }) => planned),
  { title: 'status', getValue: ({ status }) => status },
];

export const RUN_LIST_COLUMNS: readonly ColumnDefinition<RunListRow>[] = [
  { title: 'run', getValue: ({ id }) => abbreviateId(id), kind: 'code' },
  { title: 'language', getValue: ({ condition }) => condition.language },
  { title: 'learner', getValue: ({ condition }) => formatVariant(condition) },
  {
    title: 'result',
    getValue: ({ label }) => `${label.success === null ? '·' : label.success ? '✓' : '✗'} ${label.text}`,
  },
  createLossColumn('loss', ({ loss }) => loss),
  { title: 'wrong', getValue: ({ label }) => label.wrongText, kind: 'number' },
  { title: 'experiment', getValue: ({ condition }) => abbreviateId(condition.experiment), kind: 'code' },
  { title: '', getValue: ({ starred, tags }) => (starred ? ['★', ...tags] : tags).join(' ') },
];

const CONDITION_COLUMNS: readonly ColumnDefinition<ConditionResults>[] = [
  { title: 'language', getValue: ({ condition }) => condition.language },
  createCountColumn('successes', ({ successes }) => successes),
  createCountColumn('runs', ({ runs }) => runs),
  createLossColumn('least loss', ({ minLoss }) => minLoss),
];

const FIT_COLUMNS: readonly ColumnDefinition<ConditionRow>[] = [
  { title: 'language', getValue: ({ condition }) => condition.language },
  {
    title: 'log likelihood',
    getValue: ({ statistics }) => statistics?.logLikelihood ?? '−∞',
    kind: 'number',
    digits: 2,
  },
  { title: 'r²', getValue: ({ statistics }) => statistics?.rSquared, kind: 'number', digits: 3 },
  { title: 'mean error', getValue: ({ statistics }) => statistics?.meanAbsoluteError, kind: 'number', digits: 3 },
  createCountColumn('runs that match every input', ({ successes }) => successes),
  createCountColumn('runs', ({ runs }) => runs),
];

function buildFitTable({ label, summaries, condition }: GroupTotal<ConditionRow>): Block {
  const scopeText = condition.runs > 1 ? 'the closest fit' : 'the fit';
  const caption = `${label}: ${scopeText} to variable data${formatTruncation(summaries.length, MAX_ROW_COUNT)}`;
  return buildTable(caption, FIT_COLUMNS, summaries.slice(0, MAX_ROW_COUNT));
}

function formatMedianLearningTime(statistics: readonly OutcomeStatistics[]): string[] {
  const times = statistics.flatMap(({ dataToCriterion }) => dataToCriterion);
  if (times.length === 0) return [];
  return [
    `Median data to criterion: ${formatInteger(Math.round(computeMedian(times)))}, in the ${formatCount(times.length, 'run')} that reached it.`,
  ];
}

function buildSuccessBlocks({ label, summaries, condition, runs, successes }: GroupTotal<ConditionRow>): Block[] {
  const statistics = summaries.flatMap((summary) => summary.statistics ?? []);
  const noResultCount = sumValues(statistics.map((entry) => entry.noResultCount));
  const lines = [
    `${label}: ${formatInteger(successes)} of ${formatCount(runs, 'run')} succeeded (${formatPercent(successes / runs, 1)}).`,
    ...formatMedianLearningTime(statistics),
    ...describeSampleTotals(statistics.flatMap(({ sampleTotals }) => sampleTotals ?? [])),
  ];
  if (noResultCount > 0)
    lines.push(`${formatCount(noResultCount, 'of these runs has', 'of these runs have')} no result.`);
  if (statistics.some(({ judgedOn }) => judgedOn !== null && judgedOn !== 'language')) lines.push(LIST_SUCCESS_SCOPE);
  if (condition.runs > 1 && isConditionDeterministic(condition)) {
    const hint = 'init' in condition.settings ? '; set init to random to vary them' : '';
    lines.push(`With these settings all runs on a language have the same result${hint}.`);
  }
  const failedSummaries = summaries.filter((summary) => summary.successes < summary.runs);
  if (failedSummaries.length === 0 || summaries.length === 1) return [lines.join('\n')];
  if (condition.runs === 1) {
    const languages = failedSummaries.map((summary) => summary.condition.language);
    return [[...lines, `It failed on ${formatList(languages, MAX_ROW_COUNT)}.`].join('\n')];
  }
  const rows = failedSummaries.toSorted((a, b) => a.successes / a.runs - b.successes / b.runs).slice(0, MAX_ROW_COUNT);
  const caption = `Languages with a failure, hardest first${formatTruncation(failedSummaries.length, MAX_ROW_COUNT)}`;
  return [lines.join('\n'), buildTable(caption, CONDITION_COLUMNS, rows)];
}

/** Conditions on variable data are reported by their fit, and are left out of the success rate. */
function buildLearnerBlocks({ label, summaries }: GroupTotal<ConditionRow>): Block[] {
  const hasFit = ({ statistics }: ConditionRow): boolean => typeof statistics?.meanAbsoluteError === 'number';
  const computeTotals = (rows: readonly ConditionRow[]): GroupTotal<ConditionRow>[] =>
    computeGroupTotals(rows, () => label);
  return [
    ...computeTotals(summaries.filter((row) => !hasFit(row))).flatMap(buildSuccessBlocks),
    ...computeTotals(summaries.filter(hasFit)).map(buildFitTable),
  ];
}

/** Labels a condition by its learner's flags, or by its whole variant where those do not identify it. */
function createConditionLabeler(conditions: readonly DescribedCondition[]): (condition: DescribedCondition) => string {
  const getVariantLabel = createVariantLabeler(conditions);
  const variants = Map.groupBy(conditions, (condition) => condition.part + getVariantKey(condition));
  const labels = Array.from(variants.values(), ([condition]) => condition.part + formatLearnerLabel(condition));
  const getLabel = new Set(labels).size === labels.length ? formatLearnerLabel : getVariantLabel;
  return (condition) => getLabel(condition) + (condition.part && ` (${condition.part})`);
}

export function buildExperimentBlocks(
  { id, title, seed, status }: DescribedExperiment,
  conditionResults: readonly ConditionResults[],
  conditionStatistics: readonly OutcomeStatistics[] = [],
): Block[] {
  const statisticsByKey = new Map(conditionStatistics.map((statistics) => [statistics.condition, statistics]));
  const learnerTotals = computeGroupTotals(
    conditionResults.map((results) => ({ ...results, statistics: statisticsByKey.get(results.condition.key) })),
    createConditionLabeler(conditionResults.map(({ condition }) => condition)),
  );
  return [
    `Experiment ${abbreviateId(id)}: ${title}, seed ${seed}${status === 'done' ? '' : ` (${status})`}`,
    ...learnerTotals.flatMap(buildLearnerBlocks),
  ];
}
