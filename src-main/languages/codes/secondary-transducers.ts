// One transducer for each kind of secondary clause except feet.
import { HEAVY, type Weight } from '../../prosody/syllable.ts';
import { matchesSlot, addBeat, removeBeat, type StressMark } from './intermediate-syllable.ts';
import type { Transducer } from './transducer.ts';
import type { WordEdge, SurfaceScope, EdgePosition, TemplateSlot } from './syntax.ts';

/**
 * Applies `updateMark` at one position. The state is the number of syllables remaining to that position, or 0 after it.
 */
export const createPositionTransducer = (
  { edge, count }: EdgePosition,
  updateMark: (mark: StressMark) => StressMark,
): Transducer<number> => ({
  startEdge: edge,
  starts: [count],
  getTransitions: (remainingCount, { mark }) => [
    [remainingCount === 1 ? updateMark(mark) : mark, Math.max(0, remainingCount - 1)],
  ],
});

/** Adds a beat at `firstPosition` and on every `period`th syllable after it. The state counts down to the next beat. */
export const createRhythmTransducer = (
  startEdge: WordEdge,
  firstPosition: number,
  period: number,
  surfaceScope: SurfaceScope,
): Transducer<number> => ({
  startEdge,
  starts: [firstPosition],
  getTransitions: (remainingCount, { mark }) => [
    remainingCount === 1 ? [addBeat(mark, surfaceScope), period] : [mark, remainingCount - 1],
  ],
});

export const createHeavyStressTransducer = (heavyThreshold: Weight, surfaceScope: SurfaceScope): Transducer<0> => ({
  startEdge: 'left',
  starts: [0],
  getTransitions: (_, { weight, mark }) => [[weight >= heavyThreshold ? addBeat(mark, surfaceScope) : mark, 0]],
});

export interface EdgeWeightCondition {
  /** The number of syllables from the edge that the condition tests. */
  readonly syllableCount: number;
  readonly isWeightAllowed: (count: number, weight: Weight) => boolean;
  /** The minimum word length that can satisfy the condition. */
  readonly minLength: number;
}

/**
 * Adds a beat at a position if the syllables at that edge satisfy a condition. `isPredicted` is a nondeterministic
 * prediction of the result, verified in the final state.
 */
export const createConditionalTransducer = (
  { syllableCount, isWeightAllowed, minLength }: EdgeWeightCondition,
  { edge, count }: EdgePosition,
  surfaceScope: SurfaceScope,
): Transducer<{ readonly isPredicted: boolean; readonly isSatisfied: boolean; readonly readCount: number }> => ({
  startEdge: edge,
  starts: [true, false].map((isPredicted) => ({ isPredicted, isSatisfied: true, readCount: 0 })),
  getTransitions: ({ isPredicted, isSatisfied, readCount }, { weight, mark }) => [
    [
      isPredicted && readCount + 1 === count ? addBeat(mark, surfaceScope) : mark,
      {
        isPredicted,
        isSatisfied: isSatisfied && (readCount >= syllableCount || isWeightAllowed(readCount + 1, weight)),
        readCount: Math.min(readCount + 1, Math.max(syllableCount, count)),
      },
    ],
  ],
  isFinal: ({ isPredicted, isSatisfied, readCount }) => isPredicted === (isSatisfied && readCount >= minLength),
});

/** The state is whether the previous syllable matched `winner` and remained stressed. */
export const createClashRemovalTransducer = (
  winner: TemplateSlot,
  loser: TemplateSlot,
  winnerSide: WordEdge,
): Transducer<boolean> => ({
  startEdge: winnerSide,
  starts: [false],
  getTransitions(followsWinner, { weight, mark }) {
    const outputMark = followsWinner && matchesSlot(loser, weight, HEAVY) ? removeBeat(mark) : mark;
    return [[outputMark, outputMark !== 'unstressed' && matchesSlot(winner, weight, HEAVY)]];
  },
});

/**
 * Retains the beats whose surface scope includes their side of the main stress. A word without main stress has neither
 * side.
 */
export const RESOLVE_SECONDARY_STRESS: Transducer<'before' | 'after' | 'stressless'> = {
  startEdge: 'left',
  starts: ['before', 'stressless'],
  getTransitions(side, { mark }) {
    if (mark === 'primary') return side === 'before' ? [[mark, 'after']] : [];
    return [[mark === 'everywhere' || mark === side ? 'everywhere' : 'unstressed', side]];
  },
  isFinal: (side) => side !== 'before',
};
