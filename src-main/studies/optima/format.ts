/** The tables and sentences of a map of optima, for the terminal and the window. */
import { describeDistributionFit } from '../../analysis/fit-summary.ts';
import { describeCriterionFailures, describeErrors } from '../../analysis/summary.ts';
import { formatVariant } from '../../analysis/variant.ts';
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import { getRunLabel, type RunLabel } from '../../presentation/run-label.ts';
import { formatDecimal, formatSigned, formatSignificant } from '../../text/format-numbers.ts';
import { abbreviateId, formatCount, formatInteger, formatList, formatPercent } from '../../text/format-text.ts';
import type { LearnedAnalysis } from './model/analyses.ts';
import type { ProportionChange } from './model/proportion-changes.ts';
import type { TerminationPoint } from './model/termination.ts';
import type { OptimaMap } from './operations.ts';

const MAX_DESCRIPTION_COUNT = 8;
const MAX_ROW_COUNT = 26;

export const TERMINATION_LABELS: Readonly<Record<TerminationPoint['kind'], string>> = {
  minimum: 'Local minimum',
  saddle: 'Saddle',
  growing: 'Weights still growing',
  slope: 'Still descending',
};

/** The loss is a mean over tokens, so an error on a rare word can be far below its third decimal. */
const formatLoss = (loss: number): string => (loss < 0.001 ? formatSignificant(loss) : formatDecimal(loss, 3));

/** Returns a sentence that explains a termination point. */
export function explainTermination(
  { kind, dominantIndices, lossDecrease }: TerminationPoint,
  constraints: readonly string[],
  success: boolean,
): string {
  const names = formatList(
    dominantIndices.map((constraintIndex) => constraints[constraintIndex]),
    4,
  );
  const lossDecreaseText = `further minimization lowers the loss by ${formatLoss(lossDecrease)}`;
  switch (kind) {
    case 'minimum':
      return 'No small change of the weights lowers the loss.';
    case 'saddle':
      return `The loss has negative curvature along ${names}, and ${lossDecreaseText}.`;
    case 'slope':
      return `The learner terminated before convergence: ${lossDecreaseText}.`;
    case 'growing': {
      const limitText = success
        ? 'as the fit approaches its limit'
        : 'but the loss has converged, so more iterations would not lower it';
      return `${names || 'Some weights'} could grow without bound, ${limitText}.`;
    }
  }
}

export function describeDerivatives({ gradientNorm, eigenvalues }: TerminationPoint): string {
  const gradientText = `Gradient ${formatSignificant(gradientNorm)}`;
  if (eigenvalues.length === 0) return gradientText;
  const [minimum, maximum] = [Math.min(...eigenvalues), Math.max(...eigenvalues)].map(formatSignificant);
  return `${gradientText}; Hessian eigenvalues ${minimum} to ${maximum}`;
}

export const getLossLabel = ({ model }: OptimaMap): string => (model === 'maxent' ? 'Loss' : 'Share of words wrong');

/** Labels an analysis by its typical run. A fit to variable data is neither a success nor a failure. */
export function getAnalysisResult({
  typicalOutcome,
  hasVariableData,
}: LearnedAnalysis): Pick<RunLabel, 'text' | 'success'> {
  const { text, success, wrongText } = getRunLabel({ outcome: typicalOutcome, hasVariableData });
  if (success === null) return { text, success };
  return { text: success ? 'Correct' : `${wrongText} wrong`, success };
}

export const formatAnalysisResult = (analysis: LearnedAnalysis): string => getAnalysisResult(analysis).text;

/** Gives the typical run's fit to variable data, or else its errors, under both criteria if they differ. */
export function describeAnalysisResult(
  { typicalOutcome, hasVariableData, incorrectInputs }: LearnedAnalysis,
  inputCount: number,
  formatInput = (input: string): string => input,
): string {
  const { distributionFit } = typicalOutcome;
  if (distributionFit) return describeDistributionFit(distributionFit, incorrectInputs.length, inputCount);
  if (hasVariableData) return 'The data are variable. Its typical run shows the fit.';
  const wrongWinners = typicalOutcome.kind === 'weights' ? typicalOutcome.fit?.wrongWinners : undefined;
  return wrongWinners && wrongWinners.length < incorrectInputs.length
    ? describeCriterionFailures(wrongWinners.map(formatInput), incorrectInputs.length, inputCount)
    : describeErrors(incorrectInputs.map(formatInput), inputCount);
}

export const formatProportion = (proportion: number): string => formatPercent(proportion, 1);

type AnalysisColumnName = 'label' | 'runCount' | 'proportion' | 'interval' | 'loss' | 'result' | 'typicalRun';

export const buildAnalysisColumns = (
  map: OptimaMap,
): Record<AnalysisColumnName, ColumnDefinition<LearnedAnalysis>> => ({
  label: { title: 'Analysis', getValue: ({ label }) => label },
  runCount: { title: 'Runs', kind: 'number', getValue: ({ runIds }) => formatInteger(runIds.length) },
  proportion: { title: 'Share of runs', kind: 'number', getValue: ({ proportion }) => formatProportion(proportion) },
  interval: {
    title: '95% interval',
    kind: 'number',
    getValue: ({ interval }) => `${formatDecimal(100 * interval.low, 1)}–${formatProportion(interval.high)}`,
  },
  loss: {
    title: getLossLabel(map),
    kind: 'number',
    getValue: ({ loss }) => loss,
    formatText: ({ loss, success }) => (success ? formatDecimal(loss, 3) : formatLoss(loss)),
  },
  result: { title: 'Result', getValue: formatAnalysisResult },
  typicalRun: { title: 'Typical run', kind: 'code', getValue: ({ typicalRunId }) => abbreviateId(typicalRunId) },
});

