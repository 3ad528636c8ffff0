import type { Random } from './random.ts';
import { sumValues } from './vectors.ts';

/** Samples indices in proportion to their weights, in constant time, by Walker's alias method. */
export class AliasSampler {
  /** Bucket i yields i with probability `probabilities[i]`, and `aliases[i]` otherwise. */
  readonly #probabilities: Float64Array;
  readonly #aliases: Int32Array;

  constructor(weights: readonly number[]) {
    const total = sumValues(weights);
    const probabilities = Float64Array.from(weights, (weight) => (weight / total) * weights.length);
    const aliases = Int32Array.from(weights.keys());
    const { underfull: underfullIndices = [], overfull: overfullIndices = [] } = Object.groupBy(
      weights.keys(),
      (index) => (probabilities[index] < 1 ? 'underfull' : 'overfull'),
    );
    for (const bucketIndex of underfullIndices) {
      const aliasIndex = overfullIndices.pop() ?? bucketIndex;
      aliases[bucketIndex] = aliasIndex;
      if (aliasIndex === bucketIndex) continue;
      probabilities[aliasIndex] -= 1 - probabilities[bucketIndex];
      (probabilities[aliasIndex] < 1 ? underfullIndices : overfullIndices).push(aliasIndex);
    }
    this.#probabilities = probabilities;
    this.#aliases = aliases;
  }

  sampleIndex(random: Random): number {
    const scaledSample = random.sampleUniform() * this.#probabilities.length;
    const bucketIndex = scaledSample | 0;
    return scaledSample - bucketIndex < this.#probabilities[bucketIndex] ? bucketIndex : this.#aliases[bucketIndex];
  }
}
