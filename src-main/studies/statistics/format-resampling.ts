/** The tables and sentences of cross-validation and the bootstrap. */
import type { ColumnDefinition } from '../../presentation/blocks.ts';
import { formatCount, formatInteger, formatPercent } from '../../text/format-text.ts';
import type { Bootstrap, WeightInterval } from './model/bootstrap.ts';
import type { CrossValidation, SigmaScore } from './model/cross-validation.ts';
import { formatStatistic, formatLogLikelihood, createNumberColumn } from './format-numbers.ts';
import { WEIGHT_COLUMNS } from './format-weights.ts';

const createScoreColumn = (title: string, getValue: (score: SigmaScore) => number): ColumnDefinition<SigmaScore> =>
  createNumberColumn(title, getValue, formatLogLikelihood);

export const SIGMA_SCORE_COLUMNS = {
  sigma: { title: 'σ', kind: 'number', getValue: ({ sigma }) => sigma },
  mean: createScoreColumn('Held-out log likelihood', ({ mean }) => mean),
  standardError: createScoreColumn('Std. error', ({ standardError }) => standardError),
  heldOutPerDatum: createScoreColumn('Per datum', ({ heldOutPerDatum }) => heldOutPerDatum),
  trainingPerDatum: createScoreColumn('In training', ({ trainingPerDatum }) => trainingPerDatum),
} satisfies Record<string, ColumnDefinition<SigmaScore>>;

export const describeFolds = ({ foldCount, holdOut, seed }: CrossValidation): string =>
  `Means over ${foldCount} folds of ${holdOut}, seed ${seed}`;

export function describeBestSigma({ scores, bestSigma }: CrossValidation): string {
  const sentence = `σ = ${bestSigma} predicts the held-out data best.`;
  const [isMinimum, isMaximum] = [0, -1].map((index) => scores.at(index)?.sigma === bestSigma);
  if (isMinimum === isMaximum) return sentence;
  const [extreme, comparative] = isMinimum ? ['smallest', 'smaller'] : ['largest', 'larger'];
  return `${sentence} It is the ${extreme} value tested, so a ${comparative} one may score higher.`;
}

function createLimitColumn(title: string, limit: 'low' | 'high'): ColumnDefinition<WeightInterval> {
  const [infinity, infinityText] = limit === 'low' ? [-Infinity, '−∞'] : [Infinity, '∞'];
  return createNumberColumn(
    title,
    ({ interval }) => interval && (interval[limit] ?? infinity),
    (value) => (Number.isFinite(value) ? formatStatistic(value) : infinityText),
  );
}

const formatProportion = (proportion: number): string => formatPercent(proportion, 1);

export const INTERVAL_COLUMNS: readonly ColumnDefinition<WeightInterval>[] = [
  { title: 'Constraint', kind: 'constraint', getValue: ({ constraint }) => constraint },
  createNumberColumn('Weight', ({ weight }) => weight),
  createLimitColumn('2.5%', 'low'),
  createLimitColumn('97.5%', 'high'),
  createNumberColumn('Replicates at 0', ({ interval }) => interval?.zeroProportion, formatProportion),
  createNumberColumn('Replicates unfixed', ({ interval }) => interval?.unfixedProportion, formatProportion),
  WEIGHT_COLUMNS.identifiability,
];

export const sortIntervals = ({ intervals }: Bootstrap): WeightInterval[] =>
  intervals.toSorted((a, b) => b.weight - a.weight);

export const describeBootstrap = ({ replicateCount, unit, unitCount, seed }: Bootstrap): string =>
  `95% percentile intervals from ${formatCount(replicateCount, 'replicate')} of ${formatInteger(unitCount)} ${unit}, seed ${seed}`;
