import type { TreeMerge } from '../../automata/merge.ts';
import { computeNeighborhoods } from '../../automata/neighborhood.ts';
import { countStatesPerNode } from '../../automata/tree.ts';
import type { MergeClass, MergeSummary } from './outcome.ts';

const MAX_STORED_CLASS_COUNT = 12;

/** Returns one equivalence class for each state of the merged acceptor. */
export function computeMergeClasses({ tree, nodeClasses, acceptor }: TreeMerge): MergeClass[] {
  const stateCounts = countStatesPerNode(tree);
  const sizes = new Float64Array(acceptor.size);
  for (let node = 0; node < tree.size; node++) sizes[nodeClasses[node]] += stateCounts[node];
  return computeNeighborhoods(acceptor).map((neighborhood, state) => ({ state, neighborhood, size: sizes[state] }));
}

export const countTreeStates = (classes: readonly MergeClass[]): number =>
  classes.reduce((sum, { size }) => sum + size, 0);

export function summarizeMerge(merge: TreeMerge): MergeSummary {
  const classes = computeMergeClasses(merge);
  const nonSingletonClasses = classes.filter(({ size }) => size > 1).sort((first, second) => second.size - first.size);
  return {
    direction: merge.tree.direction,
    treeStates: countTreeStates(classes),
    mergedStates: classes.length,
    largest: nonSingletonClasses.slice(0, MAX_STORED_CLASS_COUNT),
  };
}
