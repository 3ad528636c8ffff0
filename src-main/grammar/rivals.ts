import { memoizeByIdentity } from '../numerics/memoize.ts';
import { listEdges, END_NODE, EMPTY_ROOT, type Lattice } from './lattice/lattice.ts';
import type { Problem } from './problem.ts';

export interface ProblemWithRivals extends Problem {
  /** For each input, the root of its candidates that have no observed form, or EMPTY_ROOT if there are none. */
  readonly rivals: readonly number[];
}

/**
 * Extends the lattice of `problem` so that evaluating it also yields the best candidate with an unobserved overt form.
 */
export const addRivals = memoizeByIdentity((problem: Problem): ProblemWithRivals => {
  const { lattice } = problem;
  const firstEdge = [...lattice.firstEdge];
  const target = [...lattice.target];
  const sourceEdges = [...lattice.target.keys()];
  const differenceCache = new Map<string, number>();

  /**
   * Returns the root of the candidates under `node` that are under none of `excludedNodes`. Candidates are equal if
   * their output symbols are equal.
   */
  const subtractCandidates = (node: number, excludedNodes: readonly number[]): number => {
    if (excludedNodes.length === 0) return node;
    if (node === END_NODE) return EMPTY_ROOT;
    return differenceCache.getOrInsertComputed(`${node} ${excludedNodes.join()}`, () => {
      const excludedEdgesBySymbol = Map.groupBy(
        excludedNodes.flatMap((excludedNode) => listEdges(lattice, excludedNode)),
        (edge) => lattice.outputSymbol[edge],
      );
      const edges = listEdges(lattice, node)
        .map((edge) => {
          const matchingEdges = excludedEdgesBySymbol.get(lattice.outputSymbol[edge]) ?? [];
          return {
            edge,
            remainder: subtractCandidates(
              lattice.target[edge],
              matchingEdges.map((excludedEdge) => lattice.target[excludedEdge]),
            ),
          };
        })
        .filter(({ remainder }) => remainder !== EMPTY_ROOT);
      if (edges.length === 0) return EMPTY_ROOT;
      for (const { edge, remainder } of edges) {
        sourceEdges.push(edge);
        target.push(remainder);
      }
      return firstEdge.push(target.length) - 2;
    });
  };

  const rivals = problem.inputs.map(({ root, observed }) =>
    subtractCandidates(
      root,
      observed.map((datum) => datum.root),
    ),
  );
  const extendedLattice: Lattice = {
    ...lattice,
    nodeCount: firstEdge.length - 1,
    firstEdge: new Int32Array(firstEdge),
    target: new Int32Array(target),
    outputSymbol: Int32Array.from(sourceEdges, (edge) => lattice.outputSymbol[edge]),
    label: Int32Array.from(sourceEdges, (edge) => lattice.label[edge]),
  };
  return { ...problem, lattice: extendedLattice, rivals };
});
