import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { minimizeAcceptor } from '../../../src-main/automata/minimize.ts';
import { listWords } from '../../../src-main/automata/words.ts';
import { evaluateOnWordList } from '../../../src-main/learners/automata/evaluate-word-list.ts';
import { createListedSample } from '../../../src-main/automata/listed-sample.ts';
import { learnFromAcceptor, learnFromWords } from '../../../src-main/learners/automata/run.ts';
import {
  acceptorArbitrary,
  parseAcceptorSpec,
  acceptsByBruteForce,
  listWordsByBruteForce,
  SYMBOLS,
  wordListArbitrary,
} from '../../automata/brute-force.ts';
import { ANTEPENULT, LEFTMOST_HEAVY, PINTUPI, QUATERNARY } from './patterns.ts';

const FORWARD_BACKWARD = { name: 'forward-backward' };
const searchSampleLength = (method, language) => learnFromAcceptor(method, language, 1, 12);
const learnNgram = (order, language) => searchSampleLength({ name: 'ngram', order }, language);
const parseWords = (...lines) => lines.map((line) => line.split(' '));
const INPUT_BY_SYMBOL = { L1: 'L', L2: 'L', H1: 'H' };
const learnFromList = (method, words, inputBySymbol, maxLength) =>
  learnFromWords(method, { kind: 'words', words, inputBySymbol }, maxLength);

describe('learning from an acceptor', () => {
  it('finds that words of six syllables suffice for Pintupi', () => {
    expect(searchSampleLength(FORWARD_BACKWARD, PINTUPI)).toMatchObject({
      success: true,
      sampleSyllables: 6,
      shownSyllables: 6,
      witness: null,
      acceptor: minimizeAcceptor(PINTUPI),
    });
  });

  it('undergeneralises from a sample that is too short', () => {
    const outcome = learnFromAcceptor(FORWARD_BACKWARD, PINTUPI, 3, 3);
    expect(outcome).toMatchObject({ success: false, sampleSyllables: null, shownSyllables: 3, overgeneralised: [] });
    expect(outcome.witness).toEqual(['L1', 'L', 'L2', 'L']);
  });

  it('overgeneralises on quaternary stress, since it cannot count past two', () => {
    const outcome = searchSampleLength(FORWARD_BACKWARD, QUATERNARY);
    expect(outcome).toMatchObject({ success: false, shownSyllables: 12, undergeneralised: [] });
    expect(outcome.witness).toEqual(['L1', 'L', 'L', 'L2']);
  });

  it('stores the merge classes as JSON-serializable data', () => {
    const outcome = searchSampleLength({ name: 'forward' }, PINTUPI);
    expect(JSON.parse(JSON.stringify(outcome))).toEqual(outcome);
    expect(outcome.merges).toMatchObject([{ direction: 'forward', treeStates: 9, mergedStates: 5 }]);
    expect(outcome.merges[0].largest[0]).toMatchObject({
      size: 3,
      neighborhood: { incoming: ['L'], outgoing: [], start: false, final: true },
    });
  });

  it('learns the same acceptor as from the equivalent word list', async () => {
    const methods = fc.constantFrom(
      FORWARD_BACKWARD,
      { name: 'forward' },
      { name: 'backward' },
      { name: 'ngram', order: 3 },
      { name: 'strictly-piecewise', subsequenceLength: 2 },
      { name: 'tier-strictly-local', order: 2 },
      { name: 'neighborhood-local-piecewise', order: 3, subsequenceLength: 3 },
    );
    await fc.assert(
      fc.property(acceptorArbitrary, methods, (language, method) => {
        const sampleWords = listWordsByBruteForce(language, 4);
        fc.pre(sampleWords.length > 0);
        expect(learnFromAcceptor(method, language, 4, 4).acceptor).toEqual(learnFromList(method, sampleWords).acceptor);
      }),
    );
  });

  it('rejects an empty language', () => {
    expect(() => searchSampleLength(FORWARD_BACKWARD, parseAcceptorSpec('0 a 1', []))).toThrow('accepts no words');
  });
});

