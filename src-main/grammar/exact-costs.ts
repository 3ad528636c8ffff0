/**
 * A grammar's costs as exact integers. Each is `limbCount` doubles, most significant first, and equals
 * Σ limb[i] · LIMB_BASE^(limbCount − 1 − i). A limb has 21 spare bits, so costs are added limb by limb, without carries.
 */
import type { Grammar } from './grammar.ts';
import { TIE_TOLERANCE } from './lattice/optimal-paths.ts';
import type { SyllableLayers } from './syllable-layers.ts';

const LIMB_BIT_COUNT = 32;
const LIMB_BASE = 2 ** LIMB_BIT_COUNT;

/** Weights are multiplied by this factor and rounded to integers, so that cost differences compare exactly. */
const FIXED_POINT_SCALE = 1e12;

/**
 * The evaluator's tie tolerance is relative to two total harmonies, which are unknown here, so the largest weight is
 * used as their scale. The scale is capped at this value, because winners seldom violate a constraint with a very large
 * weight.
 */
const MAX_TOLERANCE_SCALE = 1_000;

export interface ExactCosts {
  readonly limbCount: number;
  /** The cost of each of `violationRows`. */
  readonly labelCosts: Float64Array;
  /** Costs that differ by at most this value are tied. */
  readonly tieTolerance: number;
}

const convertToFixedPoint = (value: number): number => Math.round(FIXED_POINT_SCALE * value);

/** A ranking becomes mixed-radix weights, in which each constraint outweighs all the lower ones together. */
function computeIntegerWeights(grammar: Grammar, maxViolationCounts: readonly number[]): bigint[] {
  if (grammar.model !== 'ot') return grammar.weights.map((weight) => BigInt(convertToFixedPoint(weight)));
  const weights = maxViolationCounts.map(() => 0n);
  let weight = 1n;
  for (const constraintIndex of grammar.ranking.toReversed()) {
    weights[constraintIndex] = weight;
    weight *= BigInt(maxViolationCounts[constraintIndex] + 1);
  }
  return weights;
}

function computeTieTolerance(grammar: Grammar): number {
  if (grammar.model === 'ot') return 0;
  const maxWeight = Math.max(1, ...grammar.weights.map(Math.abs));
  return convertToFixedPoint(TIE_TOLERANCE * Math.min(maxWeight, MAX_TOLERANCE_SCALE));
}

export function computeExactCosts({ violationRows, maxViolationCounts }: SyllableLayers, grammar: Grammar): ExactCosts {
  const weights = computeIntegerWeights(grammar, maxViolationCounts);
  const magnitudeBits = weights.reduce((bits, weight) => bits | (weight < 0n ? -weight : weight), 0n);
  const limbCount = Math.ceil(magnitudeBits.toString(2).length / LIMB_BIT_COUNT);
  const labelCosts = new Float64Array(violationRows.length * limbCount);
  for (let limbIndex = 0; limbIndex < limbCount; limbIndex++) {
    const divisor = 1n << BigInt(LIMB_BIT_COUNT * (limbCount - 1 - limbIndex));
    const limbs = Float64Array.from(weights, (weight) => Number((weight / divisor) % BigInt(LIMB_BASE)));
    for (let label = 0; label < violationRows.length; label++) {
      const row = violationRows[label];
      let sum = 0;
      for (let index = 0; index < row.length; index++) sum += row[index] * limbs[index];
      labelCosts[label * limbCount + limbIndex] = sum;
    }
  }
  return { limbCount, labelCosts, tieTolerance: computeTieTolerance(grammar) };
}

/** Returns cost `a` minus cost `b` of `costs`. The result is exact below 2⁵³, and always has the correct sign. */
export function subtractCosts(costs: Float64Array, a: number, b: number, limbCount: number): number {
  let difference = 0;
  for (let index = 0; index < limbCount; index++)
    difference = difference * LIMB_BASE + (costs[a * limbCount + index] - costs[b * limbCount + index]);
  return difference;
}

/** Propagates the carries in each of `costs`, so that equal costs have equal limbs. */
export function normalizeCosts(costs: Float64Array, limbCount: number): void {
  for (let offset = 0; offset < costs.length; offset += limbCount) {
    for (let index = offset + limbCount - 1; index > offset; index--) {
      const carry = Math.floor(costs[index] / LIMB_BASE);
      costs[index] -= carry * LIMB_BASE;
      costs[index - 1] += carry;
    }
  }
}
