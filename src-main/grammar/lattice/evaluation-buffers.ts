import { createDoubleArray } from '../../numerics/packed-arrays.ts';
import { END_NODE, type Lattice } from './lattice.ts';
import { ELIMINATED_TERM } from './sublattice.ts';

/**
 * The working memory of a LatticeEvaluator. Evaluators that share it stay in the processor's cache, but each
 * evaluation overwrites the results of the previous one.
 */
export interface EvaluationBuffers {
  readonly termCosts: number[];
  /** For each edge, the minimum cost of a candidate that begins with it. */
  readonly edgeCosts: number[];
  /** The minimum cost under each node. */
  readonly minCosts: number[];
  /** The unnormalized sampling probability of each edge and node. */
  readonly edgeMass: number[];
  readonly nodeMass: number[];
}

export function allocateBuffers(nodeCount: number, edgeCount: number, termCount: number): EvaluationBuffers {
  const buffers = {
    termCosts: createDoubleArray(termCount),
    edgeCosts: createDoubleArray(edgeCount),
    minCosts: createDoubleArray(nodeCount),
    edgeMass: createDoubleArray(edgeCount),
    nodeMass: createDoubleArray(nodeCount),
  };
  buffers.termCosts[ELIMINATED_TERM] = Infinity;
  buffers.nodeMass[END_NODE] = 1;
  return buffers;
}

/** Returns buffers that are large enough for any sublattice of `lattice`. */
export function createEvaluationBuffers({ nodeCount, target, violations }: Lattice): EvaluationBuffers {
  const maxTermCount = violations.reduce((termCount, count) => termCount + Number(count !== 0), ELIMINATED_TERM + 1);
  return allocateBuffers(nodeCount, target.length, maxTermCount);
}
