import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { findUnparsableForms } from '../../src-main/grammar/problem.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../src-main/languages/conversions.ts';
import {
  createSampleRandom,
  drawSample,
  selectMostFrequentForms,
} from '../../src-main/languages/sampling/draw-sample.ts';
import {
  buildAutomatonTarget,
  buildRunAutomatonSample,
  buildTrainingProblem,
  drawRunSample,
} from '../../src-main/languages/sampling/run-sample.ts';
import { buildLanguageTeacher, countInputFrequencies } from '../../src-main/languages/sampling/teacher.ts';
import { Random } from '../../src-main/numerics/random.ts';
import { expectDistribution } from '../support/goodness-of-fit.ts';

const getLanguage = (name) => resolveBuiltInLanguages(name)[0];

const createList = (frequencyByForm) => ({
  forms: Object.entries(frequencyByForm).map(([form, frequency]) => ({ form, frequency })),
});

const createTableau = (input, frequencyByForm) => ({
  input,
  outputs: Object.entries(frequencyByForm).map(([form, frequency], index) => ({
    form,
    frequency,
    parses: [{ parse: form, violations: [index] }],
  })),
});

const TABLEAUX = {
  tableaux: {
    constraints: ['C'],
    tableaux: [createTableau('rad', { rat: 3, rad: 0, ra: 0 }), createTableau('wug', { wuk: 0, wug: 0 })],
  },
};

/** Asserts that the tokens of one sample of `language` have the forms of `weights` in those proportions. */
function expectTokenDistribution(language, overrides, weights) {
  const tokenCount = 20_000;
  const sample = drawRunSample(language, { ...overrides, tokens: tokenCount, runSeed: 1 });
  const tokens = sample.formsByInput.flat().flatMap(({ form, frequency }) => Array(frequency).fill(form));
  expect(tokens).toHaveLength(tokenCount);
  expectDistribution(new Map(Object.entries(weights)), tokenCount, () => tokens.pop());
  return sample;
}

const getFrequencies = (language, overrides) =>
  Object.fromEntries(buildLanguageTeacher(language, overrides).inputs.map(({ name, frequency }) => [name, frequency]));

describe('drawSample', () => {
  it('draws an input by its frequency, and a form by its share of that input', () => {
    const frequencies = { '[L1 L]': 6, '[L L1]': 2, '[H1 L]': 1, '[L1 L L]': 0.5 };
    expect(expectTokenDistribution(createList(frequencies), {}, frequencies).slipCount).toBe(0);
  });

  it('replaces a form, at the error rate, by each other form with one primary stress equally often', () => {
    const weights = { '[L1 H]': 0.7, '[L1 H2]': 0.1, '[L H1]': 0.1, '[L2 H1]': 0.1 };
    const sample = expectTokenDistribution(createList({ '[L1 H]': 1 }), { errorRate: 0.3 }, weights);
    expect(sample.slipCount).toBe(20_000 - sample.formsByInput[0].find(({ form }) => form === '[L1 H]').frequency);
  });

  it("draws a tableau's slips from its other forms, and no token from a tableau without data", () => {
    expectTokenDistribution(TABLEAUX, { errorRate: 0.5 }, { rat: 2, rad: 1, ra: 1 });
  });

  it('counts no slip for an input with only one possible form', () => {
    const tableaux = { constraints: ['C'], tableaux: [createTableau('a', { a: 1 })] };
    for (const language of [createList({ '[H1]': 1 }), { tableaux }])
      expect(drawRunSample(language, { tokens: 20, errorRate: 1, runSeed: 1 }).slipCount).toBe(0);
  });

  it('gives slips that both generators can parse', () => {
    for (const name of ['ts', 'gordon']) {
      const options = { constraints: getConstraintSet(name), tokens: 1000, errorRate: 1, runSeed: 1 };
      expect(findUnparsableForms(buildTrainingProblem(getLanguage('ts:1'), options))).toEqual([]);
    }
  });

  it('extends a smaller sample with the same seed', () => {
    const [smaller, larger] = [30, 60].map(
      (tokens) =>
        new Map(
          drawRunSample(getLanguage('ts:1'), { tokens, errorRate: 0.2, runSeed: 5 })
            .formsByInput.flat()
            .map(({ form, frequency }) => [form, frequency]),
        ),
    );
    for (const [form, count] of smaller) expect(larger.get(form)).toBeGreaterThanOrEqual(count);
  });

  it('keeps the sample of a seed, from which archived runs are redrawn', () => {
    const sample = drawRunSample(getLanguage('ts:1'), { tokens: 5, errorRate: 0.4, runSeed: 2027 });
    expect(sample.formsByInput.flat().map(({ form, frequency }) => `${frequency} ${form}`)).toMatchInlineSnapshot(`
      [
        "1 [L1 H H H2 H]",
        "1 [H L2 L L1 L]",
        "1 [H H1 L2 L H]",
        "1 [H1 H H H2 H]",
        "1 [L2 L L2 L L2 L1 L]",
      ]
    `);
  });

  it("does not share random numbers with the run's learner", () => {
    expect(createSampleRandom(0).sampleUniform()).not.toBe(new Random(0).sampleUniform());
  });

  it('rejects a sample with too many distinct forms', () => {
    let formIndex = 0;
    const teacher = { inputs: [{ name: 'a', frequency: 1 }], drawForm: () => String(formIndex++) };
    expect(() => drawSample(teacher, { tokens: 1e7 }, new Random(1))).toThrow('more than 200,000 distinct forms');
  });
});

