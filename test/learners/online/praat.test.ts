import { expect, it } from 'vitest';
import { computeOutputDistribution } from '../../../src-main/learners/distribution/output-distribution.ts';
import { getOutputModel } from '../../../src-main/learners/distribution/output-model.ts';
import * as learners from '../../../src-main/learners/online/learners.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import { expectDistribution } from '../../support/goodness-of-fit.ts';
import { createConditionalDescribe, findProgram } from '../../support/requirements.ts';
import { produceInPraat, runInPraat, runTableauxInPraat } from './praat.ts';
import { evaluateValues, runLearner, buildTesarSmolenskyProblem, PATER_PROBLEM } from './problems.ts';

const computeMean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

/** Asserts that each constraint's mean final value is within four standard errors of its mean in `praatResults`. */
function expectSameMeanValues(problem, learner, settings, praatResults) {
  const ictusResults = Array.from({ length: 300 }, (_, seed) => {
    const outcome = runLearner(learner, problem, { ...settings, earlyStop: false }, seed);
    return outcome.values ?? outcome.unflooredWeights ?? outcome.weights;
  });
  problem.constraints.forEach((constraint, constraintIndex) => {
    const ictusMean = computeMean(ictusResults.map((values) => values[constraintIndex]));
    const variance = computeMean(ictusResults.map((values) => (values[constraintIndex] - ictusMean) ** 2));
    const standardError = Math.sqrt(variance * (1 / praatResults.length + 1 / ictusResults.length));
    const difference = computeMean(praatResults.map((values) => values[constraintIndex])) - ictusMean;
    expect(Math.abs(difference), constraint).toBeLessThanOrEqual(4 * standardError);
  });
}

createConditionalDescribe(findProgram('praat'), 'Praat')('the on-line learners compared with Praat', () => {
  const problem = buildTesarSmolenskyProblem(44, 'LL,LH,HL,LLL,LHL,HLLL');

  it.each([
    ...Object.values(learners).flatMap(({ name }) => ['rip', 'rrip', 'eip'].map((parse) => [name, { parse }])),
    ['noisy-hg', { init: 0 }],
    ['noisy-hg', { init: 0, negativeWeights: true }],
    ['noisy-hg', { init: 0, negativeWeights: true, parse: 'eip' }],
    ['stochastic-ot', { updateRule: 'magri' }],
    ['stochastic-ot', { updateRule: 'magri', parse: 'rrip' }],
    ['stochastic-ot', { rate: 0.2, finalRate: 0.002, rateStages: 5 }],
    ['noisy-hg', { rate: 0.2, finalRate: 0.02, rateStages: 2 }],
  ])('%s with %j has the same mean final value for every constraint', (name, options) => {
    const learner = getLearner(name);
    const settings = { data: 250, ...options };
    expectSameMeanValues(problem, learner, settings, runInPraat(problem, learner, settings, 25));
  });

  it.each([
    ['symmetric', false],
    ['magri', true],
  ])("has the same result under the %s rule on Pater's (2008) example", (updateRule, shouldConverge) => {
    const learner = learners.stochasticOtLearner;
    const settings = { updateRule, data: 5000, rate: 1, init: 100 };
    const praatResults = runTableauxInPraat(PATER_PROBLEM, learner, settings, 20);
    expectSameMeanValues(PATER_PROBLEM, learner, settings, praatResults);
    for (const values of praatResults) expect(Math.max(...values) < 200).toBe(shouldConverge);
  });

  it.each([
    ['stochastic-ot', { noise: 2 }],
    ['noisy-hg', { noise: 2 }],
    ['noisy-hg', { noise: 2, negativeWeights: true }],
    ['online-maxent', {}],
    ['noisy-maxent', { noise: 2 }],
  ])('%s with %j has the same output distribution', (name, settings) => {
    const learner = getLearner(name);
    const wordProblem = buildTesarSmolenskyProblem(44, 'LHL');
    const values = [2, 0.5, -1, 1.5, 1, -0.5, 0.3, 1.2, 0.8, -2, 0.1, 0.6];
    const model = getOutputModel(evaluateValues(wordProblem, learner, values, settings), settings);
    const [forms] = computeOutputDistribution(wordProblem, model).predictions;
    const outputs = produceInPraat(wordProblem.inputs[0].name, learner, settings, values, 5000);
    const probabilities = new Map(forms.map(({ form, predicted }) => [form, predicted]));
    expectDistribution(probabilities, outputs.length, () => outputs.pop());
  });
});
