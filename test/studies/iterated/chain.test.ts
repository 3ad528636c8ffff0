import { mean, sampleVariance } from 'simple-statistics';
import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { computeOutputDistribution } from '../../../src-main/learners/distribution/output-distribution.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { listDistancePoints, listPageRows } from '../../../src-main/studies/iterated/model/chain-page.ts';
import { computeFormProbabilities } from '../../../src-main/studies/iterated/model/form-probabilities.ts';
import { GrammarOutput } from '../../../src-main/studies/iterated/model/grammar-output.ts';
import { getSurvivalTime, truncateHistory } from '../../../src-main/studies/iterated/model/history.ts';
import { createChainRunner, createTwoFormLanguage } from './chains.ts';

const getLanguage = (reference) => resolveBuiltInLanguages(reference)[0];
const getFirstFormProbability = ({ weights }) => 1 / (1 + Math.exp(weights[0] - weights[1]));

/** Expects the mean of `values` to be within four standard errors of `expectedMean`. */
function expectMean(values, expectedMean) {
  const standardError = Math.sqrt(sampleVariance(values) / values.length);
  expect(Math.abs(mean(values) - expectedMean)).toBeLessThan(4 * standardError);
}

describe('a chain of batch MaxEnt without a prior, on one input with two candidates', () => {
  const [START, TOKEN_COUNT, GENERATION_COUNT, CHAIN_COUNT] = [0.7, 20, 5, 1200];

  /** Returns, for each generation, the probability of the first form in every chain. */
  function simulateChains(errorRate) {
    const overrides = { tokens: TOKEN_COUNT, errorRate };
    const { executeChain } = createChainRunner(createTwoFormLanguage(START), 'maxent', {}, overrides);
    const probabilities = Array.from({ length: GENERATION_COUNT }, () => []);
    const onOutcome = (generation, outcome) => probabilities[generation - 1].push(getFirstFormProbability(outcome));
    for (let seed = 0; seed < CHAIN_COUNT; seed++) executeChain(seed, GENERATION_COUNT, { onOutcome });
    return probabilities;
  }

  it('has the mean and variance of Wright–Fisher drift', () => {
    simulateChains(0).forEach((probabilities, index) => {
      expectMean(probabilities, START);
      expectMean(
        probabilities.map((probability) => (probability - START) ** 2),
        START * (1 - START) * (1 - (1 - 1 / TOKEN_COUNT) ** (index + 1)),
      );
    });
  });

  it('moves its mean by p ← p(1 − e) + (1 − p)e under noise e', () => {
    const errorRate = 0.1;
    let expectedMean = START;
    for (const probabilities of simulateChains(errorRate)) {
      expectedMean = expectedMean * (1 - errorRate) + (1 - expectedMean) * errorRate;
      expectMean(probabilities, expectedMean);
    }
  });
});

describe("a chain's history", () => {
  it('gives the winner of every generation, and the survival time', () => {
    // An odd token count has no ties.
    const overrides = { tokens: 5, errorRate: 0.1 };
    const { start, executeChain } = createChainRunner(createTwoFormLanguage(0.9), 'maxent', { sigma: 3 }, overrides);
    const distances = [];
    const onOutcome = (_, outcome) => distances.push(getFirstFormProbability(outcome) > 0.5 ? 0 : 1);
    const { chain } = executeChain(1, 130, { onOutcome });
    const rows = [0, 100].flatMap((checkpoint) => listPageRows(start, chain, checkpoint, 130));
    expect(rows.map(({ distance }) => distance)).toEqual(distances);
    expect(getSurvivalTime(chain, 130)).toBe(distances.indexOf(1));
    expect(rows[distances.indexOf(1)].changes).toEqual([{ input: 'x', from: ['a'], to: ['b'] }]);
    expect(chain.entries).toHaveLength(2);
    expect(listDistancePoints(chain, 130).at(-1)).toEqual({ generation: 130, distance: distances.at(-1) });
  });

  it('counts either of two equally frequent forms as the start winner', () => {
    const { executeChain } = createChainRunner(createTwoFormLanguage(0.5), 'maxent', {}, { tokens: 5 });
    expect(getSurvivalTime(executeChain(1, 10).chain, 10)).toBe(10);
  });

  it.each([
    ['maxent', { sigma: 10, init: 'random' }],
    ['stochastic-ot', { data: 100 }],
    ['forward-backward', {}],
  ])('replays %s from an archived checkpoint exactly', (learner, settings) => {
    const overrides = { tokens: 30, errorRate: 0.03, shapes: '2-3' };
    const createRunner = () => createChainRunner(getLanguage('ts:44'), learner, settings, overrides);
    const outcome = createRunner().executeChain(7, 104);
    expect(outcome.chain.changes.length).toBeGreaterThan(1);
    const history = truncateHistory(JSON.parse(JSON.stringify(outcome.chain)), 100);
    expect(createRunner().executeChain(7, 104, { history })).toEqual(outcome);
  });
});

