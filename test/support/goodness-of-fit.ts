import chiSquareCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { expect } from 'vitest';

/** Returns P(|Z| > |z|) for a standard normal variable Z. */
export const computeTwoTailedProbability = (z) => 1 - chiSquareCdf(z * z, 1);

/**
 * Asserts by Pearson's chi-squared test that `sampleKey` returns the keys of `weights` in proportion to their weights.
 * Keys with an expected count below 5 are pooled.
 */
export function expectDistribution(weights, sampleCount, sampleKey) {
  const counts = new Map();
  for (let index = 0; index < sampleCount; index++) {
    const key = sampleKey();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect([...counts.keys()].filter((key) => !(weights.get(key) > 0))).toEqual([]);

  const totalWeight = [...weights.values()].reduce((a, b) => a + b);
  const cells = [...weights].map(([key, weight]) => [counts.get(key) ?? 0, (sampleCount * weight) / totalWeight]);
  const { common: commonCells = [], rare: rareCells = [] } = Object.groupBy(cells, ([, expected]) =>
    expected >= 5 ? 'common' : 'rare',
  );
  const pooledCell = rareCells.reduce(
    ([observedSum, expectedSum], [observed, expected]) => [observedSum + observed, expectedSum + expected],
    [0, 0],
  );
  const testedCells = pooledCell[1] > 0 ? [...commonCells, pooledCell] : commonCells;
  const statistic = testedCells.reduce(
    (sum, [observed, expected]) => sum + (observed - expected) ** 2 / Math.max(1, expected),
    0,
  );
  if (testedCells.length > 1) expect(1 - chiSquareCdf(statistic, testedCells.length - 1)).toBeGreaterThan(1e-4);
}
