import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { END_NODE, type Lattice } from './lattice.ts';
import { RankingSorter } from './ranking-sorter.ts';

/**
 * Returns, for each constraint, 1 plus the range of its violation sums over all paths to END_NODE, or Infinity if its
 * violations are not integers.
 */
const computeRadices = memoizeByIdentity(
  ({ constraintCount, nodeCount, firstEdge, target, label, violations }: Lattice) => {
    const minViolations = new Float64Array(nodeCount);
    const maxViolations = new Float64Array(nodeCount);
    return Float64Array.from({ length: constraintCount }, (_, constraintIndex) => {
      let [overallMin, overallMax] = [0, 0];
      for (let node = END_NODE + 1; node < nodeCount; node++) {
        minViolations[node] = Infinity;
        maxViolations[node] = -Infinity;
        for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
          const count = violations[label[edge] * constraintCount + constraintIndex];
          if (!Number.isInteger(count)) return Infinity;
          minViolations[node] = Math.min(minViolations[node], count + minViolations[target[edge]]);
          maxViolations[node] = Math.max(maxViolations[node], count + maxViolations[target[edge]]);
        }
        overallMin = Math.min(overallMin, minViolations[node]);
        overallMax = Math.max(overallMax, maxViolations[node]);
      }
      return overallMax - overallMin + 1;
    });
  },
);

/**
 * A ranking encoded as mixed-radix weights. A candidate's violations are the digits of one number, with the
 * highest-ranked constraint most significant, so the smallest number wins. A double holds 53 bits exactly, so a long
 * ranking is split into tiers of as many digits as fit. Each tier breaks the ties left by the higher tiers.
 */
export class MixedRadixRanking {
  /** The weights of each tier, from the lowest up. Only the first `tierCount` are in use. */
  readonly tiers: Float64Array[];
  tierCount = 1;
  readonly #radices: Float64Array;
  readonly #sorter: RankingSorter;

  constructor(lattice: Lattice) {
    this.#radices = computeRadices(lattice);
    this.#sorter = new RankingSorter(lattice.constraintCount);
    this.tiers = Array.from(this.#radices, () => new Float64Array(lattice.constraintCount));
  }

  /** Ranks the constraints by descending `values`. Ties are broken by constraint index. */
  rankByValues(values: Float64Array): void {
    const ranking = this.#sorter.rankByValues(values);
    const radices = this.#radices;
    const constraintCount = ranking.length;
    if (this.tierCount > 1)
      for (let tierIndex = 0; tierIndex < this.tierCount; tierIndex++) this.tiers[tierIndex].fill(0);
    let tierIndex = 0;
    let weights = this.tiers[0];
    let positionalWeight = 1;
    for (let rank = constraintCount - 1; rank >= 0; rank--) {
      const constraintIndex = ranking[rank];
      if (positionalWeight * radices[constraintIndex] > Number.MAX_SAFE_INTEGER && positionalWeight > 1) {
        weights = this.tiers[++tierIndex];
        positionalWeight = 1;
      }
      weights[constraintIndex] = positionalWeight;
      positionalWeight *= radices[constraintIndex];
    }
    this.tierCount = tierIndex + 1;
  }
}
