import { parseAcceptorSpec } from '../../automata/brute-force.ts';

/** Primary stress first, and secondary stress on the other odd syllables unless they are last. */
export const PINTUPI = parseAcceptorSpec('0 L1 1, 1 L 2, 2 L 3, 2 L2 4, 4 L 2', [1, 2, 3]);
export const QUATERNARY = parseAcceptorSpec('0 L1 1, 1 L 2, 2 L 3, 3 L 4, 4 L2 1', [1, 2, 3, 4]);
/** The third syllable from the end, or the first in a shorter word. */
export const ANTEPENULT = parseAcceptorSpec('0 L1 1, 1 L 2, 2 L 3, 0 L 4, 4 L 4, 4 L1 5, 5 L 6, 6 L 3', [1, 2, 3]);
/** Kwakwala: the leftmost heavy syllable, or else the last. */
export const LEFTMOST_HEAVY = parseAcceptorSpec('0 L 0, 0 H1 1, 1 L 1, 1 H 1, 0 L1 2', [1, 2]);
