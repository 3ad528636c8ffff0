import { SequenceTable } from '../../numerics/sequence-table.ts';
import { END_NODE, EMPTY_ROOT, type Lattice } from './lattice.ts';

/** A row of violations. Edges that reference the same array share a label. */
export type ViolationRow = readonly number[];

/** `Label` is a ViolationRow, or the index of a label of an existing lattice. */
export interface DraftEdge<Label> {
  readonly outputSymbol: number;
  readonly label: Label;
  readonly target: DraftNode<Label>;
}

/** A node of a lattice under construction. A node without edges has no candidates, unless it is DRAFT_END_NODE. */
export interface DraftNode<Label> {
  readonly edges: readonly DraftEdge<Label>[];
}

export const DRAFT_END_NODE: DraftNode<never> = { edges: [] };

const isEmptyNode = (node: DraftNode<unknown>): boolean => node !== DRAFT_END_NODE && node.edges.length === 0;

/** Interns nodes, so that equal subgraphs are the same object. Labels are compared by identity. */
export class NodeTable<Label> {
  readonly #ids = new Map<Label | DraftNode<Label>, number>();
  /** Each node's sequence has the output symbol, the label id and the target id of each of its edges. */
  readonly #sequences = new SequenceTable();
  readonly #sequenceBuffers = new Map<number, Int32Array>();
  readonly #nodes: DraftNode<Label>[] = [];

  /** Returns the node with `edges`, omitting those that lead to no candidate. */
  internNode(edges: readonly DraftEdge<Label>[]): DraftNode<Label> {
    const nonEmptyEdges = edges.filter(({ target }) => !isEmptyNode(target));
    const sequence = this.#getSequenceBuffer(nonEmptyEdges.length);
    nonEmptyEdges.forEach(({ outputSymbol, label, target }, edgeIndex) => {
      sequence[3 * edgeIndex] = outputSymbol;
      sequence[3 * edgeIndex + 1] = this.#getId(label);
      sequence[3 * edgeIndex + 2] = this.#getId(target);
    });
    return (this.#nodes[this.#sequences.internSequence(0, sequence)] ??= { edges: nonEmptyEdges });
  }

  #getSequenceBuffer(edgeCount: number): Int32Array {
    return this.#sequenceBuffers.getOrInsertComputed(edgeCount, () => new Int32Array(3 * edgeCount));
  }

  #getId(value: Label | DraftNode<Label>): number {
    return this.#ids.getOrInsert(value, this.#ids.size);
  }
}

type Graph = Omit<Lattice, 'constraintCount' | 'violations'>;

const END_NODE_GRAPH: Graph = {
  nodeCount: 1,
  firstEdge: new Int32Array(2),
  target: new Int32Array(),
  outputSymbol: new Int32Array(),
  label: new Int32Array(),
};

export interface PackedLattice {
  readonly lattice: Lattice;
  /** The node index of each root. */
  readonly rootIndices: readonly number[];
}

function concatenateArrays(prefix: Int32Array, suffix: readonly number[]): Int32Array {
  const array = new Int32Array(prefix.length + suffix.length);
  array.set(prefix);
  array.set(suffix, prefix.length);
  return array;
}

/**
 * Appends the nodes reachable from `roots` to a copy of `base`. They are numbered in traversal order, so the result, and
 * hence the order of later summations, does not depend on the other contents of their NodeTable.
 */
