import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { reverseAcceptor } from '../../src-main/automata/acceptor.ts';
import { createCompleteSampleFactory } from '../../src-main/automata/complete-sample.ts';
import { createListedSample } from '../../src-main/automata/listed-sample.ts';
import { mergeByHistory, mergeByNeighborhood, buildQuotient } from '../../src-main/automata/merge.ts';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { computeDistinctness, computeNeighborhoods } from '../../src-main/automata/neighborhood.ts';
import { findPath } from '../../src-main/automata/path.ts';
import { countStatesPerNode, truncateTree } from '../../src-main/automata/tree.ts';
import { listWords } from '../../src-main/automata/words.ts';
import {
  acceptorArbitrary,
  enumerateWords,
  parseAcceptorSpec,
  acceptsByBruteForce,
  listWordsByBruteForce,
  wordListArbitrary,
} from './brute-force.ts';

const convertTreeToAcceptor = (tree) => truncateTree(tree, Infinity).acceptor;
const buildStringSet = (words) => new Set(words.map((word) => word.join('')));
const getBothTrees = (sample) => [sample.getPrefixTree(), sample.getSuffixTree()];

function mergeByBruteForce(acceptor) {
  const keys = computeNeighborhoods(acceptor).map((neighborhood) => JSON.stringify(neighborhood));
  const uniqueKeys = [...new Set(keys)];
  return buildQuotient(
    acceptor,
    keys.map((key) => uniqueKeys.indexOf(key)),
  );
}

describe('the prefix and suffix trees of a word list', () => {
  it('accept exactly its words, with one state for each prefix or suffix', async () => {
    await fc.assert(
      fc.property(wordListArbitrary, (words) => {
        const [prefixes, suffixes] = getBothTrees(createListedSample(words)).map((tree) =>
          truncateTree(tree, Infinity),
        );
        const listAffixes = (getAffix) =>
          words.flatMap((word) => [...word, ''].map((_, index) => getAffix(word, index)));
        for (const { acceptor } of [prefixes, suffixes])
          expect(buildStringSet(listWords(acceptor, 9))).toEqual(buildStringSet(words));
        expect(buildStringSet(prefixes.affixes)).toEqual(
          buildStringSet(listAffixes((word, index) => word.slice(0, index))),
        );
        expect(buildStringSet(suffixes.affixes)).toEqual(
          buildStringSet(listAffixes((word, index) => word.slice(index))),
        );
        expect(prefixes.acceptor.size).toBe(buildStringSet(prefixes.affixes).size);
      }),
    );
  });

  it('merge by neighborhood like the reference implementation', async () => {
    await fc.assert(
      fc.property(wordListArbitrary, (words) => {
        for (const tree of getBothTrees(createListedSample(words))) {
          const [actual, expected] = [
            mergeByNeighborhood(tree).acceptor,
            mergeByBruteForce(convertTreeToAcceptor(tree)),
          ];
          expect([actual.size, actual.transitions.length]).toEqual([expected.size, expected.transitions.length]);
          expect(minimizeAcceptor(actual)).toEqual(minimizeAcceptor(expected));
          expect(mergeByBruteForce(actual).size).toBe(actual.size);
        }
      }),
    );
  });

  it('merge by history into the words whose n-grams are all attested', async () => {
    await fc.assert(
      fc.property(wordListArbitrary, fc.integer({ min: 2, max: 4 }), (words, order) => {
        const listNgrams = (word) =>
          [...word, '>'].map((_, index) => `${'<'.repeat(order - 1)}${word.join('')}>`.slice(index, index + order));
        const attestedNgrams = new Set(words.flatMap(listNgrams));
        const { acceptor } = mergeByHistory(createListedSample(words).getPrefixTree(), order - 1);
        expect(listWords(acceptor, 5)).toEqual(
          enumerateWords(5).filter((word) => listNgrams(word).every((ngram) => attestedNgrams.has(ngram))),
        );
      }),
    );
  });

  it('are truncated to complete levels when they exceed maxStateCount', () => {
    const tree = createListedSample(enumerateWords(4)).getPrefixTree();
    expect(truncateTree(tree, 39)).toMatchObject({ truncationDepth: 2, acceptor: { size: 13 } });
    expect(truncateTree(tree, 121)).toMatchObject({ truncationDepth: null, acceptor: { size: 121 } });
  });

  it('reject a word longer than MAX_WORD_LENGTH', () => {
    expect(() => createListedSample([['a'], Array(1001).fill('a')])).toThrow(
      'Word 2 has 1,001 symbols. The limit is 1,000.',
    );
  });
});

