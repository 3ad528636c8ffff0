import type { Random } from '../../numerics/random.ts';
import { PairwiseGrammar } from './pairwise-grammar.ts';

/**
 * Returns a function that samples a ranking from `probabilities`, whose entry `[a][b]` is P(a ≫ b). A ranking is a
 * value for each constraint, higher for a higher rank, in a buffer that the next call overwrites.
 */
export function createRankingSampler(
  probabilities: readonly (readonly number[])[],
  random: Random,
): () => Float64Array {
  const grammar = PairwiseGrammar.fromMatrix(probabilities);
  const values = new Float64Array(probabilities.length);
  return () => {
    grammar.sampleRanking(random).forEach((constraintIndex, rank) => (values[constraintIndex] = -rank));
    return values;
  };
}
