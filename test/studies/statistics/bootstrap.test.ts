import { describe, expect, it } from 'vitest';
import { runBootstrap } from '../../../src-main/studies/statistics/model/bootstrap.ts';
import { bootstrapSettings } from '../../../src-main/studies/statistics/model/settings.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { buildBinomialProblem, buildTestProblem, fitTestModel } from './models.ts';

const bootstrapProblem = (problem, options, settings) =>
  runBootstrap(...fitTestModel(problem, settings), bootstrapSettings.parse({ seed: 1, replicates: 200, ...options }));
const buildRepeatedProblem = (frequencyPairs) =>
  buildTestProblem(
    ['A'],
    ...frequencyPairs.map((frequencies) => frequencies.map((frequency, index) => [frequency, [index]])),
  );

describe('bootstrap intervals', () => {
  it('are the logits of the binomial quantiles, and depend only on the seed', () => {
    const problem = buildBinomialProblem(300, 100);
    const { low, high } = bootstrapProblem(problem, { replicates: 2000 }).intervals[0].interval;
    // The 2.5% and 97.5% quantiles of Binomial(400, 0.75) are 283 and 317.
    expectValuesClose([low, high], [Math.log(283 / 117), Math.log(317 / 83)], 0.02);
    expect(bootstrapProblem(problem)).toEqual(bootstrapProblem(problem));
    expect(bootstrapProblem(problem, { seed: 2 }).intervals).not.toEqual(bootstrapProblem(problem).intervals);
  });

  it('resample tokens across inputs, or whole inputs', () => {
    const problem = buildRepeatedProblem(Array.from({ length: 40 }, (_, index) => (index < 30 ? [25, 0] : [0, 25])));
    const computeWidth = (resample) => {
      const { low, high } = bootstrapProblem(problem, { resample }).intervals[0].interval;
      return high - low;
    };
    // The Wald widths are 0.29 for 1,000 tokens and 1.43 for 40 inputs.
    expectValuesClose([computeWidth('tokens')], [0.29], 0.05);
    expectValuesClose([computeWidth('inputs')], [1.43], 0.35);
  });

  it('have no upper limit if replicates often lack the rare form, even under a weak prior', () => {
    for (const settings of [{}, { sigma: 1000 }]) {
      const { interval } = bootstrapProblem(buildBinomialProblem(99, 1), {}, settings).intervals[0];
      expect(interval.high).toBeNull();
      expectValuesClose([interval.low, interval.unfixedProportion], [Math.log(97 / 3), 0.99 ** 100], 0.31);
      expect(interval.unfixedProportion).toBeGreaterThan(0.28);
    }
  });

  it('are absent for a weight that the data do not fix', () => {
    const problem = buildRepeatedProblem([
      [5, 0],
      [7, 0],
    ]);
    expect(bootstrapProblem(problem).intervals).toMatchObject([
      { interval: null, nonIdentifiability: { kind: 'unbounded' } },
    ]);
  });

  it('report the replicates at the lower bound', () => {
    const { intervals, warnings } = bootstrapProblem(buildBinomialProblem(52, 48));
    expect(intervals[0].interval.low).toBe(0);
    // P(Binomial(100, 0.52) ≤ 50) = 0.38.
    expectValuesClose([intervals[0].interval.zeroProportion], [0.38], 0.12);
    expect(warnings.join()).toContain('A at exactly 0');
  });

  it('reject data that cannot be resampled', () => {
    expect(() => bootstrapProblem(buildBinomialProblem(0.7, 0.3), { resample: 'tokens' })).toThrow('not counts');
    expect(() => bootstrapProblem(buildBinomialProblem(0.7, 0.3))).toThrow('one input');
    expect(() => bootstrapProblem(buildBinomialProblem(2e9, 1e9))).toThrow('Use fewer replicates');
  });
});
