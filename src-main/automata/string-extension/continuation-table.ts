import { formatInteger } from '../../text/format-text.ts';
import { createSizeLimitError } from '../explore.ts';

/** A set of permitted continuations, represented by its id in a ContinuationTable. Equal sets have equal ids. */
export type Continuations = number;

/** No continuation is permitted. */
export const FORBIDDEN: Continuations = 0;
/** The substring has its maximum width or has reached the end of the word, so every continuation is permitted. */
export const UNRESTRICTED: Continuations = 1;

/** The symbol index of the end of a word. */
export const WORD_END = -1;

/** Maps a symbol index to the continuations after that symbol. The keys ascend, and no value is FORBIDDEN. */
export type Branches = ReadonlyMap<number, Continuations>;

/** Stores sets of substrings as one hash-consed trie, so that a set with a regular structure takes few nodes. */
export class ContinuationTable {
  readonly #branchesById: Branches[] = [new Map(), new Map()];
  readonly #idsByKey = new Map<string, Continuations>([['', FORBIDDEN]]);
  readonly #intersectionCache = new Map<number, Continuations>();
  readonly #maxStepCount: number;
  #stepCount = 0;

  constructor(maxStepCount: number) {
    this.#maxStepCount = maxStepCount;
  }

  /** Throws an InputError once the operations on this table have taken more than `maxStepCount` steps. */
  countSteps(stepCount: number): void {
    this.#stepCount += stepCount;
    if (this.#stepCount > this.#maxStepCount)
      throw createSizeLimitError(`${formatInteger(this.#maxStepCount)} steps to combine its factors or subsequences`);
  }

  internBranches(branches: Branches): Continuations {
    this.countSteps(branches.size + 1);
    let key = '';
    for (const [symbol, continuations] of branches) key += `${symbol} ${continuations},`;
    return this.#idsByKey.getOrInsertComputed(key, () => this.#branchesById.push(branches) - 1);
  }

  getBranches(continuations: Continuations): Branches {
    return this.#branchesById[continuations];
  }

  /** Returns the continuations that remain after `symbol`. */
  readSymbol(continuations: Continuations, symbol: number): Continuations {
    return continuations === UNRESTRICTED ? UNRESTRICTED : (this.#branchesById[continuations].get(symbol) ?? FORBIDDEN);
  }

  intersectContinuations(first: Continuations, second: Continuations): Continuations {
    if (first > second) return this.intersectContinuations(second, first);
    if (first === FORBIDDEN) return FORBIDDEN;
    if (first === UNRESTRICTED || first === second) return second;
    // Each node takes a step, so the ids are below maxStepCount + 2.
    return this.#intersectionCache.getOrInsertComputed(first * (this.#maxStepCount + 2) + second, () => {
      const [firstBranches, secondBranches] = [this.#branchesById[first], this.#branchesById[second]];
      const symbols = (firstBranches.size < secondBranches.size ? firstBranches : secondBranches).keys();
      const branches = new Map<number, Continuations>();
      for (const symbol of symbols) {
        const common = this.intersectContinuations(this.readSymbol(first, symbol), this.readSymbol(second, symbol));
        if (common !== FORBIDDEN) branches.set(symbol, common);
      }
      return this.internBranches(branches);
    });
  }
}
