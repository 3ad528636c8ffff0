import { describe, expect, it } from 'vitest';
import {
  noisyHgLearner,
  noisyMaxEntLearner,
  onlineMaxEntLearner,
  stochasticOtLearner,
} from '../../../src-main/learners/online/learners.ts';
import { randomSearchLearner } from '../../../src-main/learners/random-search.ts';
import { expectDistribution } from '../../support/goodness-of-fit.ts';
import { createExplicitProblem, runLearner, buildTesarSmolenskyProblem } from './problems.ts';

const gradualLearners = [stochasticOtLearner, noisyHgLearner, onlineMaxEntLearner, noisyMaxEntLearner];
const createNamedCases = (learners) => learners.map((learner) => [learner.name, learner]);
const getConstraintValues = (outcome) => outcome.values ?? outcome.weights;

describe('one update', () => {
  const problem = createExplicitProblem([
    [1, [2, 0, 1], [3, 0, 1]],
    [0, [0, 3, 1]],
  ]);
  const settings = { data: 1, noise: 0, rate: 0.5, init: { C0: 9, C1: 1, C2: 5 } };

  it('changes a ranking value by the rate', () => {
    expect(runLearner(stochasticOtLearner, problem, settings).values).toEqual([8.5, 1.5, 5]);
  });

  it('changes a weight by the rate for each violation', () => {
    expect(runLearner(noisyHgLearner, problem, settings).weights).toEqual([8, 2.5, 5]);
  });

  it('is skipped under EIP if the grammar never produces the form', () => {
    expect(runLearner(noisyHgLearner, problem, { ...settings, parse: 'eip' }).weights).toEqual([9, 1, 5]);
  });

  it('ranks equal values at random when there is no noise', () => {
    const tiedProblem = createExplicitProblem([
      [1, [1, 0]],
      [0, [0, 1]],
    ]);
    let seed = 0;
    const drawUpdatedValues = () =>
      runLearner(stochasticOtLearner, tiedProblem, { data: 1, noise: 0 }, seed++).values.join();
    expectDistribution(
      new Map([
        ['10,10', 1],
        ['9.9,10.1', 1],
      ]),
      400,
      drawUpdatedValues,
    );
  });

  // Each candidate violates a different constraint, so the update identifies the production (+) and the parse (−).
  const [a, b, c] = [Math.exp(-1), Math.exp(-2), Math.exp(-0.5)];
  it.each([
    ['rip', { '000': a, '-+0': b, '-0+': c }],
    ['rrip', { '000': a + b, '-0+': c }],
    ['eip', { '000': a + b, '-0+': (c * a) / (a + b), '0-+': (c * b) / (a + b) }],
  ])('under %s has the probability distribution of its definition', (parse, expectedProbabilities) => {
    const diagonalProblem = createExplicitProblem([
      [1, [1, 0, 0], [0, 1, 0]],
      [0, [0, 0, 1]],
    ]);
    let seed = 0;
    expectDistribution(new Map(Object.entries(expectedProbabilities)), 3000, () => {
      const { start, weights } = runLearner(
        onlineMaxEntLearner,
        diagonalProblem,
        { data: 1, parse, init: { C0: 1, C1: 2, C2: 0.5 } },
        seed++,
      );
      return weights.map((weight, constraintIndex) => '-0+'[1 + Math.sign(weight - start[constraintIndex])]).join('');
    });
  });
});

