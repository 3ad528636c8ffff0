import { toDoubleArray, toIndexArray } from '../../numerics/packed-arrays.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { countPaths, listEdges, END_NODE, type Lattice } from './lattice.ts';

/** Lists the nodes reachable from `roots`, excluding END_NODE, in ascending order. */
function listReachableNodes(lattice: Lattice, roots: readonly number[]): number[] {
  const nodes = new Set(roots);
  for (const node of nodes) for (const edge of listEdges(lattice, node)) nodes.add(lattice.target[edge]);
  nodes.delete(END_NODE);
  return [...nodes].sort((a, b) => a - b);
}

/**
 * The part of a lattice reachable from some roots, renumbered contiguously. Its rows of violations form a prefix tree
 * of terms, so each row's cost takes about two multiplications regardless of the number of constraints:
 * cost(term) = cost(parent) + weight(constraint) · violationCount.
 */
export interface Sublattice {
  readonly parent: readonly number[];
  readonly constraint: readonly number[];
  readonly violationCount: readonly number[];
  /** As in a lattice, edges lead to lower-numbered nodes. */
  readonly firstEdge: readonly number[];
  readonly target: readonly number[];
  /** The last term of each edge's violations. */
  readonly term: readonly number[];
  /** Each edge's index in the original lattice. */
  readonly originalEdge: readonly number[];
  /** The number of candidates under each node. */
  readonly pathCounts: readonly number[];
  readonly roots: readonly number[];
}

/** Two terms are predefined: one for an edge without violations, and one for an eliminated edge. */
const ZERO_COST_TERM = 0;
export const ELIMINATED_TERM = 1;

const getPathCounts = memoizeByIdentity((lattice: Lattice) => countPaths(lattice));

export function extractSublattice(lattice: Lattice, roots: readonly number[]): Sublattice {
  const { constraintCount, violations } = lattice;
  const nodes = [END_NODE, ...listReachableNodes(lattice, roots)];
  const nodeIndices = new Map(nodes.map((node, nodeIndex) => [node, nodeIndex]));
  const getNodeIndex = (node: number): number => nodeIndices.get(node) as number;

  const parent = [ZERO_COST_TERM, ZERO_COST_TERM];
  const constraint = [0, 0];
  const violationCount = [0, 0];
  const edges = nodes.map((node) => listEdges(lattice, node));
  const firstEdge = new Int32Array(nodes.length + 1);
  edges.forEach(({ length }, node) => (firstEdge[node + 1] = firstEdge[node] + length));
  const originalEdge = edges.flat();
  // Adding one constraint at a time puts each term far from its parent, so the processor can overlap their sums.
  const termsByLabel = new Map(originalEdge.map((edge) => [lattice.label[edge], ZERO_COST_TERM]));
  for (let constraintIndex = 0; constraintIndex < constraintCount; constraintIndex++) {
    const termCache = new Map<string, number>();
    for (const [label, parentTerm] of termsByLabel) {
      const count = violations[label * constraintCount + constraintIndex];
      if (count === 0) continue;
      const term = termCache.getOrInsertComputed(`${parentTerm} ${count}`, () => {
        constraint.push(constraintIndex);
        violationCount.push(count);
        return parent.push(parentTerm) - 1;
      });
      termsByLabel.set(label, term);
    }
  }
  const pathCounts = getPathCounts(lattice);
  return {
    pathCounts: toDoubleArray(nodes.map((node) => pathCounts[node])),
    parent: toIndexArray(parent),
    constraint: toIndexArray(constraint),
    violationCount: toDoubleArray(violationCount),
    firstEdge: toIndexArray(firstEdge),
    target: toIndexArray(originalEdge.map((edge) => getNodeIndex(lattice.target[edge]))),
    term: toIndexArray(originalEdge.map((edge) => termsByLabel.get(lattice.label[edge]) as number)),
    originalEdge: toIndexArray(originalEdge),
    roots: toIndexArray(roots.map(getNodeIndex)),
  };
}
