import type { Datum } from '../../grammar/problem.ts';

/** A counterexample that verification added to the training data. */
export interface AddedWord extends Datum {
  /** An optimal form for the word's shape under the previous grammar, which the language does not allow. */
  readonly wrongForm: string;
}

/**
 * The scope and the added words of a run with `verifySyllables`. Such a run has `success` only if its grammar is correct
 * on every word in the scope. The other fields of its outcome describe the last round of learning.
 */
export interface Verification {
  readonly minSyllableCount: number;
  readonly maxSyllableCount: number;
  readonly weightLevelCount: number;
  /** The number of inputs in the first round. */
  readonly initialWordCount: number;
  /** The length of the longest input in the last round. */
  readonly longestSyllableCount: number;
  /** In the order added, one for each round after the first. */
  readonly addedWords: readonly AddedWord[];
}
