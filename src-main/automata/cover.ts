/** State merging on a complete sample (Trakhtenbrot & Barzdin 1973). */
import { compareSymbols, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor } from './explore.ts';
import { EPSILON_WORD_SET, EMPTY_WORD_SET, type FixedLengthWordSet, type WordSetTable } from './word-sets.ts';

/**
 * The suffixes that follow a prefix in the sample: one word set for each length, from 0 to the maximum that the sample
 * determines.
 */
type Tails = readonly FixedLengthWordSet[];

/**
 * Builds a minimal deterministic acceptor that agrees with `sample` on all words up to the sample's length. Prefixes
 * are processed shortest first, and each is merged into the first state whose tails equal its own at every length known
 * for it.
 */
export function buildCoverAcceptor(table: WordSetTable, sample: Tails, maxStateCount: number): Acceptor {
  const states: Tails[] = [sample];

  function findOrAddState(tails: Tails): number {
    const existingIndex = states.findIndex((state) => tails.every((wordSet, length) => wordSet === state[length]));
    return existingIndex >= 0 ? existingIndex : states.push(tails) - 1;
  }

  function getSuccessors(state: number): [string, number][] {
    const branchesByLength = states[state].slice(1).map((wordSet) => new Map(table.getBranches(wordSet)));
    const symbols = [...new Set(branchesByLength.flatMap((branches) => [...branches.keys()]))].sort(compareSymbols);
    return symbols.map((symbol) => [
      symbol,
      findOrAddState(branchesByLength.map((branches) => branches.get(symbol) ?? EMPTY_WORD_SET)),
    ]);
  }

  return buildReachableAcceptor(
    { starts: [0], getSuccessors, isFinal: (state) => states[state][0] === EPSILON_WORD_SET, getKey: (state) => state },
    maxStateCount,
  );
}
