import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listWords } from '../../../src-main/automata/words.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildRunAutomatonSample } from '../../../src-main/languages/sampling/run-sample.ts';
import { AUTOMATON_LEARNERS, forwardBackwardLearner } from '../../../src-main/learners/automata/learners.ts';
import { replayMergeSteps } from '../../../src-main/learners/automata/steps.ts';
import { selectTrainingWords } from '../../../src-main/learners/automata/threshold.ts';
import { describeThreshold, serializeAutomaton } from '../../../src-main/presentation/format-automaton.ts';
import { PINTUPI } from './patterns.ts';
import { listFactors } from './reference.ts';

const INPUT_BY_SYMBOL = { L1: 'L', L2: 'L', H1: 'H' };
const THRESHOLD = { minShare: 0.3, minCount: 2 };

const runLearner = (learner, sample, settings = {}) => learner.learn(sample, learner.settings.parse(settings));

const createSample = (countByForm, target) => ({
  kind: 'words',
  words: Object.keys(countByForm).map((form) => form.split(' ')),
  counts: Object.values(countByForm),
  inputBySymbol: INPUT_BY_SYMBOL,
  target,
});

const listIgnoredForms = (countByForm, threshold, maxLength = Infinity) =>
  selectTrainingWords(createSample(countByForm), maxLength, threshold).ignored.map(({ word }) => word.join(' '));

/** The states of a merged tree are numbered differently for a list and for a complete sample. */
const removeMergeClasses = (outcome) => ({
  ...outcome,
  merges: outcome.merges.map((merge) => ({ ...merge, largest: undefined })),
});

const PINTUPI_COUNTS = Object.fromEntries(listWords(PINTUPI, 6).map((word) => [word.join(' '), 10]));
const PINTUPI_TARGET = { kind: 'acceptor', acceptor: PINTUPI };

describe('a drawn sample', () => {
  it.each(['heinz:pintupi', 'heinz:kwakwala', 'heinz:latin-classical'])(
    'gives the result of the complete sample if it has every word of %s up to that length',
    (reference) => {
      const [language] = resolveBuiltInLanguages(reference);
      const samples = new Map();
      for (const learner of AUTOMATON_LEARNERS) {
        const expected = runLearner(learner, { kind: 'acceptor', acceptor: language.acceptor }, { longestSample: 8 });
        const length = expected.shownSyllables;
        const sample = samples.getOrInsertComputed(length, () =>
          buildRunAutomatonSample(language, { tokens: 20 * 2 ** length, shapes: `1-${length}`, runSeed: 1 }),
        );
        expect(sample.words).toHaveLength(listWords(language.acceptor, length).length);
        expect(removeMergeClasses(runLearner(learner, sample))).toEqual(removeMergeClasses(expected));
      }
    },
  );

  it('is judged on the language, including the words that it lacks', () => {
    const outcome = runLearner(forwardBackwardLearner, createSample({ L1: 3, 'L1 L': 2 }, PINTUPI_TARGET));
    expect(outcome).toMatchObject({ success: false, judgedOn: 'language', witness: ['L1', 'L', 'L'] });
  });

  it('fails on a list if it accepts a slip with a symbol that the list lacks', () => {
    const outcome = runLearner(
      forwardBackwardLearner,
      createSample({ 'L1 L': 5, 'L1 L2': 1 }, createSample({ 'L1 L': 1 })),
    );
    expect(outcome).toMatchObject({ success: false, judgedOn: 'shapes', overgeneralised: [['L1', 'L2']] });
  });

  it.each([{ minCount: 100 }, { sampleSyllables: 1 }])('fails without an error if %j leaves no word', (settings) => {
    for (const learner of AUTOMATON_LEARNERS) {
      const outcome = runLearner(learner, createSample({ 'L1 L': 2 }, PINTUPI_TARGET), settings);
      expect(outcome).toMatchObject({ success: false, acceptor: { size: 0 }, witness: ['L1'] });
    }
  });
});

