import type { Random } from '../../numerics/random.ts';
import { END_NODE, type Lattice } from './lattice.ts';
import type { PathBuffer } from './path-buffer.ts';

/** Samples uniformly from the candidates of one root that use only some of the lattice's edges. */
export class UniformPathSampler {
  readonly #lattice: Lattice;
  /** For each node, the number of its paths and the index in `edges` of its first edge. */
  readonly #pathCounts: Float64Array;
  readonly #firstIndices: Int32Array;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
    this.#pathCounts = new Float64Array(lattice.nodeCount);
    this.#firstIndices = new Int32Array(lattice.nodeCount);
    this.#pathCounts[END_NODE] = 1;
  }

  /** Samples a path into `pathBuffer`. `edges` is in ascending order, and each lies on a path from the root. */
  samplePath(edges: Int32Array, random: Random, pathBuffer: PathBuffer): void {
    const { firstEdge, target } = this.#lattice;
    const pathCounts = this.#pathCounts;
    let node = END_NODE;
    for (let index = 0; index < edges.length; index++) {
      if (edges[index] >= firstEdge[node + 1]) {
        node = this.#findSourceNode(edges[index]);
        pathCounts[node] = 0;
        this.#firstIndices[node] = index;
      }
      pathCounts[node] += pathCounts[target[edges[index]]];
    }
    // The last node is the root, because edges lead to lower node indices.
    pathBuffer.length = 0;
    while (node !== END_NODE) {
      const sampledCount = random.sampleUniform() * pathCounts[node];
      let index = this.#firstIndices[node];
      let cumulativeCount = pathCounts[target[edges[index]]];
      while (cumulativeCount <= sampledCount) cumulativeCount += pathCounts[target[edges[++index]]];
      pathBuffer.edges[pathBuffer.length++] = edges[index];
      node = target[edges[index]];
    }
  }

  /** Finds the node that `edge` leaves, by binary search. */
  #findSourceNode(edge: number): number {
    const { firstEdge, nodeCount } = this.#lattice;
    let low = END_NODE;
    let high = nodeCount;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (firstEdge[middle] <= edge) low = middle;
      else high = middle;
    }
    return low;
  }
}