/** The columns of the exported CSV, which has one unformatted value in each cell. */
export const ANALYSIS_EXPORT_COLUMNS: readonly ColumnDefinition<LearnedAnalysis>[] = [
  { title: 'analysis', getValue: ({ label }) => label },
  { title: 'runs', getValue: ({ runIds }) => runIds.length },
  { title: 'share', getValue: ({ proportion }) => proportion },
  { title: 'share low', getValue: ({ interval }) => interval.low },
  { title: 'share high', getValue: ({ interval }) => interval.high },
  { title: 'success', getValue: ({ success }) => success },
  { title: 'loss', getValue: ({ loss }) => loss },
  { title: 'wrong', getValue: ({ incorrectInputs }) => incorrectInputs.join('; ') },
  { title: 'summary', getValue: ({ summary }) => summary },
  { title: 'stop', getValue: ({ termination }) => termination?.kind },
  { title: 'typical run', getValue: ({ typicalRunId }) => typicalRunId },
];

export const PROPORTION_CHANGE_TITLE = 'Change in shares';

/** Returns the analysis under the changed conditions, or the original one if no changed run reached it. */
export const getComparedAnalysis = ({ original, changed }: ProportionChange): LearnedAnalysis =>
  (changed ?? original) as LearnedAnalysis;

const formatPercentagePoints = (change: number): string => formatSigned(100 * change, 1);

const createProportionColumn = (title: string, side: 'original' | 'changed'): ColumnDefinition<ProportionChange> => ({
  title,
  kind: 'number',
  getValue: (row) => row[side]?.proportion ?? 0,
  formatText: (row) => formatProportion(row[side]?.proportion ?? 0),
});

export const PROPORTION_CHANGE_COLUMNS = {
  analysis: {
    title: 'Analysis',
    getValue: (row) => `${row.original?.label ?? 'New'}: ${getComparedAnalysis(row).summary}`,
  },
  result: {
    title: 'Result',
    getValue: (row) => getComparedAnalysis(row).success,
    formatText: (row) => formatAnalysisResult(getComparedAnalysis(row)),
  },
  original: createProportionColumn('Original', 'original'),
  changed: createProportionColumn('Changed', 'changed'),
  change: {
    title: 'Points',
    kind: 'number',
    getValue: ({ change }) => 100 * change,
    formatText: ({ change }) => formatPercentagePoints(change),
  },
  interval: {
    title: '95% interval',
    kind: 'number',
    getValue: ({ interval }) => [interval.low, interval.high].map(formatPercentagePoints).join('\u00a0to\u00a0'),
  },
} satisfies Record<string, ColumnDefinition<ProportionChange>>;

function describeAnalysis({ condition, inputs }: OptimaMap, analysis: LearnedAnalysis): string {
  const { label, summary, termination, success } = analysis;
  const lines = [summary, describeAnalysisResult(analysis, inputs.length)];
  if (termination) {
    const explanation = explainTermination(termination, condition.constraints, success);
    lines.push(`${TERMINATION_LABELS[termination.kind]}. ${explanation}`);
  }
  return `${label}  ${lines.filter(Boolean).join('\n   ')}`;
}

/** The first column has the labels of the changed runs, like the table of analyses. The long summary is last. */
function buildProportionChangeTable(changes: readonly ProportionChange[]): Block {
  const { analysis, ...otherColumns } = PROPORTION_CHANGE_COLUMNS;
  const columns: ColumnDefinition<ProportionChange>[] = [
    { title: analysis.title, getValue: ({ changed }) => changed?.label },
    ...Object.values(otherColumns),
    { ...analysis, title: 'In the original' },
  ];
  return buildTable(PROPORTION_CHANGE_TITLE, columns, changes.slice(0, MAX_ROW_COUNT));
}

/** `changes` compares `map` with the runs on the unmodified problem. */
export function buildOptimaBlocks(map: OptimaMap, changes?: readonly ProportionChange[]): Block[] {
  const { condition, analyses, runCount } = map;
  const runsText = `${formatCount(runCount, 'run')} of ${formatVariant(condition)} on ${condition.language}`;
  const omittedCount = analyses.length - MAX_ROW_COUNT;
  return [
    `${runsText} reached ${formatCount(analyses.length, 'analysis', 'analyses')}.`,
    buildTable('', Object.values(buildAnalysisColumns(map)), analyses.slice(0, MAX_ROW_COUNT)),
    ...(omittedCount > 0 ? [`The JSON output has ${formatInteger(omittedCount)} more.`] : []),
    ...analyses.slice(0, MAX_DESCRIPTION_COUNT).map((analysis) => describeAnalysis(map, analysis)),
    ...(changes ? [buildProportionChangeTable(changes)] : []),
  ];
}
