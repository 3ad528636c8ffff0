import { describe, expect, it } from 'vitest';
import { computeDropTests } from '../../../src-main/studies/statistics/model/drop-tests.ts';
import { dropTestSettings } from '../../../src-main/studies/statistics/model/settings.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { appendRoots } from '../../../src-main/grammar/lattice/append-roots.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { buildBinomialProblem, fitTestModel, buildTestProblem } from './models.ts';

const fitAndTest = (problem, settings, options) =>
  computeDropTests(...fitTestModel(problem, settings), dropTestSettings.parse({ seed: 1, ...options }));

describe('the test for dropping a constraint', () => {
  it('is the G-test of a fair coin, with p halved at the boundary', () => {
    const { fullFit, tests } = fitAndTest(buildBinomialProblem(60, 40));
    const gStatistic = 2 * (60 * Math.log(1.2) + 40 * Math.log(0.8));
    // P(χ²₁ > 4.0271) = erfc(√2.01355) = 0.044775.
    expectValuesClose(
      [tests[0].chiSquared, tests[0].p, tests[0].boundaryP],
      [gStatistic, 0.044775, 0.044775 / 2],
      1e-6,
    );
    expectValuesClose(
      [tests[0].aic - fullFit.aic, tests[0].bic - fullFit.bic],
      [gStatistic - 2, gStatistic - Math.log(100)],
      1e-6,
    );
  });

  it('gives p = 1 for a weight at its lower bound, and no boundary p if weights may be negative', () => {
    expect(fitAndTest(buildBinomialProblem(40, 60)).tests[0]).toMatchObject({ chiSquared: 0, p: 1, boundaryP: 1 });
    expect(fitAndTest(buildBinomialProblem(40, 60), { negativeWeights: true }).tests[0]).toMatchObject({
      p: expect.closeTo(0.044775, 5),
      boundaryP: null,
    });
  });

  it('refits, so that a duplicate constraint compensates, at any sample size', () => {
    const { tests } = fitAndTest(
      buildTestProblem(
        ['A', 'Duplicate'],
        [
          [9e8, [0, 0]],
          [1e8, [1, 1]],
        ],
      ),
    );
    expect(tests.map(({ p }) => p)).toEqual([1, 1]);
  });

  it('matches learning without the constraint, under a prior or ignoring it', () => {
    const fullProblem = buildTestProblem(
      ['A', 'B'],
      [
        [30, [0, 0]],
        [10, [1, 0]],
        [3, [1, 2]],
      ],
    );
    const reducedProblem = buildTestProblem(
      ['A'],
      [
        [30, [0]],
        [10, [1]],
        [3, [1]],
      ],
    );
    const prior = { mu: 1, sigma: 0.5, l1: 0.2, negativeWeights: true };
    expect(fitAndTest(fullProblem, prior).tests[1].logLikelihood).toBeCloseTo(
      fitAndTest(reducedProblem, prior).fullFit.logLikelihood,
      6,
    );
    expect(fitAndTest(fullProblem, prior, { ignorePrior: true }).tests[1].logLikelihood).toBeCloseTo(
      fitAndTest(reducedProblem).fullFit.logLikelihood,
      6,
    );
  });

  it('finds a better fit than the local optimum of a failed run, and warns of it', () => {
    const problem = buildProblem(resolveBuiltInLanguages('ts:52')[0], { constraints: getConstraintSet('ts') });
    const { fullFit, tests, warnings } = fitAndTest(problem, {}, { restarts: 3 });
    expect(fullFit.logLikelihood).toBeCloseTo(0, 4);
    expect(Math.max(...tests.map(({ logLikelihood }) => logLikelihood))).toBeLessThan(fullFit.logLikelihood + 1e-6);
    expect(warnings[0]).toContain('better fit');
  });

  it.each([{}, { sigma: 3 }])('has the same χ² when a large problem screens its starts, under %o', (prior) => {
    const problem = buildProblem(resolveBuiltInLanguages('ts:52')[0], { constraints: getConstraintSet('ts') });
    // A root that no input has enlarges the problem without changing its likelihood.
    const { lattice } = appendRoots(problem.lattice, [Array(1000).fill(Array(12).fill(0))]);
    const [expected, actual] = [problem, { ...problem, lattice }].map((testedProblem) =>
      fitAndTest(testedProblem, prior, { restarts: 2 }).tests.map(({ chiSquared }) => chiSquared),
    );
    expect(Math.max(...expected)).toBeGreaterThan(2);
    expectValuesClose(actual, expected, 1e-3);
  });
});

describe('a very small p value', () => {
  const testBinomial = (frequency) =>
    computeDropTests(...fitTestModel(buildBinomialProblem(3 * frequency, frequency)), { restarts: 0, seed: 1 })
      .tests[0];

  it('follows the asymptotic expansion of the tail of χ²', () => {
    const { chiSquared, p } = testBinomial(150);
    const expectedP = Math.sqrt(2 / (Math.PI * chiSquared)) * Math.exp(-chiSquared / 2) * (1 - 1 / chiSquared);
    expect(chiSquared).toBeCloseTo(156.97, 2);
    expect(p / expectedP).toBeCloseTo(1, 3);
  });

  it('is reported as 1e-300 if it is below that', () => {
    expect(testBinomial(1e6).p).toBe(1e-300);
  });
});
