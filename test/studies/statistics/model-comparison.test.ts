import computeChiSquaredCdf from '@stdlib/stats-base-dists-chisquare-cdf';
import { describe, expect, it } from 'vitest';
import { computePValue } from '../../../src-main/studies/statistics/model/chi-squared.ts';
import { compareModels } from '../../../src-main/studies/statistics/model/model-comparison.ts';
import { buildTestProblem, fitTestModel } from './models.ts';

/** Builds three binary tableaux. `columns` has each constraint's violations by the second form of each. */
const buildProblem = (columns, frequencies = [60, 80, 90]) =>
  buildTestProblem(
    Object.keys(columns),
    ...frequencies.map((frequency, inputIndex) => [
      [frequency, Object.values(columns).map(() => 0)],
      [100 - frequency, Object.values(columns).map((column) => column[inputIndex])],
    ]),
  );

function buildRun(label, problem, settings) {
  const [model, weights] = fitTestModel(problem, settings);
  return { label, model, weights, seed: 1 };
}

const computeMaxLogLikelihood = (count, total) =>
  count * Math.log(count / total) + (total - count) * Math.log(1 - count / total);

const [ALL, SECOND, THIRD] = [
  [1, 1, 1],
  [0, 1, 0],
  [0, 0, 1],
];
const reduced = buildRun('A', buildProblem({ All: ALL }));
const compareWith = (columns, settings) => compareModels(reduced, buildRun('B', buildProblem(columns), settings));
const thirdGain =
  computeMaxLogLikelihood(140, 200) + computeMaxLogLikelihood(90, 100) - computeMaxLogLikelihood(230, 300);

describe('the comparison of two models', () => {
  it('has the upper tail of χ² for any degrees of freedom', () => {
    for (const degrees of [1, 2, 3, 4, 7, 30])
      expect(computePValue(9.5, degrees)).toBeCloseTo(1 - computeChiSquaredCdf(9.5, degrees), 12);
    expect(Math.log(computePValue(200, 2))).toBeCloseTo(-100, 9);
  });

  it('is the G-test of homogeneity, in either order and under any names', () => {
    const full = buildRun('B', buildProblem({ Second: SECOND, Renamed: ALL, Third: THIRD }));
    const gain =
      [60, 80, 90].reduce((sum, count) => sum + computeMaxLogLikelihood(count, 100), 0) -
      computeMaxLogLikelihood(230, 300);
    const { test, scores } = compareModels(reduced, full);
    expect(test).toMatchObject({ addedConstraints: ['Second', 'Third'], degreesOfFreedom: 2, boundaryP: null });
    expect(test.chiSquared).toBeCloseTo(2 * gain, 6);
    expect(Math.log(test.p)).toBeCloseTo(-gain, 6);
    expect(scores[1].aic - scores[0].aic).toBeCloseTo(4 - 2 * gain, 6);
    expect(scores[1].bic - scores[0].bic).toBeCloseTo(2 * Math.log(300) - 2 * gain, 6);
    expect(compareModels(full, reduced).test).toEqual(test);
  });

  it('tests maximum likelihoods, whatever the prior or the archived weights', () => {
    const full = buildRun('B', buildProblem({ All: ALL, Third: THIRD }), { sigma: 0.1 });
    for (const run of [full, { ...full, weights: [9, 9] }]) {
      const { test, warnings } = compareModels(reduced, run);
      expect(test.chiSquared).toBeCloseTo(2 * thirdGain, 6);
      expect(test.boundaryP).toBe(test.p / 2);
      expect(warnings.join()).toContain('refitting B without its prior');
    }
  });

  it('gives p = 1 for an added weight at 0, and no degree of freedom to a redundant constraint', () => {
    expect(compareWith({ All: ALL, First: [1, 0, 0] }).test).toMatchObject({ chiSquared: 0, p: 1, boundaryP: 1 });
    expect(compareWith({ All: ALL, Third: THIRD, Copy: THIRD }).test.degreesOfFreedom).toBe(1);
  });

  it.each([
    [{ All: SECOND, Third: THIRD }, {}, 'neither model is the other'],
    [{ Renamed: ALL }, {}, 'the same constraints'],
    [{ All: ALL, Double: [2, 2, 2] }, {}, 'determine the effect of Double'],
    [{ All: ALL, Third: THIRD }, { negativeWeights: true }, 'allows negative weights'],
  ])('has criteria but no test for %j with %j', (columns, settings, reason) => {
    const { test, scores, warnings } = compareWith(columns, settings);
    expect(test).toBeNull();
    expect(scores[0].aic).toBeCloseTo(2 - 2 * computeMaxLogLikelihood(230, 300), 6);
    expect(warnings[0]).toContain(reason);
  });

  it('requires the same frequencies, in any order', () => {
    expect(compareModels(reduced, buildRun('B', buildProblem({ All: ALL }, [80, 60, 90])))).toBeNull();
    const problem = buildProblem({ All: ALL, Third: THIRD });
    const { test } = compareModels(reduced, buildRun('B', { ...problem, inputs: problem.inputs.toReversed() }));
    expect(test.chiSquared).toBeCloseTo(2 * thirdGain, 6);
  });
});
