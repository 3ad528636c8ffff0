/**
 * Represents all words of a language up to a maximum length without enumerating them. The subtree of a node depends
 * only on its depth and its state in the language's acceptor, so nodes that agree on both share their children.
 */
import { formatInteger } from '../text/format-text.ts';
import { getAlphabet, reverseAcceptor, groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { determinizeAcceptor } from './determinize.ts';
import { createSizeLimitError } from './explore.ts';
import { NO_INDEX, type ReadingDirection, type FiniteSample, type AffixTree } from './tree.ts';
import { computeDistancesToFinal } from './trim.ts';

const MAX_NODE_COUNT = 500_000;

type TreeBuilder = (maxLength: number, historyLength?: number) => AffixTree;

/**
 * Returns a function that unrolls `acceptor` into a tree. `acceptor` must be deterministic, with transitions in
 * alphabetical order.
 */
function createTreeBuilder(acceptor: Acceptor, direction: ReadingDirection): TreeBuilder {
  const alphabet = getAlphabet(acceptor);
  const symbolIndices = new Map(alphabet.map((symbol, index) => [symbol, index]));
  const outgoing = groupTransitionsBy('from', acceptor);
  const distances = computeDistancesToFinal(acceptor);

  return (maxLength, historyLength = 1) => {
    const [symbols, firstChild, nextSibling] = [[NO_INDEX], [NO_INDEX], [NO_INDEX]];
    const states = [...acceptor.starts];
    // Each node's last `historyLength` − 1 symbols, one character each. Nodes share children only if these are equal.
    const histories = [''];
    for (let depth = 1, node = 0; depth <= maxLength; depth++) {
      const firstChildByKey = new Map<number | string, number>();
      for (const levelEnd = states.length; node < levelEnd; node++) {
        const key = historyLength > 1 ? `${states[node]} ${histories[node]}` : states[node];
        const sharedFirstChild = firstChildByKey.get(key);
        if (sharedFirstChild !== undefined) {
          firstChild[node] = sharedFirstChild;
          continue;
        }
        for (const { symbol, to } of outgoing[states[node]]) {
          if (depth + distances[to] > maxLength) continue;
          const child = states.push(to) - 1;
          if (child > MAX_NODE_COUNT)
            throw createSizeLimitError(`${formatInteger(MAX_NODE_COUNT)} states in the tree of its sample`);
          if (firstChild[node] === NO_INDEX) firstChild[node] = child;
          else nextSibling[child - 1] = child;
          symbols.push(symbolIndices.get(symbol) ?? NO_INDEX);
          firstChild.push(NO_INDEX);
          nextSibling.push(NO_INDEX);
          if (historyLength > 1)
            histories.push((histories[node] + String.fromCharCode(symbols[child])).slice(1 - historyLength));
        }
        firstChildByKey.set(key, firstChild[node]);
      }
    }
    const endsWord = symbols.map((_, node) => (distances[states[node]] === 0 ? 1 : 0));
    return {
      direction,
      alphabet,
      size: symbols.length,
      hasSharedNodes: true,
      symbols,
      endsWord,
      firstChild,
      nextSibling,
    };
  };
}

/** Returns a function that creates the sample of all words of `minimalAcceptor` with at most `maxLength` symbols. */
export function createCompleteSampleFactory(minimalAcceptor: Acceptor): (maxLength: number) => FiniteSample {
  const buildPrefixTree = createTreeBuilder(minimalAcceptor, 'forward');
  // Created lazily: determinizing the reversed acceptor may need exponentially many states, and not every learner uses
  // it.
  let buildSuffixTree: TreeBuilder | undefined;
  return (maxLength) => {
    const prefixTrees = new Map<number, AffixTree>();
    return {
      getPrefixTree: (historyLength = 1) =>
        prefixTrees.getOrInsertComputed(historyLength, () => buildPrefixTree(maxLength, historyLength)),
      getSuffixTree: () =>
        (buildSuffixTree ??= createTreeBuilder(determinizeAcceptor(reverseAcceptor(minimalAcceptor)), 'backward'))(
          maxLength,
        ),
    };
  };
}
