import { describe, expect, it } from 'vitest';
import { enumeratePaths } from '../../../src-main/grammar/lattice/lattice.ts';
import { buildCandidate } from '../../../src-main/grammar/problem.ts';
import { byHandLearner } from '../../../src-main/learners/by-hand.ts';
import { judgeVariation } from '../../../src-main/learners/distribution/judge-variation.ts';
import {
  computeCandidateProbabilities,
  computeOutputDistribution,
} from '../../../src-main/learners/distribution/output-distribution.ts';
import { getOutputModel, lacksUnflooredWeights } from '../../../src-main/learners/distribution/output-model.ts';
import { maxEntLearner } from '../../../src-main/learners/maxent/maxent.ts';
import * as onlineLearners from '../../../src-main/learners/online/learners.ts';
import { randomSearchLearner } from '../../../src-main/learners/random-search.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';
import { computeTwoTailedProbability } from '../../support/goodness-of-fit.ts';
import { buildTesarSmolenskyProblem, createExplicitProblem, runLearner } from '../online/problems.ts';

const { stochasticOtLearner, noisyHgLearner } = onlineLearners;

/** One input whose two forms have the given frequencies, and each violate one constraint. */
const createTableau = (firstFrequency, secondFrequency) => [
  [firstFrequency, [0, 1]],
  [secondFrequency, [1, 0]],
];
const variableProblem = createExplicitProblem(createTableau(3, 1));

describe('an output distribution', () => {
  const normalProbability = 1 - computeTwoTailedProbability(2 / (2 * Math.SQRT2)) / 2;
  const pairProbabilities = [
    [0, 0.8],
    [0.2, 0],
  ];

  it.each([
    [{ model: 'maxent', weights: [2, 1], noise: 0 }, 1 / (1 + Math.exp(-1)), null],
    [{ model: 'hg', weights: [0.1 + 0.2, 0.3], noise: 0, isFloored: false }, 0.5, null],
    [{ model: 'ranking', ranking: [1, 0] }, 0, null],
    [{ model: 'ot', values: [2, 1], noise: 0 }, 1, null],
    [{ model: 'ot', values: [1, 1], noise: 0 }, 0.5, 100_000],
    [{ model: 'ot', values: [12, 10], noise: 2 }, normalProbability, 100_000],
    [{ model: 'hg', weights: [-50, -52], noise: 2, isFloored: false }, normalProbability, 100_000],
    [{ model: 'hg', weights: [-50, -52], noise: 2, isFloored: true }, 0.5, 100_000],
    [{ model: 'pairwise', probabilities: pairProbabilities }, 0.8, 100_000],
  ])('has the analytic probability under %j', (model, expectedProbability, expectedSampleCount) => {
    const { sampleCount, predictions } = computeOutputDistribution(variableProblem, model);
    expect(sampleCount).toBe(expectedSampleCount);
    expect(predictions[0][0].predicted).toBeCloseTo(expectedProbability, sampleCount ? 2 : 12);
    expect(predictions[0][1].predicted).toBeCloseTo(1 - predictions[0][0].predicted, 9);
  });

  const values = [3, 1, 0.5, 2, 0, 1, 1.5, 0.2, 2.5, 0.7, 1.1, 0.4];
  it.each([
    { model: 'maxent', weights: values, noise: 2 },
    { model: 'hg', weights: values, noise: 2, isFloored: true },
    { model: 'ot', values, noise: 2 },
    { model: 'pairwise', probabilities: values.map((a) => values.map((b) => 1 / (1 + Math.exp(b - a)))) },
  ])('gives each form the sum of its parses, and each input a total of 1, under $model', (model) => {
    const problem = buildTesarSmolenskyProblem(44, 'LL,LHL');
    const input = problem.inputs[1];
    const candidates = [...enumeratePaths(problem.lattice, input.root)].map((path) =>
      buildCandidate(problem, input, path),
    );
    const probabilities = computeCandidateProbabilities(problem, model, input, candidates, 500);
    const forms = computeOutputDistribution(problem, model, 500).predictions[1];
    expect(sumValues(forms.map(({ predicted }) => predicted))).toBeCloseTo(1, 9);
    for (const { form, predicted } of forms)
      expect(sumValues(probabilities.filter((_, index) => candidates[index].form === form))).toBeCloseTo(predicted, 9);
  });

  it('aggregates the unobserved forms of a large problem', () => {
    const model = { model: 'ot', values, noise: 2 };
    const [observedForm, ...otherForms] = computeOutputDistribution(buildTesarSmolenskyProblem(1), model, 50)
      .predictions[0];
    expect(otherForms).toMatchObject([{ form: null, observed: 0, predicted: 1 - observedForm.predicted }]);
  });

  it('adds the noise of Noisy HG to the values below the floor', () => {
    const boundedProblem = createExplicitProblem([
      [1, [1]],
      [0, [0]],
    ]);
    const settings = { data: 2000, noise: 2 };
    const { unflooredWeights, ...releasedOutcome } = runLearner(noisyHgLearner, boundedProblem, settings);
    const model = getOutputModel({ ...releasedOutcome, unflooredWeights }, settings);
    expect(computeOutputDistribution(boundedProblem, model).predictions[0][0].predicted).toBeCloseTo(0.5, 3);
    expect(lacksUnflooredWeights({ ...releasedOutcome, unflooredWeights }, settings)).toBe(false);
    expect(lacksUnflooredWeights(releasedOutcome, settings)).toBe(true);
  });
});

