import { sampleRankCorrelation } from 'simple-statistics';
import { computeCorrelationInterval, type Interval } from '../numerics/interval.ts';

/** Spearman's ρ between two measures of languages, with its 95% interval. */
export interface RankCorrelation extends Interval {
  readonly languageCount: number;
  readonly rho: number;
}

const MIN_LANGUAGE_COUNT = 10;

/** Uses the `rows` that have both values. Returns undefined if they are too few, or if either value is constant. */
export function computeRankCorrelation<Row>(
  rows: readonly Row[],
  getFirstValue: (row: Row) => number | undefined,
  getSecondValue: (row: Row) => number | undefined,
): RankCorrelation | undefined {
  const points = rows
    .map((row) => [getFirstValue(row), getSecondValue(row)])
    .filter((point) => !point.includes(undefined));
  const [xs, ys] = [0, 1].map((measureIndex) => points.map((point) => point[measureIndex] as number));
  if (points.length < MIN_LANGUAGE_COUNT || [xs, ys].some((values) => new Set(values).size < 2)) return undefined;
  const [rho, languageCount] = [sampleRankCorrelation(xs, ys), points.length];
  return { languageCount, rho, ...computeCorrelationInterval(rho, languageCount) };
}
