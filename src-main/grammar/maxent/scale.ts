/** The units in which a MaxEnt fit measures weights and gradients, so that its tolerances suit any data. */
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { getBaseLattice } from '../lattice/builder.ts';
import type { Lattice } from '../lattice/lattice.ts';
import { computeTotalFrequency, type Problem } from '../problem.ts';

export interface ProblemScale {
  /** For each constraint, the largest difference in violations between the edges of one node. */
  readonly violationRanges: Float64Array;
  /**
   * The order of magnitude of the least influential datum's term in the gradient of the mean loss: its proportion of the
   * total frequency, times the largest scaled difference in its tableau if that is below 1. It is exactly 1 for the
   * data that Pater & Prickett's tolerances assume: equal frequencies, and violations of ordinary size.
   */
  readonly resolution: number;
}

/** Differences in violations between these bounds are not scaled. They include those of every generated lattice. */
const [MIN_ORDINARY_RANGE, MAX_ORDINARY_RANGE] = [1 / 16, 64];

/** Among more inputs, one input's term in the gradient of the mean loss is within the paper's tolerance. */
const MAX_ORDINARY_INPUT_COUNT = 10_000;

/** Values that differ by at most this proportion are equal up to rounding error. */
const RELATIVE_TOLERANCE = 1e-12;

/** Returns 1 for an ordinary `range`, and otherwise the nearest power of 2, by which scaling is exact. */
export const getScaleFactor = (range: number): number =>
  range === 0 || (range >= MIN_ORDINARY_RANGE && range <= MAX_ORDINARY_RANGE) ? 1 : 2 ** Math.round(Math.log2(range));

/** Returns the largest difference in violations of the constraint at `constraintIndex` between the edges of `node`. */
function computeViolationRange(lattice: Lattice, node: number, constraintIndex: number): number {
  const { firstEdge, label, violations, constraintCount } = lattice;
  let minimum = Infinity;
  let maximum = -Infinity;
  for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
    const violationCount = violations[label[edge] * constraintCount + constraintIndex];
    if (violationCount < minimum) minimum = violationCount;
    if (violationCount > maximum) maximum = violationCount;
  }
  return maximum - minimum > RELATIVE_TOLERANCE * Math.abs(maximum) ? maximum - minimum : 0;
}

const getViolationRanges = memoizeByIdentity((lattice: Lattice): Float64Array => {
  const ranges = new Float64Array(lattice.constraintCount);
  for (let node = 0; node < lattice.nodeCount; node++) {
    for (let constraintIndex = 0; constraintIndex < ranges.length; constraintIndex++) {
      const range = computeViolationRange(lattice, node, constraintIndex);
      if (range > ranges[constraintIndex]) ranges[constraintIndex] = range;
    }
  }
  return ranges;
});

/** Returns the largest scaled difference between the edges of `root`, or 1 if it is larger than 1 or there is none. */
function computeContrast(lattice: Lattice, root: number, scaleFactors: Float64Array): number {
  let contrast = 0;
  for (let constraintIndex = 0; constraintIndex < scaleFactors.length && contrast < 1; constraintIndex++)
    contrast = Math.max(
      contrast,
      computeViolationRange(lattice, root, constraintIndex) / scaleFactors[constraintIndex],
    );
  return Math.min(1, contrast) || 1;
}

export const getProblemScale = memoizeByIdentity(({ lattice, inputs }: Problem): ProblemScale => {
  const violationRanges = getViolationRanges(getBaseLattice(lattice));
  const scaleFactors = violationRanges.map(getScaleFactor);
  const observedInputs = inputs.filter(({ observed }) => observed.length > 0);
  const inputFrequencies = observedInputs.map(computeTotalFrequency);
  const meanFrequency = sumValues(inputFrequencies) / observedInputs.length;
  let isOrdinary = observedInputs.length <= MAX_ORDINARY_INPUT_COUNT && scaleFactors.every((factor) => factor === 1);
  let minInfluence = Infinity;
  for (const { root, observed } of observedInputs) {
    const contrast = computeContrast(lattice, root, scaleFactors);
    isOrdinary &&= contrast >= MIN_ORDINARY_RANGE;
    for (const { frequency } of observed) {
      // In free variation, the forms divide their input's frequency equally.
      isOrdinary &&= Math.abs((frequency * observed.length) / meanFrequency - 1) <= Math.sqrt(RELATIVE_TOLERANCE);
      minInfluence = Math.min(minInfluence, frequency * contrast);
    }
  }
  return {
    violationRanges,
    resolution: isOrdinary ? 1 : Math.min(1 / 2, minInfluence / sumValues(inputFrequencies)),
  };
});
