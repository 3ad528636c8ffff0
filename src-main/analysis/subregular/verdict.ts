/** The answer for one class, with the evidence for it. */
import type { Word } from '../../automata/acceptor.ts';
import type { ClassKey } from './classes.ts';
import type { Factor, ForbiddenList } from './forbidden.ts';
import type { Witness } from './witness.ts';

export interface StrictlyLocalProof {
  readonly answer: 'yes';
  readonly kind: 'forbiddenFactors';
  /** The least k. */
  readonly k: number;
  /** The least tier. Present only for the tier-based class. */
  readonly tier?: readonly string[];
  /** Null if listing them exceeded the step limit. */
  readonly forbidden: ForbiddenList<Factor> | null;
}

export interface StrictlyPiecewiseProof {
  readonly answer: 'yes';
  readonly kind: 'forbiddenSubsequences';
  /** The least k. */
  readonly k: number;
  readonly forbidden: ForbiddenList<Word>;
}

/** The rejected word has the prefix of the first accepted word, and the suffix of the second. */
export interface SuffixSubstitution {
  readonly answer: 'no';
  readonly kind: 'suffixSubstitution';
  readonly witness: Witness;
}

/** A suffix substitution on the least possible tier. */
export interface TierSubstitution {
  readonly answer: 'no';
  readonly kind: 'tierSubstitution';
  readonly witness: Witness;
  /** The symbols that every tier must have, each with two words that differ by one occurrence of it. */
  readonly tierSymbols: readonly { readonly symbol: string; readonly witness: Witness }[];
}

export interface UndecidedVerdict {
  readonly answer: 'undecided';
  /** `leastKLimit`: the language is in the class, but the search for its least k exceeded the step limit. */
  readonly kind: 'stepLimit' | 'leastKLimit' | 'noAcceptor';
}

export type Verdict =
  | StrictlyLocalProof
  | StrictlyPiecewiseProof
  /** Every element of the transition semigroup satisfies the equations of the class. */
  | { readonly answer: 'yes'; readonly kind: 'locallyCommutative' | 'aperiodic'; readonly elementCount: number }
  /** The subsequences of up to `sufficientK` symbols determine acceptance. A smaller k may do so too. */
  | { readonly answer: 'yes'; readonly kind: 'confluent'; readonly sufficientK: number }
  | { readonly answer: 'yes'; readonly kind: 'subclass'; readonly relatedClass: ClassKey }
  | SuffixSubstitution
  | TierSubstitution
  /** The rejected word is a subsequence of the accepted word, or has the same factors, or the same subsequences. */
  | {
      readonly answer: 'no';
      readonly kind: 'deletion' | 'equalFactors' | 'equalSubsequences';
      readonly witness: Witness;
    }
  | {
      readonly answer: 'no';
      readonly kind: 'counting';
      readonly witness: Witness;
      readonly countedString: Word;
      readonly modulus: number;
    }
  | { readonly answer: 'no'; readonly kind: 'superclass'; readonly relatedClass: ClassKey }
  | UndecidedVerdict;

export const STEP_LIMIT_VERDICT: UndecidedVerdict = { answer: 'undecided', kind: 'stepLimit' };
