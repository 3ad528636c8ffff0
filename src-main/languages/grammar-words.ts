import { reverseAcceptor, type Acceptor } from '../automata/acceptor.ts';
import { EMPTY_WORD_SET, WordSetTable, type FixedLengthWordSet } from '../automata/word-sets.ts';
import { getSyllableLayers } from '../grammar/syllable-layers.ts';
import { computeWinningForms } from '../grammar/winning-forms.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import { catchInputError } from '../text/input-error.ts';
import { convertSpecToGrammar, getWeightLevelCount, getMinWordLength } from './grammar-forms.ts';
import type { GrammarSpec } from './language.ts';

/** The forms that a grammar generates, computed exactly, one word length at a time. */
export class GrammarWords {
  readonly table = new WordSetTable();
  readonly #grammarSpec: GrammarSpec;
  readonly #slices: FixedLengthWordSet[];
  #hasReachedLimit = false;

  constructor(grammarSpec: GrammarSpec) {
    this.#grammarSpec = grammarSpec;
    this.#slices = Array<FixedLengthWordSet>(getMinWordLength(grammarSpec)).fill(EMPTY_WORD_SET);
  }

  /**
   * Returns the reversed forms of each length from 0 to `maxLength`, or to the last length that can be computed within
   * the size limits.
   */
  computeSlicesUpTo(maxLength: number): FixedLengthWordSet[] {
    while (this.#slices.length <= maxLength && !this.#hasReachedLimit) {
      const { value } = catchInputError(() =>
        this.computeSlice(this.#slices.length, getWeightLevelCount(this.#grammarSpec)),
      );
      if (value === undefined) this.#hasReachedLimit = true;
      else this.#slices.push(value);
    }
    return this.#slices.slice(0, maxLength + 1);
  }

  /** Returns the forms of `length` syllables, if they have already been computed. */
  getCachedSlice(length: number): FixedLengthWordSet | undefined {
    return this.#slices.at(length);
  }

  /**
   * Like `computeSlice`, but returns the empty set if `length` is below the minimum word length, and undefined if a
   * size limit is exceeded.
   */
  tryComputeSlice(length: number, weightLevelCount: number): FixedLengthWordSet | undefined {
    return length < getMinWordLength(this.#grammarSpec)
      ? EMPTY_WORD_SET
      : catchInputError(() => this.computeSlice(length, weightLevelCount)).value;
  }

  /** Computes the reversed forms of `length` syllables on the first `weightLevelCount` weights. */
  computeSlice(length: number, weightLevelCount: number): FixedLengthWordSet {
    return computeWinningForms(
      getSyllableLayers(this.#grammarSpec.constraints, weightLevelCount, length),
      convertSpecToGrammar(this.#grammarSpec),
      this.table,
    );
  }

  buildAcceptor(slices: readonly FixedLengthWordSet[]): Acceptor {
    return reverseAcceptor(this.table.buildAcceptor(slices));
  }
}

export const getGrammarWords = memoizeByIdentity((grammarSpec: GrammarSpec) => new GrammarWords(grammarSpec));
