/** Reads words with acceptors that distinguish fewer syllable weights than the words have. */
import { getAlphabet, type Acceptor, type Word } from '../automata/acceptor.ts';
import { findSeparatingWords } from '../automata/equivalence.ts';
import { findPath, type AcceptorPath } from '../automata/path.ts';
import { findSyllable, formatSyllable } from '../prosody/syllable.ts';
import { convertWeightLevels } from './alphabet.ts';

/** Returns the number of weight levels in the alphabet of `acceptor`, or 0 unless every symbol is a syllable. */
export function countWeightLevels(acceptor: Acceptor): number {
  const syllables = getAlphabet(acceptor).map(findSyllable);
  return syllables.every((syllable) => syllable !== undefined)
    ? Math.max(0, ...syllables.map(({ weight }) => weight + 1))
    : 0;
}

export interface WordTrace extends AcceptorPath {
  /** The symbols that the acceptor read. */
  readonly symbols: Word;
}

/** Finds the path of `word`. As in `convertWeightLevels`, a weight above `levelCount` is read as the heaviest level. */
export function traceWord(acceptor: Acceptor, word: Word, levelCount = countWeightLevels(acceptor)): WordTrace {
  const symbols = word.map((symbol) => {
    const syllable = findSyllable(symbol);
    return syllable && levelCount > 0
      ? formatSyllable({ ...syllable, weight: Math.min(syllable.weight, levelCount - 1) })
      : symbol;
  });
  return { ...findPath(acceptor, symbols), symbols };
}

/** Converts the acceptor with fewer weight levels to the levels of the other, if both read syllables. */
function unifyWeightLevels(first: Acceptor, second: Acceptor): [Acceptor, Acceptor] {
  const [firstCount, secondCount] = [first, second].map(countWeightLevels);
  if (firstCount === secondCount || Math.min(firstCount, secondCount) === 0) return [first, second];
  return firstCount < secondCount
    ? [convertWeightLevels(first, firstCount, secondCount), second]
    : [first, convertWeightLevels(second, secondCount, firstCount)];
}

/** Like `findSeparatingWords`, but a difference in the number of weight levels alone does not separate two patterns. */
export const findSeparatingForms = (first: Acceptor, second: Acceptor): ReturnType<typeof findSeparatingWords> =>
  findSeparatingWords(...unifyWeightLevels(first, second));
