/** Finds the shortest shape that two languages both define and stress differently. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { subtractAcceptors } from '../../automata/equivalence.ts';
import { intersectAcceptors } from '../../automata/intersect.ts';
import { listShortestWords } from '../../automata/words.ts';
import { MAX_SYLLABLE_COUNT } from '../../grammar/word-candidates.ts';
import { allowAnyStress } from '../../languages/alphabet.ts';
import { MIN_VERIFIED_LENGTH } from '../../languages/grammar-acceptor.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { LIGHT } from '../../prosody/syllable.ts';
import { parseShape, formatShape, type Shape } from '../../prosody/word.ts';
import type { InfiniteLanguage } from './infinite-language.ts';

/** A shape, and its forms in each of the two languages. */
export interface StressDifference {
  readonly shape: string;
  readonly first: readonly string[];
  readonly second: readonly string[];
}

export interface Disagreement {
  /** A shortest shape that they stress differently, if one was found. */
  readonly difference: StressDifference | null;
  /** The languages agree on every shape of up to this many syllables. Null if they agree on all shapes. */
  readonly agreeTo: number | null;
}

/**
 * The number of shortest differing words examined. The one with the least total weight is reported, for readability.
 */
const MAX_EXAMINED_WORD_COUNT = 64;

const createLightShape = (length: number): Shape => Array<number>(length).fill(LIGHT);

/** Returns the shortest shapes on which two reversed acceptors differ, by ascending length and then total weight. */
function findDifferingShapes(first: Acceptor, second: Acceptor): Shape[] {
  const findExclusiveWords = (acceptor: Acceptor, otherAcceptor: Acceptor): Acceptor =>
    intersectAcceptors(subtractAcceptors(acceptor, otherAcceptor), allowAnyStress(otherAcceptor));
  return [findExclusiveWords(first, second), findExclusiveWords(second, first)]
    .flatMap((words) => listShortestWords(words, MAX_EXAMINED_WORD_COUNT))
    .map((word) => parseShape(word.toReversed().join(' ')))
    .sort((a, b) => a.length - b.length || sumValues(a) - sumValues(b));
}

/**
 * Two acceptors are compared on all words. A grammar is compared on every word of up to `maxLength` syllables, or up to
 * the longest length that can be computed, and then on all-light words: up to `maxLength` if it is given, and otherwise
 * up to the maximum word length. Words of up to `knownAgreedLength` syllables are skipped.
 */
export function findDisagreement(
  firstLanguage: InfiniteLanguage,
  secondLanguage: InfiniteLanguage,
  maxLength?: number,
  knownAgreedLength = 0,
): Disagreement {
  const compareOnShape = (shape: Shape): StressDifference | undefined => {
    const [first, second] = [firstLanguage.getForms(shape), secondLanguage.getForms(shape)];
    const hasDifference = first.length > 0 && second.length > 0 && first.join() !== second.join();
    return hasDifference ? { shape: formatShape(shape), first, second } : undefined;
  };
  const findFirstDifference = (shapes: Iterable<Shape>): StressDifference | null =>
    Iterator.from(shapes).map(compareOnShape).find(Boolean) ?? null;
  const weightLevelCount = Math.max(firstLanguage.weightLevelCount, secondLanguage.weightLevelCount);

  let agreedLength = knownAgreedLength;
  for (; agreedLength < (maxLength ?? MIN_VERIFIED_LENGTH); agreedLength++) {
    const [first, second] = [firstLanguage, secondLanguage].map((language) =>
      language.buildReversedAcceptor(agreedLength + 1, weightLevelCount),
    );
    if (!first || !second) break;
    const differingShapes = findDifferingShapes(first, second);
    if (differingShapes.length > 0) {
      const { length } = differingShapes[0];
      const firstDifference = findFirstDifference([createLightShape(length), ...differingShapes]);
      if (firstDifference) return { difference: firstDifference, agreeTo: length - 1 };
      // Two harmonies are so close that only one of the two methods treats them as tied. This length is left
      // undetermined.
      break;
    }
    if (firstLanguage.hasCompleteAcceptor && secondLanguage.hasCompleteAcceptor)
      return { difference: null, agreeTo: null };
  }
  // Forms are enumerated only where the acceptors differ, since a long word can have millions of tied forms.
  const isPossibleDifference = ({ length }: Shape): boolean => {
    const [first, second] = [firstLanguage, secondLanguage].map((language) =>
      language.buildReversedAcceptor(length, 1),
    );
    return !first || !second || findDifferingShapes(first, second).length > 0;
  };
  const longerShapes = Array.from({ length: (maxLength ?? MAX_SYLLABLE_COUNT) - agreedLength }, (_, index) =>
    createLightShape(agreedLength + 1 + index),
  );
  return { difference: findFirstDifference(longerShapes.values().filter(isPossibleDifference)), agreeTo: agreedLength };
}
