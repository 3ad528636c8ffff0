import { compareSymbols, groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor } from './explore.ts';

/** A set of words of equal length, represented by its id in a WordSetTable. Equal sets have equal ids. */
export type FixedLengthWordSet = number;

export const EMPTY_WORD_SET: FixedLengthWordSet = 0;
export const EPSILON_WORD_SET: FixedLengthWordSet = 1;

/** An initial symbol, and the set of suffixes that follow it. */
export type WordSetBranch = readonly [symbol: string, rest: FixedLengthWordSet];

/** Stores word sets as one hash-consed acyclic acceptor. */
export class WordSetTable {
  readonly #branchesById: (readonly WordSetBranch[])[] = [[], []];
  readonly #idsByKey = new Map<string, FixedLengthWordSet>([['', EMPTY_WORD_SET]]);
  /** For each acceptor, length and state, the words of that length that lead from the state to a final state. */
  readonly #extractionCache = new WeakMap<Acceptor, FixedLengthWordSet[][]>();

  /** Returns the id of the word set with `branches`, whose symbols must be distinct. */
  internWordSet(branches: readonly WordSetBranch[]): FixedLengthWordSet {
    const nonEmptyBranches = branches
      .filter((branch) => branch[1] !== EMPTY_WORD_SET)
      .sort((a, b) => compareSymbols(a[0], b[0]));
    let key = '';
    for (const branch of nonEmptyBranches) key += `${branch[0]},${branch[1]} `;
    return this.#idsByKey.getOrInsertComputed(key, () => this.#branchesById.push(nonEmptyBranches) - 1);
  }

  getBranches(wordSet: FixedLengthWordSet): readonly WordSetBranch[] {
    return this.#branchesById[wordSet];
  }

  /** Returns the set of words of `length` symbols that `acceptor` accepts. `acceptor` must be deterministic. */
  extractWordSet(acceptor: Acceptor, length: number): FixedLengthWordSet {
    const outgoing = groupTransitionsBy('from', acceptor);
    const wordSetsByLength = this.#extractionCache.getOrInsertComputed(acceptor, () => [
      outgoing.map((_, state) => (acceptor.finals.includes(state) ? EPSILON_WORD_SET : EMPTY_WORD_SET)),
    ]);
    while (wordSetsByLength.length <= length) {
      const shorterWordSets = wordSetsByLength[wordSetsByLength.length - 1];
      wordSetsByLength.push(
        outgoing.map((transitions) =>
          this.internWordSet(transitions.map(({ symbol, to }) => [symbol, shorterWordSets[to]])),
        ),
      );
    }
    return wordSetsByLength[length].at(acceptor.starts[0]) ?? EMPTY_WORD_SET;
  }

  /** Builds an acceptor of the union of `wordSets`. */
  buildAcceptor(wordSets: readonly FixedLengthWordSet[]): Acceptor {
    return buildReachableAcceptor({
      starts: wordSets.filter((wordSet) => wordSet !== EMPTY_WORD_SET),
      getSuccessors: (wordSet) => this.getBranches(wordSet),
      isFinal: (wordSet) => wordSet === EPSILON_WORD_SET,
      getKey: (wordSet) => wordSet,
    });
  }
}
