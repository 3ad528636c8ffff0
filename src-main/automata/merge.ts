/** State merging: the states of a class are replaced by one state with all their transitions (Angluin 1982). */
import { formatInteger } from '../text/format-text.ts';
import type { Acceptor, Transition } from './acceptor.ts';
import { MAX_ACCEPTOR_STATE_COUNT, MAX_ACCEPTOR_TRANSITION_COUNT, createSizeLimitError } from './explore.ts';
import { createIdAllocator } from './id-allocator.ts';
import { orientLeftToRight, NO_INDEX, ROOT_NODE, type AffixTree } from './tree.ts';

/** Merges states, preserving all their transitions. `stateClasses` holds each state's new index, starting from 0. */
export function buildQuotient({ starts, finals, transitions }: Acceptor, stateClasses: readonly number[]): Acceptor {
  const mapToClasses = (states: readonly number[]): number[] => [
    ...new Set(states.map((state) => stateClasses[state])),
  ];
  const mappedTransitions = transitions.map(({ from, symbol, to }) => ({
    from: stateClasses[from],
    symbol,
    to: stateClasses[to],
  }));
  return {
    size: new Set(stateClasses).size,
    starts: mapToClasses(starts),
    finals: mapToClasses(finals),
    transitions: [
      ...new Map(
        mappedTransitions.map((transition) => [`${transition.from} ${transition.to} ${transition.symbol}`, transition]),
      ).values(),
    ],
  };
}

export interface TreeMerge {
  readonly tree: AffixTree;
  /** For each node of `tree`, its state in `acceptor`. */
  readonly nodeClasses: Int32Array;
  readonly acceptor: Acceptor;
}

/** Classes are numbered from 0. All nodes of a class must have the same incoming symbol. */
function mergeClasses(tree: AffixTree, nodeClasses: Int32Array, classCount: number): TreeMerge {
  const { alphabet, symbols, endsWord, firstChild, nextSibling } = tree;
  if (classCount > MAX_ACCEPTOR_STATE_COUNT)
    throw createSizeLimitError(`${formatInteger(MAX_ACCEPTOR_STATE_COUNT)} states`);
  const finals = new Set<number>();
  const transitionKeys = new Set<number>();
  const transitions: Transition[] = [];
  for (let node = 0; node < tree.size; node++) {
    const from = nodeClasses[node];
    if (endsWord[node]) finals.add(from);
    for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child]) {
      const to = nodeClasses[child];
      if (transitionKeys.has(from * classCount + to)) continue;
      if (transitionKeys.size === MAX_ACCEPTOR_TRANSITION_COUNT)
        throw createSizeLimitError(`${formatInteger(MAX_ACCEPTOR_TRANSITION_COUNT)} transitions`);
      transitionKeys.add(from * classCount + to);
      transitions.push({ from, symbol: alphabet[symbols[child]], to });
    }
  }
  const acceptor = { size: classCount, starts: [nodeClasses[ROOT_NODE]], finals: [...finals], transitions };
  return { tree, nodeClasses, acceptor: orientLeftToRight(tree.direction, acceptor) };
}

/**
 * Merges the states that have the same neighborhood (Heinz 2009). In a tree, a neighborhood consists of the symbol from
 * the parent (absent only at the root), the symbols to the children, and whether a word ends at the node.
 */
export function mergeByNeighborhood(tree: AffixTree): TreeMerge {
  const { symbols, endsWord, firstChild, nextSibling } = tree;
  const radix = tree.alphabet.length + 1;
  const [symbolSetIds, classIds] = [createIdAllocator(), createIdAllocator()];
  const nodeClasses = new Int32Array(tree.size);
  for (let node = 0; node < tree.size; node++) {
    // The key of a symbol set encodes its last symbol and the id of the set without that symbol. The empty set is 0.
    let outgoingSetKey = 0;
    for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child]) {
      outgoingSetKey = (outgoingSetKey && symbolSetIds.getId(outgoingSetKey) + 1) * radix + symbols[child] + 1;
    }
    nodeClasses[node] = classIds.getId((outgoingSetKey * radix + symbols[node] + 1) * 2 + endsWord[node]);
  }
  return mergeClasses(tree, nodeClasses, classIds.getCount());
}

/** Merges the states whose prefixes end in the same `historyLength` symbols. Shorter prefixes are not merged. */
export function mergeByHistory(tree: AffixTree, historyLength: number): TreeMerge {
  const { alphabet, symbols, firstChild, nextSibling } = tree;
  const { getId } = createIdAllocator();
  const histories = [''];
  const successors = new Map<number, number>();
  const nodeClasses = new Int32Array(tree.size);
  for (let node = 0; node < tree.size; node++) {
    for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child]) {
      const transitionKey = nodeClasses[node] * alphabet.length + symbols[child];
      let successor = successors.get(transitionKey);
      if (successor === undefined) {
        const history = (histories[nodeClasses[node]] + String.fromCharCode(symbols[child])).slice(-historyLength);
        successor = getId(history) + 1;
        if (successor === MAX_ACCEPTOR_STATE_COUNT)
          throw createSizeLimitError(`${formatInteger(MAX_ACCEPTOR_STATE_COUNT)} states`);
        histories[successor] = history;
        successors.set(transitionKey, successor);
      }
      nodeClasses[child] = successor;
    }
  }
  return mergeClasses(tree, nodeClasses, histories.length);
}
