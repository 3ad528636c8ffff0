/** Searches of a graph whose nodes and edge labels are integers. */
import { ALLOCATION_STEP_COUNT, type StepBudget } from './step-budget.ts';

export const NO_NODE = -1;

export interface LabeledGraph {
  readonly labelCount: number;
  /** Returns the target of the edge with `label` from `node`, or `NO_NODE`. */
  readonly getSuccessor: (node: number, label: number) => number;
}

/** Returns the labels of a shortest path from `source` to a node that satisfies `isGoal`, if there is one. */
export function findShortestPath(
  { labelCount, getSuccessor }: LabeledGraph,
  source: number,
  isGoal: (node: number) => boolean,
  budget: StepBudget,
): number[] | undefined {
  const backpointers = new Map<number, { parent: number; label: number } | undefined>([[source, undefined]]);
  for (const node of backpointers.keys()) {
    if (isGoal(node)) {
      const labels: number[] = [];
      for (let edge = backpointers.get(node); edge; edge = backpointers.get(edge.parent)) labels.push(edge.label);
      return labels.reverse();
    }
    budget.consumeSteps(2 * ALLOCATION_STEP_COUNT + 4 * labelCount);
    for (let label = 0; label < labelCount; label++) {
      const successor = getSuccessor(node, label);
      if (successor !== NO_NODE && !backpointers.has(successor)) backpointers.set(successor, { parent: node, label });
    }
  }
  return undefined;
}

/** Like `findShortestPath`, for a goal that is known to be reachable. */
export function getShortestPath(...searchArguments: Parameters<typeof findShortestPath>): number[] {
  const labels = findShortestPath(...searchArguments);
  if (!labels) throw new Error(`No goal is reachable from node ${searchArguments[1]}.`);
  return labels;
}

/** Returns the labels of a shortest cycle through `node`, which must be on one. */
export function getShortestCycle(graph: LabeledGraph, node: number, budget: StepBudget): number[] {
  // The source is a copy of `node`, so that the empty path does not reach the goal.
  const source = NO_NODE - 1;
  const getSuccessor = (from: number, label: number): number =>
    graph.getSuccessor(from === source ? node : from, label);
  return getShortestPath({ ...graph, getSuccessor }, source, (reachedNode) => reachedNode === node, budget);
}

/** A node on a cycle or, if there is none, the number of nodes on the longest path from each node. */
export type HeightResult =
  { readonly cycleNode: number } | { readonly heights: Int32Array; readonly maxHeight: number };

const [UNVISITED, ON_STACK] = [0, -1];

/** Depth-first search of the nodes below `nodeCount`: height(node) = 1 + the maximum height of its successors. */
export function computeHeights(
  { labelCount, getSuccessor }: LabeledGraph,
  nodeCount: number,
  budget: StepBudget,
): HeightResult {
  budget.consumeSteps(nodeCount);
  const heights = new Int32Array(nodeCount);
  let maxHeight = 0;
  for (let root = 0; root < nodeCount; root++) {
    if (heights[root] !== UNVISITED) continue;
    heights[root] = ON_STACK;
    const stack = [{ node: root, label: 0, height: 1 }];
    for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
      if (frame.label === labelCount) {
        budget.consumeSteps(4 + labelCount);
        heights[frame.node] = frame.height;
        maxHeight = Math.max(maxHeight, frame.height);
        stack.pop();
        continue;
      }
      const successor = getSuccessor(frame.node, frame.label);
      if (successor === NO_NODE) frame.label++;
      else if (heights[successor] === ON_STACK) return { cycleNode: successor };
      else if (heights[successor] === UNVISITED) {
        budget.consumeSteps(ALLOCATION_STEP_COUNT);
        heights[successor] = ON_STACK;
        stack.push({ node: successor, label: 0, height: 1 });
      } else {
        frame.height = Math.max(frame.height, heights[successor] + 1);
        frame.label++;
      }
    }
  }
  return { heights, maxHeight };
}
