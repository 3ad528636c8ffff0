/** Transformations of the syllable alphabet of a pattern's acceptor. */
import { relabelAcceptor, type Acceptor } from '../automata/acceptor.ts';
import { subtractAcceptors } from '../automata/equivalence.ts';
import { listAllSyllables, findSyllable, WEIGHT_LETTERS, formatSyllable, type Syllable } from '../prosody/syllable.ts';

const SYLLABLES = listAllSyllables(WEIGHT_LETTERS.length);

/** Replaces each syllable with every syllable for which `isSubstitute` is true. */
const substituteSyllables = (
  acceptor: Acceptor,
  isSubstitute: (original: Syllable, replacement: Syllable) => boolean,
): Acceptor =>
  relabelAcceptor(acceptor, (symbol) => {
    const original = findSyllable(symbol);
    return original ? SYLLABLES.filter((replacement) => isSubstitute(original, replacement)).map(formatSyllable) : [];
  });

/**
 * Converts an acceptor from `sourceLevelCount` to `targetLevelCount` weight levels. Additional weights behave like the
 * heaviest source weight.
 */
export const convertWeightLevels = (acceptor: Acceptor, sourceLevelCount: number, targetLevelCount: number): Acceptor =>
  substituteSyllables(
    acceptor,
    (original, { weight, stress }) =>
      stress === original.stress &&
      weight < targetLevelCount &&
      Math.min(weight, sourceLevelCount - 1) === original.weight,
  );

/** Returns an acceptor of every stress assignment to the shapes that `acceptor` accepts. */
export const allowAnyStress = (acceptor: Acceptor): Acceptor =>
  substituteSyllables(acceptor, (original, { weight }) => weight === original.weight);

export const removeSecondaryStress = (acceptor: Acceptor): Acceptor =>
  substituteSyllables(
    acceptor,
    (original, { weight, stress }) =>
      weight === original.weight && stress === (original.stress === 'secondary' ? 'unstressed' : original.stress),
  );

const MONOSYLLABLES: Acceptor = {
  size: 2,
  starts: [0],
  finals: [1],
  transitions: SYLLABLES.map((syllable) => ({ from: 0, symbol: formatSyllable(syllable), to: 1 })),
};

export const removeMonosyllables = (acceptor: Acceptor): Acceptor => subtractAcceptors(acceptor, MONOSYLLABLES);
