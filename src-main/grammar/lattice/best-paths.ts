import { listEdges, END_NODE, type Lattice, type LatticePath } from './lattice.ts';

export interface CostedPath {
  readonly path: LatticePath;
  readonly cost: number;
}

/**
 * Returns the `maxCount` lowest-cost candidates under `root`, in ascending order of cost. `costs` holds each label's
 * cost.
 */
export function findBestPaths(lattice: Lattice, costs: Float64Array, root: number, maxCount: number): CostedPath[] {
  const pathCache = new Map<number, CostedPath[]>([[END_NODE, [{ path: [], cost: 0 }]]]);
  const getBestPaths = (node: number): CostedPath[] =>
    pathCache.getOrInsertComputed(node, () =>
      listEdges(lattice, node)
        .flatMap((edge) =>
          getBestPaths(lattice.target[edge]).map(({ path, cost }) => ({
            path: [edge, ...path],
            cost: costs[lattice.label[edge]] + cost,
          })),
        )
        .sort((a, b) => a.cost - b.cost)
        .slice(0, maxCount),
    );
  return getBestPaths(root);
}
