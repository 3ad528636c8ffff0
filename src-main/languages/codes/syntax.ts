// The syntax tree of a stress code, in the notation of Bailey (1995) and Heinz (2007). See docs/stress-codes.md.
import type { Weight } from '../../prosody/syllable.ts';

export type WordEdge = 'left' | 'right';

/** The syllable at the 1-based position `count` from `edge`. */
export interface EdgePosition {
  readonly edge: WordEdge;
  readonly count: number;
}

/** An inclusive range of word lengths, in syllables. `maxLength` may be Infinity. */
export interface LengthRange {
  readonly minLength: number;
  readonly maxLength: number;
}

export const ANY_LENGTH: LengthRange = { minLength: 1, maxLength: Infinity };

/** Counts from a rule's edge if positive, and from the opposite edge if negative: the notation's 9 is −1. */
export type SignedPosition = number;
export const FAR_EDGE_POSITION: SignedPosition = -1;

/** A single position, or the ordered range from `first` to `last`, which are counted from opposite edges. */
export interface PositionSpan {
  readonly first: SignedPosition;
  readonly last: SignedPosition;
}

/** The positions where main stress may fall, and the conditions that a syllable there must satisfy. */
export interface MainStressTerm {
  readonly spans: readonly PositionSpan[];
  readonly minWeight: Weight;
  /** `@s`: the secondary code must have stressed the syllable. */
  readonly needsStress: boolean;
}

export interface PositionalRule {
  readonly kind: 'positions';
  readonly edge: WordEdge;
  readonly terms: readonly MainStressTerm[];
  /** The stressed position if no term matches a syllable. If null, the word has no main stress. */
  readonly defaultPosition: SignedPosition | null;
  readonly weightLevelCount: number;
}

export type MainRule = PositionalRule | { readonly kind: 'lexical' } | { readonly kind: 'even-by-heavy' };

/** Light, heavy, or either. */
export type TemplateSlot = 'L' | 'H' | 'X';

/**
 * A left-to-right sequence of syllables with one stress: a foot, or a flank (the syllables adjacent to the main
 * stress).
 */
export interface SyllableTemplate {
  readonly slots: readonly TemplateSlot[];
  readonly head: number;
}

/** Counting or footing that proceeds from the main stress toward the edges in `toward`. */
export interface MainStressOrigin {
  readonly toward: readonly WordEdge[];
}

export interface WeightTest {
  readonly count: number;
  readonly minWeight: Weight;
  readonly maxWeight: Weight;
}

/** Which syllables a clause stresses. */
export type StressTarget =
  | { readonly kind: 'edge-positions'; readonly choices: readonly EdgePosition[] }
  | { readonly kind: 'heavies' }
  | { readonly kind: 'rhythm'; readonly period: number; readonly origin: EdgePosition | MainStressOrigin }
  | {
      readonly kind: 'feet';
      readonly feet: readonly SyllableTemplate[];
      readonly origin: { readonly edge: WordEdge } | MainStressOrigin;
    }
  | {
      readonly kind: 'flanks';
      readonly flanks: readonly { readonly side: WordEdge; readonly template: SyllableTemplate }[];
    }
  | { readonly kind: 'conditional'; readonly tests: readonly WeightTest[]; readonly position: EdgePosition };

/** Where a clause's stresses surface, relative to the main stress. */
export type SurfaceScope = 'everywhere' | 'before' | 'after' | 'nowhere';

export interface StressAddition {
  readonly kind: 'add';
  readonly target: StressTarget;
  readonly surfaceScope: SurfaceScope;
  /** The minimum weight that the clause's H matches. */
  readonly heavyThreshold: Weight;
}

export type StressOperation =
  | StressAddition
  | { readonly kind: 'remove'; readonly position: EdgePosition }
  /** Destresses a `loser` that has an adjacent stressed `winner` on its `winnerSide`. */
  | {
      readonly kind: 'clash';
      readonly winner: TemplateSlot;
      readonly loser: TemplateSlot;
      readonly winnerSide: WordEdge;
    };

export type SecondaryClause = StressOperation | { readonly kind: 'optional'; readonly clause: StressOperation };

export interface MainBranch {
  readonly lengths: LengthRange;
  readonly rule: MainRule;
}

export interface SecondaryBranch {
  readonly lengths: LengthRange;
  readonly clauses: readonly SecondaryClause[];
}

export type ShapeRestriction =
  | 'no monosyllables'
  | 'no light monosyllables'
  | 'at most one heavy'
  | 'at least one heavy'
  | 'heavies only initially'
  | 'lights only after heavies';

export interface StressCode {
  readonly main: readonly MainBranch[];
  readonly secondary: readonly SecondaryBranch[];
  /** `Not included`: the language may have secondary stress, but the code omits it. */
  readonly omitsSecondary: boolean;
  readonly restrictions: readonly ShapeRestriction[];
  /** The number of weight levels that the pattern distinguishes. */
  readonly weightLevelCount: number;
}

export const isAnyLength = ({ minLength, maxLength }: LengthRange): boolean =>
  minLength === 1 && maxLength === Infinity;

export const getOppositeEdge = (edge: WordEdge): WordEdge => (edge === 'left' ? 'right' : 'left');

/** Whether `rule` promotes one of the secondary code's stresses, and must therefore be applied after it. */
export const promotesSecondaryStress = (rule: MainRule): boolean =>
  rule.kind === 'positions' && rule.terms.some(({ needsStress }) => needsStress);
