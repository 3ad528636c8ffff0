/**
 * Removes likely slips from a sample before learning. A share cannot expose a slip on a shape that was heard once, and a
 * count of whole words would remove most long words, so a rare word is judged by the counts of its factors.
 */
import type { Word } from '../../automata/acceptor.ts';
import { createInputLookup } from '../../automata/path-counts.ts';
import type { WordSample } from '../../languages/sample.ts';
import { sumValues } from '../../numerics/vectors.ts';

/** The number of symbols in a counted factor, each word edge being one. */
export const COUNTED_FACTOR_WIDTH = 4;

/** A share is a quotient of sums of frequencies, which may be fractional. */
const RELATIVE_TOLERANCE = 1e-12;

export interface FrequencyThreshold {
  /** A word is ignored if it has less than this share of the tokens of its shape. */
  readonly minShare?: number;
  /** Of the remaining words, one is ignored if it has a factor that occurs in fewer than this many of their tokens. */
  readonly minCount?: number;
}

export interface CountedWord {
  readonly word: Word;
  readonly count: number;
}

const sumCounts = (words: readonly CountedWord[]): number => sumValues(words.map(({ count }) => count));

const isBelow = (count: number, minCount: number): boolean => count < minCount * (1 - RELATIVE_TOLERANCE);

function findMinorityWords(
  words: readonly CountedWord[],
  minShare: number,
  inputBySymbol: WordSample['inputBySymbol'],
): CountedWord[] {
  const getInputSymbol = inputBySymbol ? createInputLookup(inputBySymbol) : () => '';
  const wordsByShape = Map.groupBy(words, ({ word }) => JSON.stringify(word.map(getInputSymbol)));
  return [...wordsByShape.values()].flatMap((shapeWords) => {
    const minCount = minShare * sumCounts(shapeWords);
    return shapeWords.filter(({ count }) => isBelow(count, minCount));
  });
}

/** Lists a key for each distinct factor of `word`. A word that is narrower than a factor, with its edges, is one factor. */
function listFactorKeys(word: Word): string[] {
  const symbols = ['[', ...word.map((symbol) => JSON.stringify(symbol)), ']'];
  const keys = Array.from({ length: Math.max(1, symbols.length - COUNTED_FACTOR_WIDTH + 1) }, (_, start) =>
    symbols.slice(start, start + COUNTED_FACTOR_WIDTH).join(''),
  );
  return [...new Set(keys)];
}

function findWordsWithRareFactors(words: readonly CountedWord[], minCount: number): CountedWord[] {
  const countByFactor = new Map<string, number>();
  for (const { word, count } of words)
    for (const key of listFactorKeys(word)) countByFactor.set(key, (countByFactor.get(key) ?? 0) + count);
  return words.filter(({ word }) => listFactorKeys(word).some((key) => isBelow(countByFactor.get(key) ?? 0, minCount)));
}

export interface TrainingWords {
  readonly retained: readonly Word[];
  /** The distinct words below the threshold, the most frequent first. */
  readonly ignored: readonly CountedWord[];
}

/** Applies `threshold` to the words of `sample` that have at most `maxLength` symbols. */
export function selectTrainingWords(
  { words, counts, inputBySymbol }: WordSample,
  maxLength: number,
  { minShare = 0, minCount = 0 }: FrequencyThreshold = {},
): TrainingWords {
  if (minShare === 0 && minCount === 0)
    return { retained: words.filter(({ length }) => length <= maxLength), ignored: [] };
  const heardWords = words
    .map((word, index) => ({ word, count: counts?.[index] ?? 1 }))
    .filter(({ word }) => word.length <= maxLength);
  const distinctWords = Array.from(
    Map.groupBy(heardWords, ({ word }) => JSON.stringify(word)).values(),
    (duplicates) => ({ word: duplicates[0].word, count: sumCounts(duplicates) }),
  );
  const ignoredWords = new Set(findMinorityWords(distinctWords, minShare, inputBySymbol));
  const listRemainingWords = (): CountedWord[] => distinctWords.filter((entry) => !ignoredWords.has(entry));
  if (minCount > 0)
    for (const entry of findWordsWithRareFactors(listRemainingWords(), minCount)) ignoredWords.add(entry);
  return {
    retained: listRemainingWords().map(({ word }) => word),
    ignored: [...ignoredWords].sort((first, second) => second.count - first.count),
  };
}

/** What a threshold removed from the sample of a run. */
export interface ThresholdSummary extends FrequencyThreshold {
  readonly ignoredWordCount: number;
  readonly ignoredTokenCount: number;
  /** The most frequent ignored words. */
  readonly ignoredWords: readonly Word[];
}

const MAX_STORED_WORD_COUNT = 5;

export const summarizeThreshold = (threshold: FrequencyThreshold, { ignored }: TrainingWords): ThresholdSummary => ({
  ...threshold,
  ignoredWordCount: ignored.length,
  ignoredTokenCount: sumCounts(ignored),
  ignoredWords: ignored.slice(0, MAX_STORED_WORD_COUNT).map(({ word }) => word),
});