describe("the slides' claims about n-grams", () => {
  it('needs 4-grams for antepenultimate stress', () => {
    expect([2, 3, 4].map((order) => learnNgram(order, ANTEPENULT).success)).toEqual([false, false, true]);
  });

  it('then also admits feet of four syllables', () => {
    expect([3, 4].map((order) => learnNgram(order, QUATERNARY).success)).toEqual([false, true]);
  });

  it("cannot learn Kwakwala's unbounded pattern, which neighborhoods can", () => {
    for (const order of [2, 3, 4, 5, 6]) expect(learnNgram(order, LEFTMOST_HEAVY).overgeneralised).not.toEqual([]);
    expect(searchSampleLength(FORWARD_BACKWARD, LEFTMOST_HEAVY).sampleSyllables).toBe(4);
  });
});

describe('learning from a list', () => {
  it('succeeds if the listed shapes get their listed forms and no others', () => {
    const outcome = learnFromList(FORWARD_BACKWARD, listWords(PINTUPI, 8), INPUT_BY_SYMBOL);
    expect(outcome).toMatchObject({
      success: true,
      judgedOn: 'shapes',
      sampleSyllables: 8,
      acceptor: minimizeAcceptor(PINTUPI),
    });
  });

  it('fails if a listed shape gets another form', () => {
    const outcome = learnFromList(FORWARD_BACKWARD, listWords(QUATERNARY, 12), INPUT_BY_SYMBOL);
    expect(outcome).toMatchObject({ success: false, sampleSyllables: null, witness: ['L1', 'L', 'L', 'L2'] });
  });

  it('ignores shapes that are not in the list, unless it is evaluated by length', () => {
    const incompleteList = listWords(LEFTMOST_HEAVY, 6).filter((word) => word.join(' ') !== 'H1 L H L H L');
    expect(learnFromList(FORWARD_BACKWARD, incompleteList, INPUT_BY_SYMBOL).success).toBe(true);
    expect(learnFromList(FORWARD_BACKWARD, incompleteList)).toMatchObject({
      judgedOn: 'lengths',
      overgeneralised: parseWords('H1 L H L H L'),
    });
  });

  it('is tested on the words too long for its sample', () => {
    const list = listWords(PINTUPI, 9);
    expect(learnFromList(FORWARD_BACKWARD, list, INPUT_BY_SYMBOL, 6)).toMatchObject({
      success: true,
      sampleSyllables: 6,
    });
    expect(learnFromList(FORWARD_BACKWARD, list, INPUT_BY_SYMBOL, 3).undergeneralised).toEqual(list.slice(3, 8));
  });

  it('rejects an empty sample', () => {
    expect(() => learnFromList(FORWARD_BACKWARD, [])).toThrow('has no words');
    expect(() => learnFromList(FORWARD_BACKWARD, parseWords('L1 L'), INPUT_BY_SYMBOL, 1)).toThrow(
      'no word of at most 1 syllable.',
    );
  });

  it('finds the same counterexamples as the brute-force reference', async () => {
    const getInputSymbol = (symbol) => (symbol === 'c' ? 'c' : 'a');
    const getShape = (word) => word.map(getInputSymbol).join('');
    await fc.assert(
      fc.property(acceptorArbitrary, wordListArbitrary, (acceptor, randomWords) => {
        const list = [...randomWords, SYMBOLS];
        const [shapes, sampleWordKeys] = [new Set(list.map(getShape)), new Set(list.map(String))];
        const expected = {
          overgeneralised: listWordsByBruteForce(acceptor, 6).filter(
            (word) => shapes.has(getShape(word)) && !sampleWordKeys.has(String(word)),
          ),
          undergeneralised: [...new Map(list.map((word) => [String(word), word])).values()].filter(
            (word) => !acceptsByBruteForce(acceptor, word),
          ),
        };
        const { wrongWordCount, listedShapeCount, ...actual } = evaluateOnWordList(
          minimizeAcceptor(acceptor),
          createListedSample(list),
          getInputSymbol,
        );
        expect(wrongWordCount).toBe(expected.overgeneralised.length + expected.undergeneralised.length);
        expect(listedShapeCount).toBe(shapes.size);
        for (const [kind, actualWords] of Object.entries(actual)) {
          const listLengths = (counterexamples) => counterexamples.map(({ length }) => length);
          expect(expected[kind]).toEqual(expect.arrayContaining(actualWords));
          expect(listLengths(actualWords)).toEqual(listLengths(expected[kind]).sort().slice(0, 5));
        }
      }),
      { numRuns: 200 },
    );
  });
});
