import { END_NODE, type Lattice } from '../../../grammar/lattice/lattice.ts';
import { computeLabelCosts } from '../../../grammar/lattice/optimal-paths.ts';

/**
 * Returns each edge's probability among the edges of its node under MaxEnt, exp(−cost(edge)) · Z(target) / Z(node). A
 * candidate's probability is the product over its edges. Z is kept in logarithms, so large weights cannot overflow.
 */
export function computeEdgeProbabilities(lattice: Lattice, weights: readonly number[]): Float64Array {
  const { nodeCount, firstEdge, target, label } = lattice;
  const costs = computeLabelCosts(lattice, weights);
  const logPartitions = new Float64Array(nodeCount);
  const probabilities = new Float64Array(target.length);
  for (let node = END_NODE + 1; node < nodeCount; node++) {
    const start = firstEdge[node];
    const end = firstEdge[node + 1];
    let maxLogMass = -Infinity;
    for (let edge = start; edge < end; edge++) {
      probabilities[edge] = logPartitions[target[edge]] - costs[label[edge]];
      if (probabilities[edge] > maxLogMass) maxLogMass = probabilities[edge];
    }
    let total = 0;
    for (let edge = start; edge < end; edge++)
      total += probabilities[edge] = Math.exp(probabilities[edge] - maxLogMass);
    for (let edge = start; edge < end; edge++) probabilities[edge] /= total;
    logPartitions[node] = maxLogMass + Math.log(total);
  }
  return probabilities;
}
