import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createListedSample } from '../../../src-main/automata/listed-sample.ts';
import { mergeByHistory } from '../../../src-main/automata/merge.ts';
import { minimizeAcceptor } from '../../../src-main/automata/minimize.ts';
import { inferTier } from '../../../src-main/automata/string-extension/tier.ts';
import { listWords } from '../../../src-main/automata/words.ts';
import { learnFromWords } from '../../../src-main/learners/automata/run.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { buildForbiddenBlocks, serializeAutomaton } from '../../../src-main/presentation/format-automaton.ts';
import { enumerateWords, parseAcceptorSpec } from '../../automata/brute-force.ts';
import { LEFTMOST_HEAVY, PINTUPI, QUATERNARY } from './patterns.ts';
import { createReferenceLearner, inferReferenceTier, listFactors, listSubsequences } from './reference.ts';

const SYLLABLES = ['H', 'L', 'L1'];
const TEST_WORDS = enumerateWords(5, SYLLABLES);
const PROPERTY_OPTIONS = { seed: 19, numRuns: 40 };

const wordArbitrary = fc.array(fc.constantFrom(...SYLLABLES), { maxLength: 5, size: 'max' });
const listArbitrary = fc.array(wordArbitrary, { minLength: 1, maxLength: 12, size: 'max' });
/** Half of the samples have a primary stress in every word. */
const sampleArbitrary = fc.oneof(
  listArbitrary,
  listArbitrary.map((words) => words.map((word) => (word.includes('L1') ? word : [...word, 'L1']))),
);
const widthArbitrary = fc.integer({ min: 2, max: 4 });

const learnFromList = (method, words) => learnFromWords(method, { kind: 'words', words });

function learnLanguage(name, acceptor, settings = {}) {
  const learner = getLearner(name);
  return learner.learn({ kind: 'acceptor', acceptor }, learner.settings.parse(settings));
}

/** Exactly one primary stress, anywhere. */
const FREE_STRESS = parseAcceptorSpec('0 L 0, 0 L1 1, 1 L 1', [1]);
/** No `b` after an `a`, at any distance. */
const HARMONY = parseAcceptorSpec('0 b 0, 0 c 0, 0 a 1, 1 a 1, 1 c 1', [0, 1]);

describe('each learner against its definition', () => {
  it.each([
    { name: 'ngram' },
    { name: 'strictly-piecewise' },
    { name: 'tier-strictly-local' },
    { name: 'tier-strictly-local', tier: ['H', 'L1'] },
    { name: 'local-piecewise' },
    { name: 'neighborhood-local-piecewise' },
  ])('accepts the same words: %j', async (baseMethod) => {
    await fc.assert(
      fc.property(sampleArbitrary, widthArbitrary, widthArbitrary, (words, order, subsequenceLength) => {
        const method = { ...baseMethod, order, subsequenceLength };
        const expectedWords = TEST_WORDS.filter(createReferenceLearner(method, words));
        expect(listWords(learnFromList(method, words).acceptor, 5).map(String)).toEqual(expectedWords.map(String));
      }),
      PROPERTY_OPTIONS,
    );
  });

  it('gives ngram the language of the merged tree that it reports', async () => {
    await fc.assert(
      fc.property(listArbitrary, widthArbitrary, (words, order) => {
        const { acceptor } = mergeByHistory(createListedSample(words).getPrefixTree(), order - 1);
        expect(learnFromList({ name: 'ngram', order }, words).acceptor).toEqual(minimizeAcceptor(acceptor));
      }),
      PROPERTY_OPTIONS,
    );
  });

  it('infers the same tier, on samples in which a symbol is free or nearly so', async () => {
    const tierSizes = new Set();
    const projectWord = (word) => String(word.filter((symbol) => symbol !== 'L'));
    await fc.assert(
      fc.property(
        listArbitrary,
        fc.integer({ min: 2, max: 3 }),
        fc.integer({ min: 3, max: 5 }),
        (seeds, order, maxLength) => {
          const projections = new Set(seeds.map((word) => projectWord(word.slice(0, 2))));
          const words = TEST_WORDS.filter((word) => word.length <= maxLength && projections.has(projectWord(word)));
          const tier = inferTier(createListedSample(words).getPrefixTree(), order);
          expect(tier).toEqual(inferReferenceTier(words, order));
          tierSizes.add(tier.length);
        },
      ),
      PROPERTY_OPTIONS,
    );
    expect([...tierSizes]).toEqual(expect.arrayContaining([2, 3]));
  });

  it('lists exactly the minimal forbidden factors and subsequences', async () => {
    const candidates = enumerateWords(4, ['<', ...SYLLABLES, '>']).filter(
      (symbols) => symbols.length > 1 && symbols.lastIndexOf('<') <= 0 && !symbols.slice(0, -1).includes('>'),
    );
    const formatKey = ({ symbols, isInitial, isFinal }) =>
      `${isInitial ? '< ' : ''}${[...symbols, ...(isFinal ? ['>'] : [])].join(' ')}`;
    await fc.assert(
      fc.property(listArbitrary, widthArbitrary, (words, width) => {
        const listMinimal = (extendWord, listParts) => {
          const grammar = new Set(words.flatMap((word) => extendWord(word, width)));
          const isAttested = (symbols) => grammar.has(symbols.join(' '));
          return candidates
            .filter(
              (symbols) => symbols.length <= width && !isAttested(symbols) && listParts(symbols).every(isAttested),
            )
            .map((symbols) => symbols.join(' '));
        };
        const expectedLists = [
          listMinimal(listFactors, (symbols) => [symbols.slice(1), symbols.slice(0, -1)]),
          listMinimal(listSubsequences, (symbols) => symbols.map((_, index) => symbols.toSpliced(index, 1))),
        ];
        const { grammars } = learnFromList({ name: 'local-piecewise', order: width, subsequenceLength: width }, words);
        grammars.forEach(({ forbidden, forbiddenCount }, index) => {
          const keys = forbidden.map(formatKey);
          const widths = keys.map((key) => key.split(' ').length);
          expect(keys.toSorted()).toEqual(expectedLists[index].toSorted());
          expect(forbiddenCount).toBe(keys.length);
          expect(widths).toEqual(widths.toSorted());
        });
      }),
      PROPERTY_OPTIONS,
    );
  });
});

