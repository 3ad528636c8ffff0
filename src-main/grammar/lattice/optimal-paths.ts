import { toDoubleArray } from '../../numerics/packed-arrays.ts';
import { countPaths, END_NODE, countLabels, type Lattice } from './lattice.ts';

/** Two harmonies are tied if they differ by at most this value times the larger of their magnitudes and 1. */
export const TIE_TOLERANCE = 1e-9;

export const areCostsTied = (a: number, b: number): boolean =>
  Math.abs(a - b) <= TIE_TOLERANCE * Math.max(1, Math.abs(a), Math.abs(b));

/** The optimal candidates under every node of a lattice, for one grammar. */
export interface OptimalPaths {
  /**
   * 1 for each edge that begins an optimal candidate of its node. The optimal candidates are the paths of such edges.
   */
  readonly isOptimalEdge: Uint8Array;
  /** For each node, the number of optimal candidates. */
  readonly optimalCounts: Float64Array;
  /** Returns whether the optimal candidates under nodes `a` and `b` are tied. */
  readonly areTied: (a: number, b: number) => boolean;
}

/** Returns each label's weighted sum of violations, which is its negated harmony. */
export function computeLabelCosts(lattice: Lattice, weights: ArrayLike<number>): Float64Array {
  const { constraintCount, violations } = lattice;
  const costs = new Float64Array(countLabels(lattice));
  // A copy, so that the loop reads one kind of array whatever the caller passes.
  const weightValues = toDoubleArray(weights);
  for (let label = 0, offset = 0; label < costs.length; label++) {
    let cost = 0;
    for (let constraintIndex = 0; constraintIndex < constraintCount; constraintIndex++)
      cost += weightValues[constraintIndex] * violations[offset++];
    costs[label] = cost;
  }
  return costs;
}

/** Harmonic Grammar: minCost(node) = min over its edges of cost(edge) + minCost(target). */
export function computeHgOptimalPaths(lattice: Lattice, weights: ArrayLike<number>): OptimalPaths {
  const { nodeCount, firstEdge, target, label } = lattice;
  const costs = computeLabelCosts(lattice, weights);
  const minCosts = new Float64Array(nodeCount);
  const isOptimalEdge = new Uint8Array(target.length);
  const optimalCounts = new Float64Array(nodeCount);
  optimalCounts[END_NODE] = 1;
  for (let node = END_NODE + 1; node < nodeCount; node++) {
    const endEdge = firstEdge[node + 1];
    let bestEdge = firstEdge[node];
    let minCost = Infinity;
    let secondCost = Infinity;
    for (let edge = bestEdge; edge < endEdge; edge++) {
      const cost = costs[label[edge]] + minCosts[target[edge]];
      if (cost < minCost) {
        secondCost = minCost;
        minCost = cost;
        bestEdge = edge;
      } else if (cost < secondCost) secondCost = cost;
    }
    minCosts[node] = minCost;
    // Without a tie, only the best edge needs the second pass.
    const hasTie = areCostsTied(secondCost, minCost);
    for (let edge = hasTie ? firstEdge[node] : bestEdge; edge < endEdge && (hasTie || edge === bestEdge); edge++) {
      if (!areCostsTied(costs[label[edge]] + minCosts[target[edge]], minCost)) continue;
      isOptimalEdge[edge] = 1;
      optimalCounts[node] += optimalCounts[target[edge]];
    }
  }
  return {
    isOptimalEdge,
    optimalCounts,
    areTied: (a, b) => areCostsTied(minCosts[a], minCosts[b]),
  };
}

/**
 * Optimality Theory: each constraint, from the highest ranked, eliminates the edges with more violations than the
 * minimum among the remaining edges. `ranking` holds constraint indices.
 */
export function computeOtOptimalPaths(lattice: Lattice, ranking: readonly number[]): OptimalPaths {
  const { constraintCount, nodeCount, firstEdge, target, label, violations } = lattice;
  const isOptimalEdge = new Uint8Array(target.length).fill(1);
  const minCosts = new Float64Array(nodeCount * ranking.length);
  for (let node = END_NODE + 1; node < nodeCount; node++) {
    // The remaining edges are all in the range from `startEdge` to `lastEdge`.
    let startEdge = firstEdge[node];
    let lastEdge = firstEdge[node + 1] - 1;
    for (let rank = 0; rank < ranking.length; rank++) {
      const constraintIndex = ranking[rank];
      let minCost = Infinity;
      for (let edge = startEdge, lastRemainingEdge = lastEdge; edge <= lastRemainingEdge; edge++) {
        if (!isOptimalEdge[edge]) continue;
        const cost =
          violations[label[edge] * constraintCount + constraintIndex] + minCosts[target[edge] * ranking.length + rank];
        if (cost > minCost) {
          isOptimalEdge[edge] = 0;
          continue;
        }
        if (cost < minCost) while (startEdge < edge) isOptimalEdge[startEdge++] = 0;
        minCost = cost;
        lastEdge = edge;
      }
      minCosts[node * ranking.length + rank] = minCost;
    }
  }
  return {
    isOptimalEdge,
    optimalCounts: countPaths(lattice, isOptimalEdge),
    areTied: (a, b) =>
      ranking.every((_, rank) => minCosts[a * ranking.length + rank] === minCosts[b * ranking.length + rank]),
  };
}
