import { listEdges, END_NODE, EMPTY_ROOT, type Lattice } from '../lattice/lattice.ts';

/**
 * Operations on a set of candidates that is represented by the edges of its paths, in ascending order. OT eliminates
 * edges, so the survivors of a root are always all the paths of such a list, and equal sets have equal lists.
 */
export class EdgeFilter {
  readonly #lattice: Lattice;
  /** The node that each edge leaves. */
  readonly #source: Int32Array;
  readonly #nodeValues: Float64Array;
  readonly #isReachable: Uint8Array;
  readonly #buffer: Int32Array;

  constructor(lattice: Lattice) {
    const { nodeCount, firstEdge, target } = lattice;
    this.#lattice = lattice;
    this.#source = new Int32Array(target.length);
    for (let node = 0; node < nodeCount; node++) this.#source.fill(node, firstEdge[node], firstEdge[node + 1]);
    this.#nodeValues = new Float64Array(nodeCount);
    this.#isReachable = new Uint8Array(nodeCount);
    this.#buffer = new Int32Array(target.length);
  }

  /** Returns the edges of all the candidates under `root`. */
  listReachableEdges(root: number): Int32Array {
    const nodes = new Set([root]);
    const edges: number[] = [];
    for (const node of nodes) {
      for (const edge of listEdges(this.#lattice, node)) {
        edges.push(edge);
        nodes.add(this.#lattice.target[edge]);
      }
    }
    return new Int32Array(edges).sort();
  }

  /**
   * Returns the edges of the candidates with the fewest violations of a constraint, in a buffer that the next call
   * overwrites. minCost(node) = min over its edges of violations(edge) + minCost(target).
   */
  filterByConstraint(edges: Int32Array, constraintIndex: number): Int32Array {
    const { constraintCount, target, label, violations } = this.#lattice;
    const source = this.#source;
    const minCosts = this.#nodeValues;
    const isReachable = this.#isReachable;
    const buffer = this.#buffer;
    minCosts[END_NODE] = 0;
    let node = END_NODE;
    for (let index = 0; index < edges.length; index++) {
      const edge = edges[index];
      const cost = violations[label[edge] * constraintCount + constraintIndex] + minCosts[target[edge]];
      if (source[edge] !== node) {
        node = source[edge];
        minCosts[node] = cost;
        isReachable[node] = 0;
      } else if (cost < minCosts[node]) minCosts[node] = cost;
    }
    // The last node is the root, because edges lead to lower node indices.
    isReachable[node] = 1;
    let startIndex = buffer.length;
    for (let index = edges.length - 1; index >= 0; index--) {
      const edge = edges[index];
      if (isReachable[source[edge]] === 0) continue;
      const cost = violations[label[edge] * constraintCount + constraintIndex] + minCosts[target[edge]];
      if (cost > minCosts[source[edge]]) continue;
      isReachable[target[edge]] = 1;
      buffer[--startIndex] = edge;
    }
    return buffer.subarray(startIndex);
  }

  /** Returns whether `edges` has at most one candidate, that is, no node with two edges. */
  hasAtMostOnePath(edges: Int32Array): boolean {
    const source = this.#source;
    for (let index = 1; index < edges.length; index++)
      if (source[edges[index]] === source[edges[index - 1]]) return false;
    return true;
  }

  /** Returns the edges of one candidate, from the root. */
  findFirstPath(edges: Int32Array): number[] {
    const path: number[] = [];
    for (let index = edges.length - 1; index >= 0; index--) {
      const edge = edges[index];
      if (path.length === 0 || this.#source[edge] === this.#lattice.target[path[path.length - 1]]) path.push(edge);
    }
    return path;
  }

  /**
   * Counts the candidates of `edges` that are also under `otherRoot`. Candidates are equal if their output symbols are
   * equal.
   */
  countCommonPaths(edges: Int32Array, otherRoot: number): number {
    if (edges.length === 0 || otherRoot === EMPTY_ROOT) return 0;
    const { firstEdge, target, outputSymbol } = this.#lattice;
    const source = this.#source;
    // For each node, the number of paths that reach it together with each node under `otherRoot`.
    const prefixCounts = new Map([[source[edges[edges.length - 1]], new Map([[otherRoot, 1]])]]);
    for (let index = edges.length - 1; index >= 0; index--) {
      const edge = edges[index];
      for (const [otherNode, count] of prefixCounts.get(source[edge]) ?? []) {
        for (let otherEdge = firstEdge[otherNode]; otherEdge < firstEdge[otherNode + 1]; otherEdge++) {
          if (outputSymbol[otherEdge] !== outputSymbol[edge]) continue;
          const targetCounts = prefixCounts.getOrInsertComputed(target[edge], () => new Map());
          targetCounts.set(target[otherEdge], (targetCounts.get(target[otherEdge]) ?? 0) + count);
          break;
        }
      }
    }
    return prefixCounts.get(END_NODE)?.get(END_NODE) ?? 0;
  }

  /** Counts the candidates of `edges`: count(node) = Σ count(target) over its edges. */
  countPaths(edges: Int32Array): number {
    const counts = this.#nodeValues;
    counts[END_NODE] = 1;
    let node = END_NODE;
    for (const edge of edges) {
      if (this.#source[edge] !== node) {
        node = this.#source[edge];
        counts[node] = 0;
      }
      counts[node] += counts[this.#lattice.target[edge]];
    }
    return edges.length === 0 ? 0 : counts[node];
  }
}