describe('the complete sample of an acceptor', () => {
  it('has the same trees and merges as the listed sample', async () => {
    await fc.assert(
      fc.property(
        acceptorArbitrary,
        fc.nat(5),
        fc.integer({ min: 1, max: 3 }),
        (acceptor, maxLength, historyLength) => {
          const completeSample = createCompleteSampleFactory(minimizeAcceptor(acceptor))(maxLength);
          const listedSample = createListedSample(listWordsByBruteForce(acceptor, maxLength));
          const summarizeTree = (tree) => ({
            acceptor: convertTreeToAcceptor(tree),
            stateCount: countStatesPerNode(tree).reduce((total, count) => total + count),
            classCount: mergeByNeighborhood(tree).acceptor.size,
            mergedAcceptor: minimizeAcceptor(mergeByNeighborhood(tree).acceptor),
          });
          const buildNgramAcceptor = (sample) =>
            minimizeAcceptor(mergeByHistory(sample.getPrefixTree(historyLength), historyLength).acceptor);
          expect(getBothTrees(completeSample).map(summarizeTree)).toEqual(
            getBothTrees(listedSample).map(summarizeTree),
          );
          expect(buildNgramAcceptor(completeSample)).toEqual(buildNgramAcceptor(listedSample));
        },
      ),
      { numRuns: 200 },
    );
  });

  it('represents a billion words in 61 nodes', () => {
    const tree = createCompleteSampleFactory(parseAcceptorSpec('0 a 0, 0 b 0', [0]))(30).getPrefixTree();
    expect(tree.size).toBe(61);
    expect(countStatesPerNode(tree).reduce((total, count) => total + count)).toBe(2 ** 31 - 1);
  });
});

describe('neighborhood-distinctness', () => {
  it('reports the states with equal neighborhoods in quaternary stress', () => {
    const { distinct, tail } = computeDistinctness(
      parseAcceptorSpec('0 P 1, 1 u 2, 2 u 3, 3 u 4, 4 S 1', [1, 2, 3, 4]),
    );
    expect(distinct).toBe(false);
    expect(tail.collisions).toEqual([
      { states: [2, 3], neighborhood: { incoming: ['u'], outgoing: ['u'], start: false, final: true } },
    ]);
  });

  it('holds of ternary stress', () => {
    expect(computeDistinctness(parseAcceptorSpec('0 P 1, 1 u 2, 2 u 3, 3 S 1', [1, 2, 3])).distinct).toBe(true);
  });

  it('swaps tail and head when the language is reversed', async () => {
    await fc.assert(
      fc.property(acceptorArbitrary, (acceptor) => {
        const [{ head }, { tail }] = [computeDistinctness(acceptor), computeDistinctness(reverseAcceptor(acceptor))];
        expect(listWordsByBruteForce(head.acceptor)).toEqual(listWordsByBruteForce(acceptor));
        expect(head.collisions.map(({ states }) => states)).toEqual(tail.collisions.map(({ states }) => states));
      }),
    );
  });
});

describe('the path of a word', () => {
  it('follows transitions, and ends in a final state if the word is accepted', async () => {
    await fc.assert(
      fc.property(acceptorArbitrary, wordListArbitrary, (acceptor, [word]) => {
        const { accepted, states } = findPath(acceptor, word);
        expect(accepted).toBe(acceptsByBruteForce(acceptor, word));
        expect(accepted).toBe(states.length === word.length + 1 && acceptor.finals.includes(states.at(-1)));
        states
          .slice(1)
          .forEach((to, index) =>
            expect(acceptor.transitions).toContainEqual({ from: states[index], symbol: word[index], to }),
          );
      }),
      { numRuns: 300 },
    );
  });

  it('stops at the first symbol without a transition', () => {
    expect(findPath(parseAcceptorSpec('0 a 1, 1 b 2', [2]), ['a', 'a', 'b'])).toEqual({
      accepted: false,
      states: [0, 1],
    });
  });
});
