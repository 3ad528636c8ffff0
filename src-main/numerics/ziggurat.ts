// Gaussian sampling by the ziggurat method (Marsaglia & Tsang 2000). Layers of equal area cover the density, and 97% of
// the samples are accepted with one 32-bit random integer and one comparison.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

const LAYER_BITS = 7;
const LAYER_COUNT = 1 << LAYER_BITS;
/** The x coordinate at which the tail starts, and the area of each layer, for 128 layers. */
const TAIL_START = 3.442619855899;
const LAYER_AREA = 9.91256303526217e-3;

const computeDensity = (x: number): number => Math.exp(-0.5 * x * x);

/** The half width of each layer, base layer first. The base layer is widened to include the area of the tail. */
const LAYER_WIDTHS = new Float64Array(LAYER_COUNT + 1);
LAYER_WIDTHS.set([LAYER_AREA / computeDensity(TAIL_START), TAIL_START]);
for (let layerIndex = 2; layerIndex < LAYER_COUNT; layerIndex++) {
  LAYER_WIDTHS[layerIndex] = Math.sqrt(
    -2 * Math.log(LAYER_AREA / LAYER_WIDTHS[layerIndex - 1] + computeDensity(LAYER_WIDTHS[layerIndex - 1])),
  );
}
const LAYER_HEIGHTS = LAYER_WIDTHS.map(computeDensity);

/** Converts the bits above a random integer's layer index to a point in (−1, 1). */
const POINT_SCALE = 2 ** (LAYER_BITS - 31);

/**
 * Sets `sample[i]` to `means[i]` plus independent Gaussian noise with `standardDeviation`. It is one loop, because a
 * call for each value would allocate its result.
 */
export function sampleGaussians(
  generator: RandomGenerator,
  means: Float64Array,
  standardDeviation: number,
  sample: Float64Array,
): void {
  const widths = LAYER_WIDTHS;
  const count = means.length | 0;
  for (let index = 0; index < count;) {
    let layerIndex = 0;
    let x = 0;
    // The common case has a loop of its own, because a call would keep V8 from hoisting the checks out of it.
    for (; index < count; index++) {
      const bits = generator.next();
      layerIndex = bits & (LAYER_COUNT - 1);
      x = ((bits >> LAYER_BITS) + 0.5) * POINT_SCALE * widths[layerIndex];
      if (Math.abs(x) >= widths[layerIndex + 1]) break;
      sample[index] = means[index] + standardDeviation * x;
    }
    if (index === count) return;
    if (layerIndex === 0) x = Math.sign(x) * sampleTail(generator);
    else if (!acceptWedgePoint(generator, layerIndex, x)) continue;
    sample[index] = means[index] + standardDeviation * x;
    index++;
  }
}

function acceptWedgePoint(generator: RandomGenerator, layerIndex: number, x: number): boolean {
  const y =
    LAYER_HEIGHTS[layerIndex] + uniformFloat64(generator) * (LAYER_HEIGHTS[layerIndex + 1] - LAYER_HEIGHTS[layerIndex]);
  return y < computeDensity(x);
}

function sampleTail(generator: RandomGenerator): number {
  while (true) {
    const tailOffset = -Math.log(1 - uniformFloat64(generator)) / TAIL_START;
    if (-2 * Math.log(1 - uniformFloat64(generator)) > tailOffset * tailOffset) return TAIL_START + tailOffset;
  }
}
