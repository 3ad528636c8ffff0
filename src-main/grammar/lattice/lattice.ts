/**
 * Candidates as a directed acyclic graph. A set of candidates is represented by a root node: each path from it to
 * END_NODE is one candidate, whose violations are the sum of its edges' violations. Edges lead to lower node indices,
 * so iterating in ascending order visits each node after all its successors.
 */
export interface Lattice {
  readonly constraintCount: number;
  readonly nodeCount: number;
  /** A node's edges are those from `firstEdge[node]` up to `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  /**
   * The part of a candidate that an edge represents, such as a foot type. A node's edges have distinct output symbols.
   */
  readonly outputSymbol: Int32Array;
  /** An edge's row in `violations`. Edges share rows. */
  readonly label: Int32Array;
  /** Rows of `constraintCount` numbers. */
  readonly violations: Float64Array;
}

/** The node at which every candidate ends. */
export const END_NODE = 0;

/** The sentinel root of an empty set of candidates. */
export const EMPTY_ROOT = -1;

/** One candidate, as its edges. */
export type LatticePath = readonly number[];

export const countLabels = ({ violations, constraintCount }: Lattice): number => violations.length / constraintCount;

export function listEdges({ firstEdge }: Lattice, node: number): number[] {
  const edges: number[] = [];
  if (node !== EMPTY_ROOT) for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) edges.push(edge);
  return edges;
}

export function sumPathViolations({ label, violations, constraintCount }: Lattice, path: LatticePath): number[] {
  const totals = Array<number>(constraintCount).fill(0);
  for (const edge of path) {
    for (let constraintIndex = 0; constraintIndex < constraintCount; constraintIndex++)
      totals[constraintIndex] += violations[label[edge] * constraintCount + constraintIndex];
  }
  return totals;
}

/** Enumerates the candidates under `root`, restricted to the edges that satisfy `isEdgeAllowed` if it is given. */
export function* enumeratePaths(
  lattice: Lattice,
  root: number,
  isEdgeAllowed?: (edge: number) => boolean,
): Generator<LatticePath> {
  if (root === END_NODE) yield [];
  for (const edge of listEdges(lattice, root)) {
    if (isEdgeAllowed && !isEdgeAllowed(edge)) continue;
    for (const suffix of enumeratePaths(lattice, lattice.target[edge], isEdgeAllowed)) yield [edge, ...suffix];
  }
}

/** Returns the number of candidates under each node, restricted to the edges set in `edgeMask` if it is given. */
export function countPaths({ nodeCount, firstEdge, target }: Lattice, edgeMask?: Uint8Array): Float64Array {
  const counts = new Float64Array(nodeCount);
  counts[END_NODE] = 1;
  for (let node = 1; node < nodeCount; node++) {
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (!edgeMask || edgeMask[edge]) counts[node] += counts[target[edge]];
    }
  }
  return counts;
}
