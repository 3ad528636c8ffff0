import { reverseAcceptor, type Acceptor, type Transition, type Word } from './acceptor.ts';

/** A prefix tree reads words forward from its root. A suffix tree reads them backward. */
export type ReadingDirection = 'forward' | 'backward';

export const ROOT_NODE = 0;
export const NO_INDEX = -1;

/**
 * A prefix or suffix tree (Angluin 1982), stored as parallel arrays indexed by node, since it may have a million nodes.
 * Siblings form a linked list in alphabetical order, and children have higher indices than their parents. Several nodes
 * may share one list of children; a node then represents one state of the tree for each path to it.
 */
export interface AffixTree {
  readonly direction: ReadingDirection;
  readonly alphabet: readonly string[];
  readonly size: number;
  /** Whether several nodes may have the same list of children. */
  readonly hasSharedNodes?: boolean;
  /** The incoming symbol of each node, as an index into `alphabet`. NO_INDEX for the root. */
  readonly symbols: ArrayLike<number>;
  /** 1 where a word ends, and otherwise 0. */
  readonly endsWord: ArrayLike<number>;
  readonly firstChild: ArrayLike<number>;
  readonly nextSibling: ArrayLike<number>;
}

/** A finite set of words, accessed through its prefix and suffix trees. */
export interface FiniteSample {
  /** Paths that share a node end in the same `historyLength` symbols (default 1). */
  readonly getPrefixTree: (historyLength?: number) => AffixTree;
  readonly getSuffixTree: () => AffixTree;
}

/** Converts `acceptor`, which reads in `direction`, into one that reads from left to right. */
export const orientLeftToRight = (direction: ReadingDirection, acceptor: Acceptor): Acceptor =>
  direction === 'forward' ? acceptor : reverseAcceptor(acceptor);

/** Returns the number of tree states that each node represents. */
export function countStatesPerNode({ size, firstChild, nextSibling }: AffixTree): Float64Array {
  const pathCounts = new Float64Array(size);
  pathCounts[ROOT_NODE] = 1;
  for (let node = 0; node < size; node++) {
    for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child])
      pathCounts[child] += pathCounts[node];
  }
  return pathCounts;
}

/** The first levels of a tree, with states numbered breadth first. */
export interface TruncatedTree {
  readonly acceptor: Acceptor;
  /** For each state, its node in the tree. */
  readonly nodes: readonly number[];
  /** For each state, the prefix or suffix that it represents. */
  readonly affixes: readonly Word[];
  /** The depth of the last included level, or null if the tree is complete. */
  readonly truncationDepth: number | null;
}

/** Returns as many complete levels of `tree` as fit in `maxStateCount` states. */
export function truncateTree(tree: AffixTree, maxStateCount: number): TruncatedTree {
  const nodes = [ROOT_NODE];
  const affixes: Word[] = [[]];
  const transitions: Transition[] = [];
  let truncationDepth: number | null = null;
  for (let levelStart = 0; levelStart < nodes.length;) {
    const levelEdges: { from: number; child: number }[] = [];
    for (let from = levelStart; from < nodes.length; from++) {
      for (let child = tree.firstChild[nodes[from]]; child !== NO_INDEX; child = tree.nextSibling[child]) {
        levelEdges.push({ from, child });
      }
    }
    if (nodes.length + levelEdges.length > maxStateCount) {
      truncationDepth = affixes[levelStart].length;
      break;
    }
    levelStart = nodes.length;
    for (const { from, child } of levelEdges) {
      const symbol = tree.alphabet[tree.symbols[child]];
      transitions.push({ from, symbol, to: nodes.push(child) - 1 });
      affixes.push(tree.direction === 'forward' ? [...affixes[from], symbol] : [symbol, ...affixes[from]]);
    }
  }
  const finals = nodes.flatMap((node, state) => (tree.endsWord[node] ? [state] : []));
  const acceptor = orientLeftToRight(tree.direction, { size: nodes.length, starts: [ROOT_NODE], finals, transitions });
  return { acceptor, nodes, affixes, truncationDepth };
}