describe('the criterion for variable data', () => {
  it.each([45, 3])('fails if a form with %i% of the data can never be produced', (percentage) => {
    const problem = createExplicitProblem([
      [100 - percentage, [0, 0]],
      [percentage, [1, 0]],
    ]);
    expect(runLearner(stochasticOtLearner, problem, { data: 1000 })).toMatchObject({
      success: false,
      wrong: ['input 0'],
      distributionFit: {
        logLikelihood: null,
        unproducedFormCount: 1,
        unproducedForms: [{ form: 'form 1', predicted: 0 }],
      },
    });
  });

  it.each(Object.values(onlineLearners))('fails $name, like batch MaxEnt, on incompatible frequencies', (learner) => {
    const problem = createExplicitProblem(createTableau(55, 45), createTableau(95, 5));
    const { wrong } = runLearner(maxEntLearner, problem);
    expect(wrong).toEqual(['input 0', 'input 1']);
    expect(runLearner(learner, problem, { data: 20_000, rate: 0.01 })).toMatchObject({ success: false, wrong });
  });

  it('fails a grammar without noise that always produces the most frequent form', () => {
    expect(runLearner(byHandLearner, variableProblem, { model: 'ot', weights: { C0: 1 } }).success).toBe(false);
    expect(runLearner(randomSearchLearner, variableProblem, { data: 100 }).success).toBe(false);
  });

  it.each(['ot', 'hg', 'maxent'])('applies the noise of a manual %s analysis', (model) => {
    const settings = { model, weights: { C0: 30, C1: 20 } };
    expect(runLearner(byHandLearner, variableProblem, settings).success).toBe(false);
    expect(runLearner(byHandLearner, variableProblem, { ...settings, noise: 10 }).success).toBe(true);
  });

  it('has no r² for two forms, whose correlation is ±1 whatever the fit', () => {
    const problem = createExplicitProblem(createTableau(6, 4));
    const outcome = runLearner(byHandLearner, problem, { weights: { C0: 5 } });
    expect(outcome.distributionFit.rSquared).toBeNull();
  });

  it('reports the log likelihood, r² and the largest errors', () => {
    const problem = createExplicitProblem(createTableau(6, 4), [
      [9, [0, 2]],
      [1, [2, 0]],
    ]);
    const outcome = runLearner(byHandLearner, problem, { weights: { C0: Math.log(2) } });
    const { success, distributionFit } = judgeVariation(problem, outcome, {});
    expect(success).toBe(outcome.success);
    expect(distributionFit).toMatchObject({
      sampleCount: null,
      logLikelihood: expect.closeTo(outcome.fit.logLikelihood, 9),
      rSquared: expect.closeTo((0.1 / 6 + 0.4 * 0.3) ** 2 / ((0.01 + 0.16) * (1 / 36 + 0.09)), 9),
      meanAbsoluteError: expect.closeTo((1 / 15 + 0.1) / 2, 9),
    });
    expect(distributionFit.largestErrors.map(({ input }) => input)).toEqual([1, 1, 0, 0].map((n) => `input ${n}`));
  });
});
