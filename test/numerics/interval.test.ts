import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { computeWilsonInterval } from '../../src-main/numerics/interval.ts';

describe('the Wilson interval', () => {
  it('has endpoints at which the z-score of the count is ±1.96', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 5000 }),
        fc.integer({ min: 1, max: 5000 }),
        (successCount, failureCount) => {
          const total = successCount + failureCount;
          const computeZScore = (proportion) =>
            (successCount / total - proportion) / Math.sqrt((proportion * (1 - proportion)) / total);
          const { low, high } = computeWilsonInterval(successCount, total);
          expect(computeZScore(low)).toBeCloseTo(1.96, 3);
          expect(computeZScore(high)).toBeCloseTo(-1.96, 3);
        },
      ),
    );
  });

  it('has nonzero width when all runs or no runs succeeded', () => {
    expect(computeWilsonInterval(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.2775, 4) });
    expect(computeWilsonInterval(10, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 });
  });

  it('is [0, 1] when there are no runs', () => {
    expect(computeWilsonInterval(0, 0)).toEqual({ low: 0, high: 1 });
  });
});