describe('buildLanguageTeacher', () => {
  it('has the inputs of the problem, in its order, including those of frequency 0', () => {
    const list = createList({ 'h1 l': 1, '[L1 L L]': 0, '[L1 L]': 2, '[H L1]': 1 });
    for (const language of [getLanguage('ts:52'), getLanguage('heinz:26'), list, TABLEAUX]) {
      const frequencies = language === TABLEAUX ? undefined : { LL: 0 };
      const options = { constraints: getConstraintSet('ts'), tokens: 1, frequencies };
      expect(Object.keys(getFrequencies(language, options))).toEqual(
        buildProblem(language, options).inputs.map(({ name }) => name),
      );
    }
  });

  it('shares the frequency of a length equally, and then applies the factors', () => {
    const overrides = { shapes: 'LL,LH,LLL,LLLL', lengthFrequencies: { 2: 6, 3: 1 }, frequencies: { LH: 2 } };
    expect(getFrequencies(getLanguage('ts:1'), overrides)).toEqual({
      '[L L]': 3,
      '[L H]': 6,
      '[L L L]': 1,
      '[L L L L]': 0,
    });
  });

  it('takes the frequency of each shape from a word list, whatever its stress', () => {
    const frequencies = countInputFrequencies(createList({ '[L1 L]': 6, '[L L1]': 2, '[H1 L]': 1, '[H1]': 9 }));
    expect(frequencies).toEqual({ H: 9, HL: 1, LL: 8 });
    expect(getFrequencies(getLanguage('ts:1'), { shapes: 'LL,LH,HL', frequencyTable: { frequencies } })).toEqual({
      '[L L]': 8,
      '[L H]': 0,
      '[H L]': 1,
    });
  });

  it.each([
    [getLanguage('ts:1'), { lengthFrequencies: { 2: 0 } }, 'No input of the language has a frequency above 0'],
    [TABLEAUX, { lengthFrequencies: { 1: 1 } }, 'so it has no word length'],
    [{ acceptor: { size: 1, starts: [0], finals: [0], transitions: [] } }, {}, 'no word shapes to sample'],
  ])('rejects what cannot be sampled, case %#', (language, overrides, message) => {
    expect(() => buildLanguageTeacher(language, overrides)).toThrow(message);
  });
});

describe('the training data of a sample', () => {
  it('gives an automaton learner the counts of words on the weights of its target', () => {
    const language = getLanguage('heinz:26');
    expect(buildRunAutomatonSample(language, { shapes: 'LL,LH', tokens: 50, runSeed: 1 })).toMatchObject({
      words: [['L1', 'L']],
      counts: [50],
      target: { kind: 'acceptor', acceptor: language.acceptor },
    });
  });

  it("uses a grammar's acceptor as the target only if it has all the shapes", () => {
    expect(buildAutomatonTarget(getLanguage('ts:1'), '2-3').kind).toBe('acceptor');
    expect(buildAutomatonTarget(getLanguage('ts:1'), '1-3').words).toHaveLength(14);
  });

  it('gives the solver the most frequent form of an input, and none after a tie', () => {
    const formsByInput = [{ a: 1, b: 2 }, { a: 2, b: 2, c: 1 }, { a: 1 }, {}].map((counts) => createList(counts).forms);
    const selectedForms = selectMostFrequentForms({ formsByInput }).formsByInput;
    expect(selectedForms.map((forms) => forms.map(({ form }) => form))).toEqual([['b'], [], ['a'], []]);
  });
});
