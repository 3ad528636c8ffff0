import { describe, expect, it } from 'vitest';
import { createBoundedObjective } from '../../../src-main/analysis/bounded-objective.ts';
import { maxEntSettings } from '../../../src-main/learners/maxent/settings.ts';
import { explainTermination } from '../../../src-main/studies/optima/format.ts';
import { classifyTermination } from '../../../src-main/studies/optima/model/termination.ts';
import { runMaxEnt } from '../../learners/maxent/learn.ts';
import { buildTestProblem } from '../statistics/models.ts';
import { runRestarts } from './restarts.ts';

/** `evaluateSurface` returns the function value followed by its two partial derivatives. */
function classifyPoint(evaluateSurface, point, lowerBound = -Infinity) {
  const evaluateObjective = ([x, y], gradient) => {
    const [value, ...derivatives] = evaluateSurface(x, y);
    gradient.set(derivatives);
    return value;
  };
  return classifyTermination(
    {
      objective: evaluateObjective,
      lowerBound,
      isNonsmoothAtZero: false,
      factors: Float64Array.of(1, 1),
      resolution: 1,
    },
    point,
  );
}

const evaluateDoubleWell = (x, y) => [x ** 2 + (y ** 2 - 1) ** 2, 2 * x, 4 * y * (y ** 2 - 1)];

describe('a termination point', () => {
  it('is a minimum at a minimizer of the double-well function, with the eigenvalues of the Hessian', () => {
    const eigenvalues = [expect.closeTo(2, 6), expect.closeTo(8, 6)];
    expect(classifyPoint(evaluateDoubleWell, [0, 1])).toMatchObject({ kind: 'minimum', eigenvalues });
  });

  it('is a saddle between two minima, and reports the descent direction', () => {
    const termination = classifyPoint(evaluateDoubleWell, [0, 0]);
    expect(termination).toMatchObject({ kind: 'saddle', dominantIndices: [1] });
    expect(explainTermination(termination, ['X', 'Y'], false)).toMatch(/negative curvature along Y, .* by 1\.000/);
  });

  it('is a slope where the gradient is large, and where it is small but the loss can decrease substantially', () => {
    expect(classifyPoint(evaluateDoubleWell, [1, 1]).kind).toBe('slope');
    expect(classifyPoint((x, y) => [1e-8 * (x - 1000) ** 2 + y ** 2, 2e-8 * (x - 1000), 2 * y], [0, 0]).kind).toBe(
      'slope',
    );
  });

  it('is a minimum when the only descent direction violates the lower bound', () => {
    expect(classifyPoint((x, y) => [(x - 1) ** 2 + y - y ** 2 / 1e3, 2 * (x - 1), 1 - y / 500], [1, 0], 0).kind).toBe(
      'minimum',
    );
  });

  it('is a minimum when the objective is constant in one direction', () => {
    expect(classifyPoint((x) => [(x - 1) ** 2, 2 * (x - 1), 0], [1, 7]).kind).toBe('minimum');
  });

  it.each([12, 200])('has a growing weight at %d along an exponential tail', (weight) => {
    const evaluateExponentialTail = (x, y) => [(x - 1) ** 2 + Math.exp(-y), 2 * (x - 1), -Math.exp(-y)];
    expect(classifyPoint(evaluateExponentialTail, [1, weight], 0)).toMatchObject({
      kind: 'growing',
      dominantIndices: [1],
    });
  });

  it.each([
    [{}, 'growing'],
    [{ sigma: 10 }, 'minimum'],
    [{ l1: 0.1 }, 'minimum'],
    [{ l1: 0.1, negativeWeights: true }, 'minimum'],
    [{ iterations: 2 }, 'slope'],
  ])('of MaxEnt with the settings %j is %s', (settingOverrides, kind) => {
    const { problem, settings, restarts } = runRestarts('ts:1', 8, { settings: settingOverrides });
    const terminations = restarts.map(({ outcome }) =>
      classifyTermination(createBoundedObjective(problem, settings), outcome.weights),
    );
    expect(terminations.map((termination) => termination.kind)).toEqual(Array(8).fill(kind));
  });
});

describe.each([
  [1e6, 1],
  [1e9, 1],
  [1, 1e-6],
  [1, 1e6],
])('with one tableau %d times as frequent, and violations of %d in the other', (count, violation) => {
  // prettier-ignore
  const buildProblem = (exceptionCount) => buildTestProblem(
    ['Common', 'Rare'],
    [[7 * count, [0, 0]], [3 * count, [1, 0]]],
    [[9, [0, 0]], [exceptionCount, [0, violation]]],
  );
  const classifyWeights = (problem, weights) =>
    classifyTermination(createBoundedObjective(problem, maxEntSettings.parse({})), weights).kind;

  it('a point that fits only the common tableau is a slope', () => {
    expect(classifyWeights(buildProblem(1), [Math.log(7 / 3), 0])).toBe('slope');
  });

  it.each([
    [1, 'minimum'],
    [0, 'growing'],
  ])('the fit to %d exceptions is classified as %s', (exceptionCount, kind) => {
    const problem = buildProblem(exceptionCount);
    expect(classifyWeights(problem, runMaxEnt(problem).weights)).toBe(kind);
  });
});
