import type { Acceptor } from '../../automata/acceptor.ts';
import { HEAVY, formatSyllable } from '../../prosody/syllable.ts';
import type { Transducer } from './transducer.ts';
import type { LengthRange, ShapeRestriction } from './syntax.ts';

/** Builds the acceptor of all non-empty unstressed words on the first `weightLevelCount` weights. */
export const buildUnstressedAcceptor = (weightLevelCount: number): Acceptor => ({
  size: 2,
  starts: [0],
  finals: [1],
  transitions: [0, 1].flatMap((from) =>
    Array.from({ length: weightLevelCount }, (_, weight) => ({
      from,
      symbol: formatSyllable({ weight, stress: 'unstressed' }),
      to: 1,
    })),
  ),
});

/**
 * Creates an identity transducer that accepts a shape if `updateCount` never returns null and the last count satisfies
 * `isFinal`.
 */
const createCountingFilter = (
  updateCount: (count: number, isHeavy: boolean) => number | null,
  isFinal?: (count: number) => boolean,
): Transducer<number> => ({
  startEdge: 'left',
  starts: [0],
  getTransitions(count, { weight, mark }) {
    const nextCount = updateCount(count, weight >= HEAVY);
    return nextCount === null ? [] : [[mark, nextCount]];
  },
  isFinal,
});

export const createLengthFilter = ({ minLength, maxLength }: LengthRange): Transducer<number> =>
  createCountingFilter(
    (length) => (length === maxLength ? null : maxLength === Infinity ? Math.min(length + 1, minLength) : length + 1),
    (length) => length >= minLength,
  );

export function createRestrictionFilter(restriction: ShapeRestriction): Transducer<number> {
  switch (restriction) {
    case 'no monosyllables':
      return createLengthFilter({ minLength: 2, maxLength: Infinity });
    case 'no light monosyllables':
      return createCountingFilter(
        (moraCount, isHeavy) => Math.min(2, moraCount + (isHeavy ? 2 : 1)),
        (moraCount) => moraCount === 2,
      );
    case 'at most one heavy':
      return createCountingFilter((heavyCount, isHeavy) => (!isHeavy ? heavyCount : heavyCount === 0 ? 1 : null));
    case 'at least one heavy':
      return createCountingFilter(
        (heavyCount, isHeavy) => (isHeavy ? 1 : heavyCount),
        (heavyCount) => heavyCount > 0,
      );
    case 'heavies only initially':
      return createCountingFilter((readCount, isHeavy) => (isHeavy && readCount > 0 ? null : 1));
    case 'lights only after heavies':
      return createCountingFilter((allowedLightCount, isHeavy) => (isHeavy ? 1 : allowedLightCount > 0 ? 0 : null));
  }
}
