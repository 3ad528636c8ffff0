import { describe, expect, it } from 'vitest';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { maxEntLearner } from '../../../src-main/learners/maxent/maxent.ts';
import { buildTableaux } from '../../grammar/enumeration.ts';
import { buildTsProblem } from '../../grammar/problems.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { runMaxEnt } from './learn.ts';

/** Creates a problem with two forms, of which the second violates A and has probability 1 / (1 + exp(weight)). */
const createTwoFormProblem = (satisfyingFrequency, violatingFrequency) => buildProblemFromTableaux(buildTableaux(['A'], { x: [[satisfyingFrequency, 0], [violatingFrequency, 1]] })); // prettier-ignore
const computeViolationProbability = (weight) => 1 / (1 + Math.exp(weight));

describe.each(['l-bfgs-b', 'gradient-descent'])('%s', (optimizer) => {
  it('matches the frequencies of varying forms', () => {
    const { weights, success, fit } = runMaxEnt(createTwoFormProblem(30, 10), { optimizer });
    expect(weights[0]).toBeCloseTo(Math.log(3), 3);
    expect(success).toBe(true);
    expect(fit.loss).toBeCloseTo(0, 8);
    expect(fit.logLikelihood).toBeCloseTo(30 * Math.log(0.75) + 10 * Math.log(0.25), 6);
  });

  it('keeps weights at 0 unless they may be negative', () => {
    expect(runMaxEnt(createTwoFormProblem(10, 30), { optimizer })).toMatchObject({
      weights: [0],
      success: false,
      wrong: ['x'],
    });
    expect(runMaxEnt(createTwoFormProblem(10, 30), { optimizer, negativeWeights: true }).weights[0]).toBeCloseTo(
      -Math.log(3),
      3,
    );
  });

  it('balances a Gaussian prior against the summed likelihood', () => {
    const { weights, fit } = runMaxEnt(createTwoFormProblem(20, 0), { optimizer, mu: 0.5, sigma: 2 });
    expect(20 * computeViolationProbability(weights[0])).toBeCloseTo((weights[0] - 0.5) / 4, 6);
    expect(fit.penalty).toBeCloseTo((weights[0] - 0.5) ** 2 / 8, 12);
    expect(fit.loss).toBeCloseTo(-Math.log(1 - computeViolationProbability(weights[0])), 12);
  });

  it('balances an L1 penalty likewise, on either side of 0, and returns weight 0 if the penalty is strong', () => {
    const { weights, fit } = runMaxEnt(createTwoFormProblem(20, 0), { optimizer, l1: 2 });
    expect(weights[0]).toBeCloseTo(Math.log(9), 6);
    expect(fit.penalty).toBeCloseTo(2 * Math.log(9), 5);
    expect(runMaxEnt(createTwoFormProblem(0, 20), { optimizer, l1: 2, negativeWeights: true }).weights[0]).toBeCloseTo(
      -Math.log(9),
      6,
    );
    expect(runMaxEnt(createTwoFormProblem(0, 20), { optimizer, l1: 11, negativeWeights: true }).weights).toEqual([0]);
  });

  it('learns a language with hidden feet', () => {
    expect(runMaxEnt(buildTsProblem(1), { optimizer }).success).toBe(true);
  });
});

it('gives a prior only to the constraints that it names', () => {
  const rows = { x: [[3, 0, 0], [1, 1, 0]], y: [[3, 0, 0], [1, 0, 1]] }; // prettier-ignore
  const { weights } = runMaxEnt(buildProblemFromTableaux(buildTableaux(['A', 'B'], rows)), {
    mu: { B: 5 },
    sigma: { B: 1e-3 },
  });
  expectValuesClose(weights, [Math.log(3), 5], 1e-4);
});

it('initializes the named weights, sets the rest to 0, and only evaluates them if iterations is 0', () => {
  const start = [2, ...Array(11).fill(0)];
  expect(runMaxEnt(buildTsProblem(1), { init: { WSP: 2 }, iterations: 0 })).toMatchObject({
    start,
    weights: start,
    fit: { iterations: 0, converged: false },
  });
});

it('draws random starts from 0 to 10, and depends on the seed alone', () => {
  const problem = buildTsProblem(121);
  const [firstOutcome, otherSeedOutcome] = [7, 8].map((seed) => runMaxEnt(problem, { init: 'random' }, seed));
  expect(firstOutcome.start.every((weight) => weight >= 0 && weight < 10)).toBe(true);
  expect(otherSeedOutcome.start).not.toEqual(firstOutcome.start);
  expect(runMaxEnt(problem, { init: 'random' }, 7)).toEqual(firstOutcome);
  expect(runMaxEnt(buildTsProblem(121), { init: 'random' }, 7)).toEqual(firstOutcome);
});

it.each([37, 1000, 100_000])('reaches a finite fit from initial weights of %d', (init) => {
  const problem = buildTsProblem(52);
  const { weights, fit } = runMaxEnt(problem, { init });
  expect([...weights, fit.logLikelihood].every(Number.isFinite)).toBe(true);
  expect(fit.loss).toBeLessThan(runMaxEnt(problem, { init, iterations: 0 }).fit.loss / 10);
});

it('records a decreasing loss from the initial to the final weights, across the restart that language 40 requires', () => {
  const points = [];
  const { weights, fit } = runMaxEnt(buildTsProblem(40), {}, 0, (time, loss, values) =>
    points.push({ time, loss, values: [...values] }),
  );
  expect(points.map(({ time }) => time)).toEqual([...Array(fit.iterations + 1).keys()]);
  expect(points).toEqual(points.toSorted((a, b) => b.loss - a.loss));
  expect([points[0].values, points.at(-1).values]).toEqual([Array(12).fill(1), weights]);
});

it.each([
  [{ init: -1 }, 'The initial weight -1 is below 0'],
  [{ mu: 3 }, 'requires a standard deviation (sigma)'],
  [{ init: { Prase: 1 } }, 'There is no constraint "Prase". Did you mean "Parse"?'],
  [{ sigma: { Prase: 1 } }, 'There is no constraint "Prase"'],
])('rejects the settings %j', (settings, message) => {
  expect(() => maxEntLearner.validateSettings(['Parse', 'WSP'], maxEntLearner.settings.parse(settings))).toThrow(
    message,
  );
});