describe.each(createNamedCases([...gradualLearners, randomSearchLearner]))('%s', (_, learner) => {
  const easyProblem = buildTesarSmolenskyProblem(5);

  it('learns an easy language, and stops early where the full run also succeeds', () => {
    const earlyStopOutcome = runLearner(learner, easyProblem, { data: 150_000 });
    const fullOutcome = runLearner(learner, easyProblem, { data: 150_000, earlyStop: false });
    expect([earlyStopOutcome.success, earlyStopOutcome.wrong, fullOutcome.success, fullOutcome.dataHeard]).toEqual([
      true,
      [],
      true,
      150_000,
    ]);
    expect(earlyStopOutcome.dataHeard).toBeLessThan(150_000);
    expect(fullOutcome.curve.slice(0, earlyStopOutcome.curve.length)).toEqual(earlyStopOutcome.curve);
  });

  it('records a curve from its initial to its final values, with a decreasing error rate', () => {
    const outcome = runLearner(learner, easyProblem, { data: 5001 });
    expect(outcome.curve[0]).toMatchObject({ time: 0, values: outcome.start });
    expect(outcome.curve.at(-1)).toMatchObject({ time: 5001, values: getConstraintValues(outcome) });
    expect(outcome.curve.at(-1).errorRate).toBeLessThan(outcome.curve[0].errorRate / 2);
  });

  it('depends on its seed alone', () => {
    const [firstOutcome, otherSeedOutcome, sameSeedOutcome] = [1, 2, 1].map((seed) =>
      runLearner(learner, easyProblem, { data: 500 }, seed),
    );
    expect(sameSeedOutcome).toEqual(firstOutcome);
    expect(getConstraintValues(otherSeedOutcome)).not.toEqual(getConstraintValues(firstOutcome));
  });

  it('processes all examples and fails if no grammar generates the language', () => {
    const outcome = runLearner(
      learner,
      createExplicitProblem(
        [
          [1, [1]],
          [0, [0]],
        ],
        [
          [1, [0]],
          [0, [1]],
        ],
      ),
      { data: 3000 },
    );
    expect(outcome).toMatchObject({ success: false, dataHeard: 3000 });
    expect(outcome.wrong.length).toBeGreaterThan(0);
  });

  it('learns from 60 constraints with real and negative violations, and ignores an input with no data', () => {
    const createViolationRow = (constraintIndex, count) => Array(60).fill(0.25).with(constraintIndex, count);
    const tableaux = [0, 20, 58].map((constraintIndex) => [
      [1, createViolationRow(constraintIndex, 1.5)],
      [0, createViolationRow(constraintIndex + 1, 2.5)],
      [0, createViolationRow(constraintIndex, 1.5).with(30, 0.75)],
    ]);
    const negativeViolationTableau = [
      [2, createViolationRow(40, -1.5)],
      [0, createViolationRow(40, 0)],
    ];
    expect(
      runLearner(
        learner,
        createExplicitProblem(...tableaux, negativeViolationTableau, [
          [0, createViolationRow(1, 1)],
          [0, createViolationRow(2, 1)],
        ]),
        { data: 5000 },
      ).success,
    ).toBe(true);
  });
});

describe('the gradual learners', () => {
  it.each(createNamedCases(gradualLearners))(
    '%s matches the frequencies of forms that vary, and never stops early on them',
    (_, learner) => {
      const outcome = runLearner(
        learner,
        createExplicitProblem([
          [3, [1, 0]],
          [1, [0, 1]],
        ]),
        { data: 40_000, rate: 0.01 },
      );
      expect(outcome).toMatchObject({ success: true, dataHeard: 40_000 });
      // Producing each form with its observed frequency gives an error rate of 2 · ¾ · ¼.
      expect(outcome.curve.at(-2).errorRate).toBeCloseTo(3 / 8, 1);
    },
  );

  it.each(createNamedCases(gradualLearners))(
    '%s fails on the two light-initial disyllables of language 52',
    (_, learner) => {
      expect(runLearner(learner, buildTesarSmolenskyProblem(52), { data: 50_000 }).wrong.toSorted()).toEqual([
        '[L H]',
        '[L L]',
      ]);
    },
  );

  it('clamps the weights of Noisy HG at 0, but not those of MaxEnt', () => {
    const boundedProblem = createExplicitProblem([
      [1, [1]],
      [0, [0]],
    ]);
    expect(runLearner(noisyHgLearner, boundedProblem, { data: 2000 })).toMatchObject({ weights: [0], success: false });
    expect(runLearner(noisyMaxEntLearner, boundedProblem, { data: 2000 }).weights[0]).toBeLessThan(0);
  });

  it('reports an unknown constraint name in init', () => {
    expect(() =>
      noisyHgLearner.validateSettings(['Parse'], noisyHgLearner.settings.parse({ init: { Prase: 3 } })),
    ).toThrow(/"Prase".*"Parse"/);
  });
});

describe('random search', () => {
  it.each([
    ['ot', 'ranking'],
    ['hg', 'weights'],
  ])('finds a grammar for language 52 under %s', (model, kind) => {
    expect(runLearner(randomSearchLearner, buildTesarSmolenskyProblem(52), { model })).toMatchObject({
      kind,
      success: true,
    });
  });
});
