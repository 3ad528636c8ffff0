import { describe, expect, it } from 'vitest';
import { Random } from '../../../src-main/numerics/random.ts';
import { createSvgNode, writeSvg } from '../../../src-main/presentation/svg.ts';
import { computeTQuantile, MEAN_ESTIMATOR, MEDIAN_ESTIMATOR } from '../../../src-main/studies/sweep/model/estimates.ts';
import { createPointScale, createSettingScale } from '../../../src-main/studies/sweep/model/scales.ts';

const listRanks = (count) => Array.from({ length: count }, (_, index) => count - index);

/** Integrates the density of Student's t from 0 to `limit`, after the substitution t = √ν tan θ. */
function computeCentralProbability(limit, degreesOfFreedom) {
  const integrate = (maxAngle) => {
    let sum = 0;
    for (let step = 0.5; step < 4000; step++) sum += Math.cos((step * maxAngle) / 4000) ** (degreesOfFreedom - 1);
    return sum * maxAngle;
  };
  return integrate(Math.atan(limit / Math.sqrt(degreesOfFreedom))) / integrate(Math.PI / 2);
}

describe('the interval for a mean', () => {
  it("uses the 0.975 quantile of Student's t", () => {
    for (const degreesOfFreedom of [...listRanks(12), 30, 1000])
      expect(computeCentralProbability(computeTQuantile(degreesOfFreedom), degreesOfFreedom)).toBeCloseTo(0.95, 5);
  });

  it('requires two observations, and is not negative', () => {
    expect(MEAN_ESTIMATOR.computeInterval([3])).toBeNull();
    const halfWidth = 4.302653 / Math.sqrt(3);
    expect(MEAN_ESTIMATOR.computeInterval([1, 2, 3])).toEqual({ low: 0, high: expect.closeTo(2 + halfWidth, 6) });
  });
});

describe('the interval for a median', () => {
  it.each([
    [5, null],
    [6, { low: 1, high: 6 }],
    [10, { low: 2, high: 9 }],
    [20, { low: 6, high: 15 }],
    [100, { low: 40, high: 61 }],
    [10_000, { low: 4902, high: 5099 }],
  ])('has the binomial ranks for %i observations', (count, interval) => {
    expect(MEDIAN_ESTIMATOR.computeInterval(listRanks(count))).toEqual(interval);
  });

  it('covers the true median when the slowest runs never reach the criterion', () => {
    const random = new Random(1);
    const sampleTime = () => {
      const time = random.sampleUniform();
      return time > 0.6 ? Infinity : time;
    };
    const intervals = Array.from({ length: 2000 }, () =>
      MEDIAN_ESTIMATOR.computeInterval(Array.from({ length: 20 }, sampleTime)),
    );
    // The exact coverage of ranks 6 and 15 is 0.9586.
    expect(intervals.filter(({ low, high }) => low <= 0.5 && high >= 0.5).length / 2000).toBeCloseTo(0.9586, 1.5);
    expect(MEDIAN_ESTIMATOR.computeEstimate([100, Infinity, Infinity])).toBe(Infinity);
  });
});

describe('the scales', () => {
  it.each([
    [[1, 4, 7, 10], 'linear', [0, 1 / 3, 2 / 3, 1]],
    [[10, 1000], 'linear', [0, 1]],
    [[-1, 1, 10, 100], 'linear', [0, 2 / 101, 11 / 101, 1]],
    [[10, 100, 1000], 'log', [0, 0.5, 1]],
    [[0, 0.001, 0.01, 0.1], 'log', [0, 1 / 3, 2 / 3, 1]],
    [[1, null], 'categorical', [0.25, 0.75]],
  ])('place %j on a %s axis', (numbers, kind, positions) => {
    expect(createSettingScale(numbers.map((number) => ({ number })))).toMatchObject({
      kind,
      positions: positions.map((position) => expect.closeTo(position, 10)),
    });
  });

  it.each([
    [
      [0.3, 0.7],
      [0, 0.2, 0.4, 0.6, 0.8],
    ],
    [
      [0, 0],
      [0, 0.2, 0.4, 0.6, 0.8, 1],
    ],
    [
      [50, 20_000],
      [10, 100, 1000, 10_000, 100_000],
    ],
  ])('cover the estimates %j', (estimates, ticks) => {
    const points = estimates.map((estimate) => ({ estimate, interval: null }));
    expect(createPointScale('loss', points).ticks).toEqual(ticks);
  });
});

it('writes labels in an SVG file as text', () => {
  expect(writeSvg(createSvgNode('text', { id: '"' }, '<b>&\u0001'))).toBe(
    '<text xmlns="http://www.w3.org/2000/svg" id="&quot;">&lt;b&gt;&amp; </text>\n',
  );
});
