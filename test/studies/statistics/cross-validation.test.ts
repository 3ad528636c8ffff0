import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runCrossValidation } from '../../../src-main/studies/statistics/model/cross-validation.ts';
import { generateFolds } from '../../../src-main/studies/statistics/model/folds.ts';
import { createStatisticalModel } from '../../../src-main/studies/statistics/model/model.ts';
import { crossValidationSettings } from '../../../src-main/studies/statistics/model/settings.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { buildBinomialProblem, buildTestProblem } from './models.ts';

const validateProblem = (problem, options) =>
  runCrossValidation(createStatisticalModel(problem, {}, []), crossValidationSettings.parse({ seed: 1, ...options }));
const buildTwoFormProblem = (counts) =>
  buildTestProblem(
    ['A'],
    ...counts.map(([firstCount, secondCount]) => [
      [firstCount, [0]],
      [secondCount, [1]],
    ]),
  );
const getFrequencies = ({ inputs }) =>
  inputs.flatMap(({ observed }) =>
    ['out0', 'out1'].map((name) => observed.find(({ form }) => form === name)?.frequency ?? 0),
  );

describe('folds', () => {
  const countsArbitrary = fc.array(fc.tuple(fc.integer({ min: 1, max: 20 }), fc.nat(20)), {
    minLength: 4,
    maxLength: 9,
  });

  it('hold out each datum once, and differ in size by at most one', async () => {
    await fc.assert(
      fc.property(countsArbitrary, fc.constantFrom('tokens', 'inputs'), fc.nat(), (data, unit, seed) => {
        const folds = [...generateFolds(buildTwoFormProblem(data), 4, unit, new Random(seed))];
        const sumFrequencies = (subproblems) =>
          data.flat().map((_, index) => sumValues(subproblems.map((subproblem) => getFrequencies(subproblem)[index])));
        for (const { training, heldOut } of folds) expect(sumFrequencies([training, heldOut])).toEqual(data.flat());
        expect(sumFrequencies(folds.map(({ heldOut }) => heldOut))).toEqual(data.flat());
        const sizes = folds.map(({ heldOut }) =>
          unit === 'tokens'
            ? sumValues(getFrequencies(heldOut))
            : heldOut.inputs.filter(({ observed }) => observed.length).length,
        );
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }),
    );
  });
});

describe('cross-validation', () => {
  it('matches the closed-form leave-one-out likelihood', () => {
    const [weakPriorScore, strongPriorScore] = validateProblem(buildBinomialProblem(6, 2), {
      folds: 8,
      sigmas: ['1e6', '1e-6'],
    }).scores.toReversed();
    expectValuesClose(
      [8 * weakPriorScore.mean, strongPriorScore.heldOutPerDatum],
      [6 * Math.log(5 / 7) + 2 * Math.log(1 / 7), Math.log(0.5)],
      1e-6,
    );
  });

  it('prefers an intermediate σ where a large one overfits', () => {
    const names = Array.from({ length: 12 }, (_, constraintIndex) => `C${constraintIndex}`);
    const tableaux = names.map((name) => [
      [4, names.map(() => 0)],
      [1, names.map((otherName) => Number(otherName === name))],
    ]);
    const { bestSigma, scores } = validateProblem(buildTestProblem(names, ...tableaux), {
      sigmas: ['0.01', '1', '100'],
    });
    expect(bestSigma).toBe(1);
    expect(scores[2].trainingPerDatum).toBeGreaterThan(scores[1].trainingPerDatum);
  });

  it('depends on its seed alone', () => {
    const [firstScores, sameSeedScores, otherSeedScores] = [1, 1, 2].map(
      (seed) => validateProblem(buildBinomialProblem(60, 40), { seed }).scores,
    );
    expect(sameSeedScores).toEqual(firstScores);
    expect(otherSeedScores).not.toEqual(firstScores);
  });

  it('holds out whole inputs if the frequencies are not counts', () => {
    const fractionalProblem = buildTwoFormProblem([
      [0.7, 0.3],
      [0.6, 0.4],
    ]);
    expect(validateProblem(fractionalProblem, { folds: 2 }).holdOut).toBe('inputs');
    expect(() => validateProblem(fractionalProblem, { folds: 2, holdOut: 'tokens' })).toThrow('not counts');
  });

  it('throws for fewer tokens than folds, and for more than the maximum token count', () => {
    expect(() => validateProblem(buildBinomialProblem(2, 1))).toThrow('3 tokens, too few for 5 folds');
    expect(() => validateProblem(buildBinomialProblem(1e9, 1))).toThrow('At most 50,000,000 tokens');
  });
});
