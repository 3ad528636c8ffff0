import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reverseAcceptor } from '../../src-main/automata/acceptor.ts';
import { determinizeAcceptor } from '../../src-main/automata/determinize.ts';
import { subtractAcceptors, areAcceptorsEquivalent, findSeparatingWords } from '../../src-main/automata/equivalence.ts';
import { buildReachableAcceptor } from '../../src-main/automata/explore.ts';
import { intersectAcceptors } from '../../src-main/automata/intersect.ts';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { trimAcceptor } from '../../src-main/automata/trim.ts';
import { acceptsWord, countAllWords, countWords, listWords, listShortestWords } from '../../src-main/automata/words.ts';
import {
  acceptorArbitrary,
  enumerateWords,
  parseAcceptorSpec,
  acceptsByBruteForce,
  listWordsByBruteForce,
} from './brute-force.ts';

const assertForAllAcceptors = async (checkProperty) =>
  await fc.assert(
    fc.property(acceptorArbitrary, acceptorArbitrary, (first, second) => void checkProperty(first, second)),
    { numRuns: 200 },
  );

describe('the algebra of acceptors, against brute force', () => {
  it('preserves the language under trimming, determinization and minimization', async () =>
    await assertForAllAcceptors((acceptor) => {
      for (const transformAcceptor of [trimAcceptor, determinizeAcceptor, minimizeAcceptor])
        expect(listWordsByBruteForce(transformAcceptor(acceptor))).toEqual(listWordsByBruteForce(acceptor));
    }));

  it('accepts, counts and lists the same words', async () =>
    await assertForAllAcceptors((acceptor) => {
      const words = listWordsByBruteForce(acceptor);
      expect(enumerateWords(4).filter((word) => acceptsWord(acceptor, word))).toEqual(words);
      expect(listWords(acceptor, 4)).toEqual(words);
      expect(listShortestWords(acceptor, 3, 4)).toEqual(words.slice(0, 3));
      expect(countWords(acceptor, 4)).toEqual(
        [0, 1, 2, 3, 4].map((length) => words.filter((word) => word.length === length).length),
      );
    }));

  it('reverses every word', async () =>
    await assertForAllAcceptors((acceptor) => {
      expect(listWordsByBruteForce(reverseAcceptor(acceptor))).toEqual(
        enumerateWords(4).filter((word) => acceptsByBruteForce(acceptor, word.toReversed())),
      );
    }));

  it('minimizes to the same structure as double reversal', async () =>
    await assertForAllAcceptors((acceptor) => {
      expect(minimizeAcceptor(acceptor)).toEqual(
        determinizeAcceptor(reverseAcceptor(determinizeAcceptor(reverseAcceptor(trimAcceptor(acceptor))))),
      );
    }));

  it('intersects and subtracts', async () =>
    await assertForAllAcceptors((first, second) => {
      const words = listWordsByBruteForce(first);
      expect(listWordsByBruteForce(intersectAcceptors(first, second))).toEqual(
        words.filter((word) => acceptsByBruteForce(second, word)),
      );
      expect(listWordsByBruteForce(subtractAcceptors(first, second))).toEqual(
        words.filter((word) => !acceptsByBruteForce(second, word)),
      );
    }));

  it('finds the first separating word in each direction, unless the languages are equal', async () =>
    await assertForAllAcceptors((first, second) => {
      const [onlyFirst, onlySecond] = findSeparatingWords(first, second, 1).map(([word]) => word ?? null);
      const findReferenceWord = (acceptingAcceptor, rejectingAcceptor, actualWord) =>
        listWordsByBruteForce(acceptingAcceptor, actualWord?.length ?? 5).find(
          (word) => !acceptsByBruteForce(rejectingAcceptor, word),
        ) ?? null;
      expect(onlyFirst).toEqual(findReferenceWord(first, second, onlyFirst));
      expect(onlySecond).toEqual(findReferenceWord(second, first, onlySecond));
      expect(areAcceptorsEquivalent(first, second)).toBe(!onlyFirst && !onlySecond);
      expect(areAcceptorsEquivalent(first, minimizeAcceptor(first))).toBe(true);
    }));
});

describe('size limits', () => {
  it('throws when the state count exceeds maxStateCount', () => {
    const infiniteAcceptor = {
      starts: [0],
      getSuccessors: (state) => [['a', state + 1]],
      isFinal: () => true,
      getKey: (state) => state,
    };
    expect(() => buildReachableAcceptor(infiniteAcceptor, 50)).toThrow(
      'too large to build: it needs more than 50 states',
    );
  });

  it('throws on determinizing "the 30th symbol from the end is a"', () => {
    const chain = Array.from({ length: 29 }, (_, index) => `${index + 1} a ${index + 2}, ${index + 1} b ${index + 2}`);
    expect(() => minimizeAcceptor(parseAcceptorSpec(['0 a 0, 0 b 0, 0 a 1', ...chain].join(', '), [30]))).toThrow(
      'too large',
    );
  });

  it('throws on listing a billion words', () => {
    expect(() => listWords(parseAcceptorSpec('0 a 0, 0 b 0', [0]), 30)).toThrow('more than 1,000,000 words');
  });
});

describe('the number of all accepted words', () => {
  it('is infinite exactly if a word can be pumped, and otherwise agrees with enumeration', async () => {
    await fc.assert(
      fc.property(acceptorArbitrary, (acceptor) => {
        // An acceptor of n states has an infinite language if and only if it accepts a word of n to 2n − 1 symbols.
        const isInfinite = countWords(acceptor, 2 * acceptor.size)
          .slice(acceptor.size)
          .some(Boolean);
        expect(countAllWords(acceptor)).toBe(isInfinite ? Infinity : listWordsByBruteForce(acceptor).length);
      }),
    );
  });
});