describe('learning a language', () => {
  it('learns a long-distance ban by subsequences, but no pattern that requires a stress', () => {
    const outcome = learnLanguage('strictly-piecewise', HARMONY);
    expect(outcome).toMatchObject({ success: true, sampleSyllables: 3, merges: [] });
    expect(serializeAutomaton(outcome).forbiddenSubsequences).toEqual(['a … b']);
    expect(learnLanguage('strictly-piecewise', FREE_STRESS).overgeneralised.slice(0, 2)).toEqual([[], ['L']]);
  });

  it('finds the tier of free stress, which no n-gram learns', () => {
    const outcome = learnLanguage('tier-strictly-local', FREE_STRESS, { order: 2 });
    expect(outcome.success).toBe(true);
    expect(serializeAutomaton(outcome)).toMatchObject({ tier: ['L1'], forbiddenFactors: ['[]', 'L1 L1'] });
    expect(learnLanguage('ngram', FREE_STRESS, { order: 8 }).success).toBe(false);
  });

  it('takes a given tier, and refuses one that has no symbol of the language', () => {
    const outcome = learnLanguage('tier-strictly-local', FREE_STRESS, { order: 2, tier: ['L1', 'H1'] });
    expect(outcome).toMatchObject({ success: true, sampleSyllables: 2, grammars: [{ tier: ['L1'] }] });
    expect(() => learnLanguage('tier-strictly-local', FREE_STRESS, { tier: ['l1'] })).toThrow(
      'no symbol of the tier "l1". Its symbols are L and L1.',
    );
  });

  it('learns an unbounded pattern from factors, subsequences and a required primary stress', () => {
    const outcome = learnLanguage('local-piecewise', LEFTMOST_HEAVY, { order: 2, subsequenceLength: 2 });
    expect(outcome.success).toBe(true);
    expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
    expect(buildForbiddenBlocks(outcome)[0]).toBe(
      'It allows only the 4 symbols that it learned from: H, H1, L and L1. It requires a primary stress.',
    );
  });

  it('learns quaternary stress by intersection, although forward-backward does not', () => {
    expect(learnLanguage('neighborhood-local-piecewise', QUATERNARY).sampleSyllables).toBe(13);
  });

  it('accepts nothing from a sample without words', () => {
    const disyllables = parseAcceptorSpec('0 L1 1, 1 L 2', [2]);
    for (const name of ['ngram', 'strictly-piecewise', 'tier-strictly-local', 'neighborhood-local-piecewise'])
      expect(learnLanguage(name, disyllables, { sampleSyllables: 1 }).acceptor.size).toBe(0);
  });

  it('lists nothing for a learner without a grammar', () => {
    expect(buildForbiddenBlocks(learnLanguage('forward', PINTUPI))).toEqual([]);
  });
});

describe('limits', () => {
  const drawWords = (wordCount, length, symbolCount) => {
    const random = new Random(1);
    return Array.from({ length: wordCount }, () =>
      Array.from({ length }, () => `s${random.sampleInteger(symbolCount)}`),
    );
  };

  it('counts the forbidden factors that it does not list', () => {
    const words = Array.from({ length: 50 }, (_, index) => [`s${index}`]);
    const [grammar] = learnFromList({ name: 'ngram', order: 2 }, words).grammars;
    expect([grammar.forbiddenCount, grammar.forbidden.length]).toEqual([50 * 50 + 1, 1000]);
  });

  it('refuses a grammar whose acceptor is exponential', () => {
    expect(() => learnFromList({ name: 'strictly-piecewise', subsequenceLength: 3 }, drawWords(100, 20, 30))).toThrow(
      'too large to build',
    );
  });
});