describe('the frequency threshold', () => {
  const noisySample = createSample({ ...PINTUPI_COUNTS, 'L L1 L': 2, 'L1 L2 L L L L L': 1 }, PINTUPI_TARGET);

  it('is off by default, so that a slip is learned', () => {
    const outcome = runLearner(forwardBackwardLearner, noisySample);
    expect(outcome).toMatchObject({ success: false, witness: ['L', 'L1', 'L'] });
    expect(outcome).not.toHaveProperty('threshold');
  });

  it('needs the share for a repeated slip, and the count for a slip on a shape that was heard once', () => {
    const thresholds = [{ minShare: 0.3 }, { minCount: 2 }, THRESHOLD];
    const outcomes = thresholds.map((threshold) => runLearner(forwardBackwardLearner, noisySample, threshold));
    expect(outcomes.map(({ success }) => success)).toEqual([false, false, true]);
    expect(describeThreshold(outcomes[2])).toBe(
      'It ignored 2 forms below its threshold, with 3 tokens: [L L1 L] and [L1 L2 L L L L L].',
    );
    expect(serializeAutomaton(outcomes[0])).toMatchObject({ ignoredForms: ['[L L1 L]'], ignoredTokenCount: 2 });
  });

  it('retains a long word that was heard once, if other words have its factors', () => {
    expect(listIgnoredForms({ ...PINTUPI_COUNTS, 'L1 L L2 L L2 L L': 1 }, THRESHOLD)).toEqual([]);
  });

  it('retains variants at exactly the minimum share', () => {
    expect(listIgnoredForms({ 'L1 L': 0.1 + 0.2, 'L L1': 0.3 }, { minShare: 0.5 })).toEqual([]);
  });

  it('counts no token that is longer than the maximum sample length', () => {
    const countByForm = { 'L1 L L L': 1, 'L1 L L L L': 9 };
    expect(listIgnoredForms(countByForm, THRESHOLD)).toEqual([]);
    expect(listIgnoredForms(countByForm, THRESHOLD, 4)).toEqual(['L1 L L L']);
  });

  it('is applied when the merges are replayed', () => {
    const { method, shownSyllables, threshold, acceptor } = runLearner(forwardBackwardLearner, noisySample, THRESHOLD);
    expect(replayMergeSteps(method, noisySample, shownSyllables, 30, threshold).intersection).toEqual(acceptor);
  });

  it('retains the same words as its definition on a list of tokens', async () => {
    const wordArbitrary = fc.array(fc.constantFrom('L', 'L1', 'H'), { minLength: 1, maxLength: 5 });
    const tokensArbitrary = fc.array(wordArbitrary, { minLength: 40, maxLength: 80 });
    const getShape = (word) => word.map((symbol) => symbol[0]).join('');
    await fc.assert(
      fc.property(tokensArbitrary, fc.constantFrom(0, 0.25, 0.5), fc.nat(3), (tokens, minShare, minCount) => {
        const frequentTokens = tokens.filter((word) => {
          const shapeTokens = tokens.filter((token) => getShape(token) === getShape(word));
          return shapeTokens.filter((token) => String(token) === String(word)).length >= minShare * shapeTokens.length;
        });
        const factorSets = frequentTokens.map((token) => new Set(listFactors(token, 4)));
        const expectedTokens = frequentTokens.filter((word) =>
          listFactors(word, 4).every((factor) => factorSets.filter((set) => set.has(factor)).length >= minCount),
        );
        const sample = { kind: 'words', words: tokens, inputBySymbol: INPUT_BY_SYMBOL };
        const { retained } = selectTrainingWords(sample, Infinity, { minShare, minCount });
        expect(new Set(retained.map(String))).toEqual(new Set(expectedTokens.map(String)));
      }),
      { seed: 18, numRuns: 30 },
    );
  });

  it('lets forward-backward learn Latin from a drawn sample with slips', () => {
    const [language] = resolveBuiltInLanguages('heinz:latin-classical');
    const sample = buildRunAutomatonSample(language, { tokens: 3000, errorRate: 0.05, shapes: '1-6', runSeed: 1 });
    expect([{}, THRESHOLD].map((settings) => runLearner(forwardBackwardLearner, sample, settings).success)).toEqual([
      false,
      true,
    ]);
  });
});
