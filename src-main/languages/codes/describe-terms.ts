// The English names of the notation's positions, weights and lengths.
import { LIGHT, type Weight } from '../../prosody/syllable.ts';
import { formatCount } from '../../text/format-text.ts';
import type { LengthRange, EdgePosition } from './syntax.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];
const RIGHT_EDGE_POSITION_NAMES = ['the last syllable', 'the penult', 'the antepenult'];
const WEIGHT_NAMES = ['light', 'heavy', 'superheavy', 'of weight T', 'of weight U'];

export const formatOrdinalWord = (count: number): string => ORDINALS[count - 1];

export const describeEdgePosition = ({ edge, count }: EdgePosition): string =>
  edge === 'left'
    ? `the ${formatOrdinalWord(count)} syllable`
    : (RIGHT_EDGE_POSITION_NAMES.at(count - 1) ?? `the ${formatOrdinalWord(count)} syllable from the end`);

/** Returns the phrase after "is": "heavy", or "heavy or heavier" if the pattern has weights above `minWeight`. */
export const describeWeight = (minWeight: Weight, weightLevelCount: number): string =>
  WEIGHT_NAMES[minWeight] + (minWeight > LIGHT && minWeight < weightLevelCount - 1 ? ' or heavier' : '');

export function describeLengthRange({ minLength, maxLength }: LengthRange): string {
  if (maxLength === 1) return 'monosyllables';
  if (maxLength === Infinity) return `words of ${minLength} or more syllables`;
  if (minLength === maxLength) return `words of ${formatCount(minLength, 'syllable')}`;
  return minLength === 1 ? `words of up to ${maxLength} syllables` : `words of ${minLength} to ${maxLength} syllables`;
}
