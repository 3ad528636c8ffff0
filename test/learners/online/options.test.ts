import { describe, expect, it } from 'vitest';
import { getDiagnosisOptions } from '../../../src-main/analysis/diagnosis.ts';
import { noisyHgLearner, stochasticOtLearner } from '../../../src-main/learners/online/learners.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import {
  buildTesarSmolenskyProblem,
  createExplicitProblem,
  evaluateValues,
  PATER_PROBLEM,
  runLearner,
} from './problems.ts';

/** The observed form is harmonically bounded, so every production is an error unless the weight is at most 0. */
const boundedProblem = createExplicitProblem([
  [1, [1]],
  [0, [0]],
]);

describe('negative weights in Noisy HG', () => {
  it('are used in learning and in judging', () => {
    const outcome = runLearner(noisyHgLearner, boundedProblem, { data: 2000, negativeWeights: true });
    expect(outcome.success).toBe(true);
    expect(outcome.weights[0]).toBeLessThan(0);
  });

  it("are allowed in the solver's diagnosis, even if the run ended without one", () => {
    const outcome = runLearner(noisyHgLearner, boundedProblem, { data: 1, negativeWeights: true });
    expect(getDiagnosisOptions(outcome, { negativeWeights: true })).toEqual({ model: 'hg', negativeWeights: true });
    expect(getDiagnosisOptions(outcome, { negativeWeights: false }).negativeWeights).toBe(false);
  });
});

describe("Magri's update rule", () => {
  it('demotes only the undominated constraints, and promotes by their number over the promoted plus 1', () => {
    const problem = createExplicitProblem([
      [1, [1, 3, 0, 1, 0]],
      [0, [0, 0, 1, 0, 2]],
    ]);
    const init = { C0: 50, C1: 40, C2: 30, C3: 20, C4: 10 };
    const { values } = runLearner(stochasticOtLearner, problem, {
      updateRule: 'magri',
      data: 1,
      noise: 0,
      rate: 3,
      init,
    });
    expect(values).toEqual([47, 37, 32, 20, 12]);
  });

  it.each(['rip', 'rrip', 'eip'])(
    "converges under %s on Pater's example, where the symmetric rule diverges",
    (parse) => {
      const settings = { parse, data: 100_000, earlyStop: false };
      const magriOutcome = runLearner(stochasticOtLearner, PATER_PROBLEM, { ...settings, updateRule: 'magri' });
      expect(magriOutcome).toMatchObject({ success: true, strata: [[0], [1], [2], [3], [4]] });
      expect(magriOutcome.curve.at(-1).errorRate).toBeLessThan(0.01);
      expect(runLearner(stochasticOtLearner, PATER_PROBLEM, settings).curve.at(-1).errorRate).toBeGreaterThan(0.1);
    },
  );
});

describe('a falling rate', () => {
  it.each([
    [{ data: 400, rate: 1, finalRate: 0.001 }, 111.1],
    [{ data: 7, rate: 4, finalRate: 1, rateStages: 3 }, 3 * 4 + 2 * 2 + 2 * 1],
  ])('falls geometrically in equal stages with %j', (settings, expectedChange) => {
    expect(runLearner(stochasticOtLearner, boundedProblem, settings).values[0]).toBeCloseTo(10 - expectedChange, 9);
  });
});

describe.each(['stochastic-ot', 'noisy-hg', 'online-maxent', 'noisy-maxent'])('the data to criterion of %s', (name) => {
  const learner = getLearner(name);
  const problem = buildTesarSmolenskyProblem(5);
  const settings = { data: 6000, rate: 0.5 };
  const outcome = runLearner(learner, problem, settings);
  const successes = outcome.curve.map(({ values }) => evaluateValues(problem, learner, values).success);

  it('is the first check after the last failure, whatever the stopping rule', () => {
    expect(outcome.dataToCriterion).toBe(outcome.curve[successes.lastIndexOf(false) + 1].time);
    expect(runLearner(learner, problem, { ...settings, earlyStop: false }).dataToCriterion).toBe(
      outcome.dataToCriterion,
    );
  });

  it('is the data heard if the run stops at the first success', () => {
    const { time } = outcome.curve[successes.indexOf(true)];
    expect(runLearner(learner, problem, { ...settings, stopAtFirstSuccess: true })).toMatchObject({
      success: true,
      dataHeard: time,
      dataToCriterion: time,
    });
  });

  it('is 0 if the initial grammar is right, null after a failure, and absent on variable data', () => {
    const createProblem = (frequency) =>
      createExplicitProblem([
        [1, [0]],
        [frequency, [1]],
      ]);
    expect(runLearner(learner, createProblem(0), { data: 100 }).dataToCriterion).toBe(0);
    expect(runLearner(learner, boundedProblem, { data: 10 }).dataToCriterion).toBeNull();
    expect(runLearner(learner, createProblem(1), { data: 100 })).not.toHaveProperty('dataToCriterion');
  });
});

describe('the limit on failed EIP searches', () => {
  it('ends a run that cannot produce the observed form', () => {
    const outcome = runLearner(stochasticOtLearner, boundedProblem, { parse: 'eip', maxFailedSearches: 70 });
    expect(outcome).toMatchObject({ success: false, stuck: true, dataHeard: 70 });
    expect(outcome.curve.at(-1)).toMatchObject({ time: 70, errorRate: 1 });
  });

  it('does not change a run whose searches succeed', () => {
    const settings = { parse: 'eip', data: 3000 };
    const problem = buildTesarSmolenskyProblem(5);
    expect(runLearner(noisyHgLearner, problem, { ...settings, maxFailedSearches: 40 })).toEqual(
      runLearner(noisyHgLearner, problem, settings),
    );
  });
});

it.each([
  [{ finalRate: 0.2 }, 'finalRate', /0\.2 is above the rate 0\.1/],
  [{ rateStages: 3 }, 'finalRate', /requires a final rate/],
  [{ maxFailedSearches: 40 }, 'maxFailedSearches', /"eip"/],
])('rejects the settings %j', (settings, setting, reason) => {
  expect(() => noisyHgLearner.validateSettings(['A'], noisyHgLearner.settings.parse(settings))).toThrow(
    expect.objectContaining({ data: { setting, reason: expect.stringMatching(reason) } }),
  );
});
