import {
  listEdges,
  END_NODE,
  sumPathViolations,
  type Lattice,
  type LatticePath,
} from '../../grammar/lattice/lattice.ts';

/**
 * Yields one candidate for each violation profile under `root`, using only the edges set in `edgeMask` if it is given.
 * Two prefixes that reach a node with the same violations have the same continuations, so only the first is expanded.
 */
export function iterateDistinctProfiles(lattice: Lattice, root: number, edgeMask?: Uint8Array): Generator<LatticePath> {
  const keysByNode = new Map<number, Set<string>>();
  const getKey = (path: LatticePath): string => sumPathViolations(lattice, path).join();
  function* visitNode(node: number, path: LatticePath): Generator<LatticePath> {
    if (keysByNode.get(node)?.has(getKey(path))) return;
    if (node === END_NODE) yield path;
    for (const edge of listEdges(lattice, node)) {
      if (!edgeMask || edgeMask[edge]) yield* visitNode(lattice.target[edge], [...path, edge]);
    }
    // The key is computed last, since most callers stop at the first candidate.
    keysByNode.getOrInsertComputed(node, () => new Set()).add(getKey(path));
  }
  return visitNode(root, []);
}
