import { LIGHT, type Weight } from '../../prosody/syllable.ts';
import { matchesSlot, addBeat, type StressMark } from './intermediate-syllable.ts';
import type { Transducer } from './transducer.ts';
import type { WordEdge, SurfaceScope, SyllableTemplate } from './syntax.ts';

/** Returns `template` in the order in which a transducer starting at `edge` reads its syllables. */
export const orientTemplate = (edge: WordEdge, template: SyllableTemplate): SyllableTemplate =>
  edge === 'left' ? template : { slots: template.slots.toReversed(), head: template.slots.length - 1 - template.head };

interface FootingState {
  /**
   * The nondeterministically predicted next weights, as many as the longest foot has. A shorter list predicts the end
   * of the word.
   */
  readonly lookahead: readonly Weight[];
  /** For each remaining syllable of the current foot, whether it is the head. */
  readonly remainingFoot: readonly boolean[];
  readonly hasSkipped: boolean;
  /** Bit n is set if some parse that has skipped no syllable ends a foot n syllables after the current position. */
  readonly exhaustiveMask: number;
}

/**
 * Builds feet from `startEdge` and adds a beat to each head. If no foot matches, it skips a syllable. If several match,
 * each produces a form, but longer feet take precedence over a monosyllabic foot. If any parse is exhaustive, only
 * exhaustive parses are accepted.
 */
export function createFootingTransducer(
  startEdge: WordEdge,
  templates: readonly SyllableTemplate[],
  heavyThreshold: Weight,
  surfaceScope: SurfaceScope,
): Transducer<FootingState> {
  const feet = templates.map((foot) => orientTemplate(startEdge, foot));
  const maxFootLength = Math.max(...feet.map(({ slots }) => slots.length));
  // Feet distinguish only two weight classes, so one weight represents each class.
  const extendLookahead = (lookahead: readonly Weight[]): Weight[][] =>
    [LIGHT, heavyThreshold].map((weight) => [...lookahead, weight]);
  const listLookaheads = (lookahead: readonly Weight[]): (readonly Weight[])[] =>
    lookahead.length === maxFootLength
      ? [lookahead]
      : [lookahead, ...extendLookahead(lookahead).flatMap(listLookaheads)];

  function findMatchingFeet(lookahead: readonly Weight[]): SyllableTemplate[] {
    const matchingFeet = feet.filter(
      ({ slots }) =>
        slots.length <= lookahead.length &&
        slots.every((slot, slotIndex) => matchesSlot(slot, lookahead[slotIndex], heavyThreshold)),
    );
    return matchingFeet.some(({ slots }) => slots.length > 1)
      ? matchingFeet.filter(({ slots }) => slots.length > 1)
      : matchingFeet;
  }

  return {
    startEdge,
    starts: listLookaheads([]).map((lookahead) => ({
      lookahead,
      remainingFoot: [],
      hasSkipped: false,
      exhaustiveMask: 1,
    })),
    getTransitions({ lookahead, remainingFoot, hasSkipped, exhaustiveMask }, { weight, mark }) {
      if (lookahead.at(0) !== (weight >= heavyThreshold ? heavyThreshold : LIGHT)) return [];
      const matchingFeet = findMatchingFeet(lookahead);
      const footEndMask =
        exhaustiveMask & 1 ? matchingFeet.reduce((mask, { slots }) => mask | (1 << slots.length), 0) : 0;
      const nextExhaustiveMask = (exhaustiveMask | footEndMask) >> 1;
      const headPatterns =
        remainingFoot.length > 0
          ? [remainingFoot]
          : matchingFeet.map(({ slots, head }) => slots.map((_, slotIndex) => slotIndex === head));
      const remainingLookahead = lookahead.slice(1);
      return (lookahead.length < maxFootLength ? [remainingLookahead] : listLookaheads(remainingLookahead)).flatMap(
        (nextLookahead) =>
          (headPatterns.length > 0 ? headPatterns : [[]]).map((headPattern): [StressMark, FootingState] => [
            headPattern[0] ? addBeat(mark, surfaceScope) : mark,
            {
              lookahead: nextLookahead,
              remainingFoot: headPattern.slice(1),
              hasSkipped: hasSkipped || headPattern.length === 0,
              exhaustiveMask: nextExhaustiveMask,
            },
          ]),
      );
    },
    isFinal: ({ lookahead, hasSkipped, exhaustiveMask }) =>
      lookahead.length === 0 && !(hasSkipped && exhaustiveMask & 1),
  };
}