function appendNodes<Label>(
  base: Graph,
  roots: readonly DraftNode<Label>[],
  getLabelIndex: (label: Label) => number,
): { graph: Graph; rootIndices: number[] } {
  const nodeIndices = new Map<DraftNode<Label>, number>([[DRAFT_END_NODE, END_NODE]]);
  const firstEdge: number[] = [];
  const target: number[] = [];
  const outputSymbol: number[] = [];
  const label: number[] = [];
  /** The indices of the visited targets of the nodes that are being visited. */
  const targetStack: number[] = [];
  let stackSize = 0;

  const visitNode = (node: DraftNode<Label>): number => {
    const existingIndex = nodeIndices.get(node);
    if (existingIndex !== undefined || isEmptyNode(node)) return existingIndex ?? EMPTY_ROOT;
    const { edges } = node;
    const stackOffset = stackSize;
    for (let edgeIndex = 0; edgeIndex < edges.length; edgeIndex++) {
      const edgeTarget = edges[edgeIndex].target;
      const targetIndex = edgeTarget === DRAFT_END_NODE ? END_NODE : visitNode(edgeTarget);
      targetStack[stackSize++] = targetIndex;
    }
    stackSize = stackOffset;
    for (let edgeIndex = 0; edgeIndex < edges.length; edgeIndex++) {
      target.push(targetStack[stackOffset + edgeIndex]);
      outputSymbol.push(edges[edgeIndex].outputSymbol);
      label.push(getLabelIndex(edges[edgeIndex].label));
    }
    const nodeIndex = base.nodeCount + firstEdge.length;
    firstEdge.push(base.target.length + target.length);
    nodeIndices.set(node, nodeIndex);
    return nodeIndex;
  };
  const rootIndices = roots.map(visitNode);
  const graph = {
    nodeCount: base.nodeCount + firstEdge.length,
    firstEdge: concatenateArrays(base.firstEdge, firstEdge),
    target: concatenateArrays(base.target, target),
    outputSymbol: concatenateArrays(base.outputSymbol, outputSymbol),
    label: concatenateArrays(base.label, label),
  };
  return { graph, rootIndices };
}

/** Packs the nodes reachable from `roots` into typed arrays. */
export function packLattice(roots: readonly DraftNode<ViolationRow>[], constraintCount: number): PackedLattice {
  const labels = new Map<ViolationRow, number>();
  const { graph, rootIndices } = appendNodes(END_NODE_GRAPH, roots, (row) => labels.getOrInsert(row, labels.size));
  const violations = new Float64Array(labels.size * constraintCount);
  labels.forEach((index, row) => violations.set(row, index * constraintCount));
  return { lattice: { ...graph, constraintCount, violations }, rootIndices };
}

interface Extension extends PackedLattice {
  readonly roots: readonly DraftNode<number>[];
}

/** For each result of `extendLattice`: its base lattice, and the roots that were added. */
const extensions = new WeakMap<Lattice, Extension>();

/**
 * Returns the lattice that `lattice` extends, or `lattice` itself. Its labels are the same, and its nodes and edges are
 * a prefix of those of `lattice`, so results computed from it serve all its extensions.
 */
export const getBaseLattice = (lattice: Lattice): Lattice => extensions.get(lattice)?.lattice ?? lattice;

/** Calls `visitRoot` with each root that `extendLattice` added to `lattice`, and its node index. */
export function visitAddedRoots(lattice: Lattice, visitRoot: (root: DraftNode<number>, node: number) => void): void {
  const extension = extensions.get(lattice);
  extension?.rootIndices.forEach((node, index) => {
    if (node !== EMPTY_ROOT) visitRoot(extension.roots[index], node);
  });
}

/** Returns the base of `lattice` with further `roots`, whose candidates are subsets of those of its nodes. */
export function extendLattice(lattice: Lattice, roots: readonly DraftNode<number>[]): PackedLattice {
  const base = getBaseLattice(lattice);
  const { graph, rootIndices } = appendNodes(base, roots, (label) => label);
  const extension = { ...base, ...graph };
  extensions.set(extension, { lattice: base, roots, rootIndices });
  return { lattice: extension, rootIndices };
}

/** Returns a copy of `edge` of `lattice` that leads to `target`. */
export const copyEdge = (lattice: Lattice, edge: number, target: DraftNode<number>): DraftEdge<number> => ({
  outputSymbol: lattice.outputSymbol[edge],
  label: lattice.label[edge],
  target,
});
