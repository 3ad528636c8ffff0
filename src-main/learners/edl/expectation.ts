import type { Random } from '../../numerics/random.ts';
import { computeDotProduct, sumValues } from '../../numerics/vectors.ts';
import type { PairwiseGrammar } from './pairwise-grammar.ts';

/** Additive smoothing, so that a datum that no sampled ranking generates does not change any probability. */
const SMOOTHING = 1e-4;

/** The data of one update. */
export interface EdlBatch {
  readonly frequencies: readonly number[];
  /**
   * Adds to `matchCounts` 1 for each datum that `ranking` generates, or its proportion of the optimal candidates if
   * they tie.
   */
  readonly addMatches: (ranking: Int32Array, matchCounts: Float64Array) => void;
}

export interface ExpectationEstimate {
  /** For each pair, the frequency-weighted mean over the data of P(first ≫ second | datum). */
  readonly probabilities: Float64Array;
  /** The estimated probability that a sampled ranking fails to generate a datum. */
  readonly errorRate: number;
}

/**
 * The expectation step. By Bayes' rule, P(A ≫ B | datum) ∝ P(datum | A ≫ B) · P(A ≫ B), and `sampleCount` rankings
 * estimate the first factor. `onProgress` receives the proportion of the pairs that are done.
 */
export function computeExpectation(
  grammar: PairwiseGrammar,
  { frequencies, addMatches }: EdlBatch,
  sampleCount: number,
  random: Random,
  onProgress: (proportion: number) => void,
): ExpectationEstimate {
  const totalFrequency = sumValues(frequencies);
  const proportions = Float64Array.from(frequencies, (frequency) => frequency / totalFrequency);
  const matchesIfHigher = new Float64Array(frequencies.length);
  const matchesIfLower = new Float64Array(frequencies.length);
  const countMatches = (pairIndex: number, isFirstHigher: boolean, matchCounts: Float64Array): void => {
    grammar.setCondition(pairIndex, isFirstHigher);
    matchCounts.fill(0);
    for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++)
      addMatches(grammar.sampleRanking(random), matchCounts);
  };

  const totalMatches = new Float64Array(frequencies.length);
  let rankingCount = 0;
  const probabilities = grammar.probabilities.map((prior, pairIndex, { length }) => {
    if (grammar.isFixed(pairIndex)) return prior;
    onProgress(pairIndex / length);
    countMatches(pairIndex, true, matchesIfHigher);
    countMatches(pairIndex, false, matchesIfLower);
    rankingCount += sampleCount;
    let mean = 0;
    for (let datumIndex = 0; datumIndex < frequencies.length; datumIndex++) {
      const jointIfHigher = (matchesIfHigher[datumIndex] + SMOOTHING) * prior;
      const jointIfLower = (matchesIfLower[datumIndex] + SMOOTHING) * (1 - prior);
      mean += (proportions[datumIndex] * jointIfHigher) / (jointIfHigher + jointIfLower);
      totalMatches[datumIndex] += matchesIfHigher[datumIndex] * prior + matchesIfLower[datumIndex] * (1 - prior);
    }
    return Math.min(1, mean);
  });
  grammar.clearCondition();
  if (rankingCount === 0) {
    addMatches(grammar.computeMostProbableRanking(), totalMatches);
    rankingCount = 1;
  }
  const matchRate = computeDotProduct(proportions, totalMatches) / rankingCount;
  return { probabilities, errorRate: Math.max(0, 1 - matchRate) };
}
