import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { skipN } from 'pure-rand/utils/skipN';
import { sampleGaussians } from './ziggurat.ts';

/**
 * The generator's first outputs are correlated with its seed, and runs have consecutive seeds, so they are discarded.
 */
const DISCARDED_OUTPUT_COUNT = 16;

/** A deterministic pseudorandom number generator with a 32-bit seed. */
export class Random {
  readonly #generator: RandomGenerator;

  constructor(seed: number) {
    this.#generator = xoroshiro128plus(seed);
    skipN(this.#generator, DISCARDED_OUTPUT_COUNT);
  }

  /** Returns a uniform sample from [0, 1). */
  sampleUniform(): number {
    return uniformFloat64(this.#generator);
  }

  /** Returns an integer from 0 to `count` − 1. The probabilities are equal to within 2⁻³². */
  sampleInteger(count: number): number {
    return ((this.#generator.next() >>> 0) * 2 ** -32 * count) | 0;
  }

  /** Sets `sample[i]` to `means[i]` plus independent Gaussian noise with `standardDeviation`. */
  addGaussianNoise(means: Float64Array, standardDeviation: number, sample: Float64Array): void {
    sampleGaussians(this.#generator, means, standardDeviation, sample);
  }
}