describe('a chain of automaton learners', () => {
  it('keeps a pattern if every sample has all its words up to the sufficient length', () => {
    const overrides = { tokens: 300, shapes: 'L,LL,LLL,LLLL,LLLLL,LLLLLL,LLLLLLL' };
    const outcome = createChainRunner(getLanguage('heinz:pintupi'), 'forward-backward', {}, overrides).executeChain(
      1,
      4,
    );
    expect(outcome).toMatchObject({ success: true, judgedOn: 'language', chain: { changes: [] } });
  });

  it('loses the words that its acceptor rejects', () => {
    const { executeChain, transmission } = createChainRunner(getLanguage('ts:1'), 'forward', {}, { tokens: 1 });
    const outcome = executeChain(1, 3);
    expect(getSurvivalTime(outcome.chain, 3)).toBe(0);
    expect(transmission.computeProbabilities(outcome).filter(({ length }) => length === 0).length).toBeGreaterThan(50);
  });
});

describe("a grammar's output", () => {
  const problem = buildProblem(getLanguage('ts:52'), { constraints: getConstraintSet('ts'), shapes: 'LL,LHL,HLLL' });
  const weights = problem.constraints.map((_, index) => (index % 5) * 0.7);
  const probabilities = weights.map((_, row) =>
    weights.map((__, column) => (row < column ? 0.7 : row > column ? 0.3 : 0.5)),
  );

  it.each([
    { model: 'maxent', weights, noise: 0 },
    { model: 'maxent', weights, noise: 1 },
    { model: 'hg', weights, noise: 1, isFloored: true },
    { model: 'ot', values: weights, noise: 2 },
    { model: 'pairwise', probabilities },
  ])('follows the output distribution of $model with noise $noise', (model) => {
    const drawCount = 3000;
    const sampleForm = new GrammarOutput(problem).createFormSampler(model, new Random(1));
    const draws = Array.from({ length: drawCount }, () => problem.inputs.map((_, index) => sampleForm(index)));
    computeOutputDistribution(problem, model, drawCount).predictions.forEach((predictions, inputIndex) => {
      for (const { form, predicted } of predictions) {
        const proportion = draws.filter((forms) => forms[inputIndex] === form).length / drawCount;
        expect(Math.abs(proportion - predicted)).toBeLessThan(6 * Math.sqrt((predicted + 0.002) / drawCount));
      }
    });
  });

  it('has exact MaxEnt probabilities, summed over parses', () => {
    const model = { model: 'maxent', weights: weights.map((weight) => 3 * weight), noise: 0 };
    const formsByInput = computeFormProbabilities(problem, model).map((forms) => new Map(forms));
    computeOutputDistribution(problem, model).predictions.forEach((predictions, inputIndex) => {
      for (const { form, predicted } of predictions)
        expect(formsByInput[inputIndex].get(form) ?? 0).toBeCloseTo(predicted, 6);
    });
  });
});
