import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { getProblemScale } from '../../../src-main/grammar/maxent/scale.ts';
import { buildProblemFromForms, buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { annealedMaxEntLearner } from '../../../src-main/learners/maxent/annealed.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { computePredictions } from '../../../src-main/studies/statistics/model/model.ts';
import { buildTestProblem } from '../../studies/statistics/models.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { runMaxEnt } from './learn.ts';

const CONSTRAINTS = ['A', 'B', 'C', 'D'];
const TS_CONSTRAINT_SET = getConstraintSet('ts');

const buildProblems = (reference, overrides = {}) =>
  resolveBuiltInLanguages(reference).map((language) =>
    buildProblem(language, { constraints: TS_CONSTRAINT_SET, ...overrides }),
  );

/** Fits `tableaux`, expects convergence, and returns the probability of each form. */
function fitAndPredict(tableaux, settings = {}) {
  const problem = buildTestProblem(CONSTRAINTS, ...tableaux);
  const { weights, fit } = runMaxEnt(problem, settings);
  expect(fit.converged).toBe(true);
  return computePredictions(problem, weights).map(({ predicted }) => predicted);
}

/** Two tableaux with no constraint in common, so the optimum matches both. */
// prettier-ignore
const buildIndependentTableaux = (commonCounts, rareCounts, violation = 1) => [
  [[commonCounts[0], [1, 0, 0, 0]], [commonCounts[1], [0, 1, 0, 0]]],
  [[rareCounts[0], [0, 0, violation, 0]], [rareCounts[1], [0, 0, 0, violation]]],
];

describe('the predictions of a convex fit without a prior', () => {
  const violationsArbitrary = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
  const tableauArbitrary = fc
    .tuple(
      fc.tuple(fc.integer({ min: 1, max: 30 }), violationsArbitrary),
      fc.array(fc.tuple(fc.oneof(fc.constant(0), fc.nat(30)), violationsArbitrary), { minLength: 1, maxLength: 3 }),
    )
    .map(([observedForm, otherForms]) => [observedForm, ...otherForms]);
  const tableauxArbitrary = fc.array(tableauArbitrary, { minLength: 1, maxLength: 5 });
  const factorArbitrary = fc.integer({ min: -24, max: 24 }).map((exponent) => 10 ** (exponent / 4));

  it.each([
    ['all counts', ([frequency, violations], factor) => [frequency * factor, violations]],
    [
      "one constraint's violations",
      ([frequency, violations], factor) => [frequency, violations.with(0, violations[0] * factor)],
    ],
  ])('are unchanged by multiplying %s by 1e-6 to 1e6', async (_, scaleForm) => {
    await fc.assert(
      fc.property(tableauxArbitrary, factorArbitrary, fc.boolean(), (tableaux, factor, negativeWeights) => {
        const scaledTableaux = tableaux.map((forms) => forms.map((form) => scaleForm(form, factor)));
        expectValuesClose(
          fitAndPredict(scaledTableaux, { negativeWeights }),
          fitAndPredict(tableaux, { negativeWeights }),
          2e-3,
        );
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('do not depend on the initial weights if the counts of tableaux differ by up to 1e9', async () => {
    const scaledTableauArbitrary = fc
      .tuple(tableauArbitrary, fc.nat(9))
      .map(([forms, exponent]) => forms.map(([frequency, violations]) => [frequency * 10 ** exponent, violations]));
    await fc.assert(
      fc.property(fc.array(scaledTableauArbitrary, { minLength: 2, maxLength: 5 }), (tableaux) => {
        expectValuesClose(fitAndPredict(tableaux, { init: 'random' }), fitAndPredict(tableaux), 2e-3);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([
    ['a hapax among 60,000 tokens', [42_000, 18_000], [1, 0], 1, 1],
    ['10 tokens among 1e6', [7e5, 3e5], [9, 1], 1, 0.9],
    ['10 tokens among 1e12', [7e11, 3e11], [9, 1], 1, 0.9],
    ['violations of 1e-5', [70, 30], [70, 30], 1e-5, 0.7],
    ['violations of 1e12', [70, 30], [70, 30], 1e12, 0.7],
  ])('match %s', (_, commonCounts, rareCounts, violation, expected) => {
    const predictions = fitAndPredict(buildIndependentTableaux(commonCounts, rareCounts, violation));
    expectValuesClose(predictions, [0.7, 0.3, expected, 1 - expected], 1e-3);
  });

  it("match a tableau whose violations are far smaller than the same constraint's in another", () => {
    const tableaux = [1, 1e-5].map((violation) => [
      [1, [0, 0, 0, 0]],
      [0, [violation, 0, 0, 0]],
    ]);
    expectValuesClose(fitAndPredict(tableaux), [1, 0, 1, 0], 1e-3);
  });
});

describe('a rare tableau', () => {
  const problem = buildTestProblem(CONSTRAINTS, ...buildIndependentTableaux([7e10, 3e10], [9, 1]));

  it.each([{ sigma: 2 }, { l1: 0.5 }, { l1: 0.5, negativeWeights: true }])(
    'is balanced against the prior %j as it is on its own',
    (settings) => {
      const [commonTableau, rareTableau] = buildIndependentTableaux([7e10, 3e10], [9, 1]);
      expectValuesClose(
        fitAndPredict([commonTableau, rareTableau], settings).slice(2),
        fitAndPredict([rareTableau], settings),
        1e-4,
      );
    },
  );

  it.each([{ iterations: 5 }, { optimizer: 'gradient-descent', iterations: 500 }])(
    'that is left unfitted under %j makes the fit unconverged',
    (settings) => {
      expect(runMaxEnt(problem, settings)).toMatchObject({ wrong: ['in1'], fit: { converged: false } });
    },
  );
});

it.each([1e-6, 1e6])('gradient descent fits violations of %d', (violation) => {
  const tableaux = buildIndependentTableaux([7, 3], [9, 1], violation);
  expectValuesClose(fitAndPredict(tableaux, { optimizer: 'gradient-descent' }), [0.7, 0.3, 0.9, 0.1], 1e-3);
});

it('records one point for each iteration, from the initial to the final weights, across scaling and refinement', () => {
  const problem = buildTestProblem(CONSTRAINTS, ...buildIndependentTableaux([7e6, 3e6], [9, 1], 1e6));
  const points = [];
  const { weights, fit } = runMaxEnt(problem, { init: { C: 1 } }, 0, (time, loss, values) =>
    points.push({ time, loss, values: [...values] }),
  );
  expect(points.map(({ time }) => time)).toEqual([...Array(fit.iterations + 1).keys()]);
  expect([points[0].values, points.at(-1).values]).toEqual([[0, 0, 1, 0], weights]);
  expect(points.at(-1).loss).toBeCloseTo(fit.loss, 12);
});

describe('with hidden structure', () => {
  it.each([1e4, 1e6])('languages 1 to 20 are learned if [L L] is %d times as frequent', (frequency) => {
    const outcomes = buildProblems('ts:1-20', { frequencies: { LL: frequency } }).map((problem) => runMaxEnt(problem));
    expect(outcomes).toMatchObject(Array(20).fill({ success: true, fit: { converged: true } }));
  });

  const zipfProblem = buildProblemFromForms(TS_CONSTRAINT_SET, [
    { form: '[L1 L]', frequency: 1e6 },
    { form: '[L L1 L]', frequency: 3e5 },
    { form: '[L L L1 L]', frequency: 2e4 },
    { form: '[H1 L L]', frequency: 1 },
  ]);

  it('a hapax among a million tokens is learned from random initial weights', () => {
    const outcomes = Array.from({ length: 20 }, (_, seed) => runMaxEnt(zipfProblem, { init: 'random' }, seed));
    expect(outcomes).toMatchObject(Array(20).fill({ success: true, fit: { converged: true } }));
  });

  it('annealing learns that hapax after a stage below β = 1', () => {
    const settings = annealedMaxEntLearner.settings.parse({ schedule: '0.1,1' });
    expect(annealedMaxEntLearner.learn(zipfProblem, settings, new Random(1), { recordPoint: () => {} })).toMatchObject({
      success: true,
      fit: { converged: true },
    });
  });

  it.each([
    ['ts:52', {}],
    ['ts:52', { shapes: '2-10' }],
    ['heinz:11', {}],
  ])('%s with %j has the published tolerances', (reference, overrides) => {
    expect(getProblemScale(buildProblems(reference, overrides)[0]).resolution).toBe(1);
  });
});

it('fits a pattern that only one of 60,000 equally frequent inputs shows', () => {
  const tableaux = Array.from({ length: 60_000 }, (_, index) => ({
    input: `input ${index}`,
    outputs: [1, 0].map((frequency) => {
      const violations = [0, 0, 0, 0].with((index === 0 ? 2 : 0) + frequency, 1);
      return { form: `form ${frequency}`, frequency, parses: [{ parse: `form ${frequency}`, violations }] };
    }),
  }));
  const problem = buildProblemFromTableaux({ constraints: CONSTRAINTS, tableaux });
  expect(runMaxEnt(problem, {})).toMatchObject({ success: true, fit: { converged: true } });
});
