/**
 * A string extension maps a word to a set of its substrings. The grammar of a sample is the union of its words' sets,
 * and it permits a word whose set has no other member.
 */
import { formatInteger } from '../../text/format-text.ts';
import { compareNumbers } from '../acceptor.ts';
import { MAX_ACCEPTOR_STATE_COUNT, createSizeLimitError } from '../explore.ts';
import { NO_INDEX, ROOT_NODE, type AffixTree } from '../tree.ts';
import { ContinuationTable, FORBIDDEN, UNRESTRICTED, WORD_END, type Continuations } from './continuation-table.ts';

export interface StringExtension {
  /** A factor is contiguous, and each word edge counts as one of its symbols. A subsequence may have gaps. */
  readonly kind: 'factors' | 'subsequences';
  /** The maximum number of symbols in a substring. */
  readonly width: number;
  /** For factors: the symbols that are read. All others are erased first. */
  readonly tier?: readonly string[];
}

export interface ExtensionGrammar {
  readonly extension: StringExtension;
  readonly alphabet: readonly string[];
  /** The indices of the symbols that occur in the sample, ascending. No other symbol is permitted. */
  readonly attestedSymbols: readonly number[];
  /** Whether each symbol of `alphabet` is off the tier. */
  readonly isErased: readonly boolean[];
  readonly table: ContinuationTable;
  /** The attested substrings that do not start with the word edge. */
  readonly medial: Continuations;
  /** What follows the word edge in the attested factors that start with it. Equal to `medial` for subsequences. */
  readonly initial: Continuations;
}

/**
 * The acceptor of a set of subsequences can be exponential in its size, so only these limits stop it. That of a set of
 * factors has at most one state for each history, a factor that lacks only its last symbol.
 */
const LIMITS = {
  factors: { maxStepCount: 5_000_000, maxVisitCount: 200_000_000 },
  subsequences: { maxStepCount: 1_500_000, maxVisitCount: 40_000_000 },
};

/** Collects the substrings of the words of the prefix tree `tree`. */
export function collectGrammar(tree: AffixTree, extension: StringExtension): ExtensionGrammar {
  const { alphabet, symbols, endsWord, firstChild, nextSibling } = tree;
  const { kind, width, tier } = extension;
  const { maxStepCount, maxVisitCount } = LIMITS[kind];
  const tierSymbols = new Set(tier ?? alphabet);
  const isErased = alphabet.map((symbol) => !tierSymbols.has(symbol));
  const isSkippable = isErased.map((isSymbolErased) => isSymbolErased || kind === 'subsequences');
  const allNodes = Array.from({ length: tree.size }, (_, node) => node);
  const attestedSymbols = [...new Set(allNodes.map((node) => symbols[node]))]
    .filter((symbol) => symbol !== NO_INDEX)
    .sort(compareNumbers);
  const table = new ContinuationTable(maxStepCount);
  const cache = new Map<string, Continuations>();
  const lastSeenGeneration = new Int32Array(tree.size);
  const queue = new Int32Array(2 * tree.size);
  let generation = 0;
  let visitCount = 0;
  let historyCount = 0;

  /**
   * Groups by symbol the nodes at which a substring that ends at one of `nodes` can have its next symbol. For the
   * substring's last symbol only the keys matter, so the search stops once it has them all.
   */
  function groupSuccessors(nodes: readonly number[], isLastSymbol: boolean): Map<number, number[]> {
    generation++;
    const successors = new Map<number, number[]>();
    if (kind === 'subsequences') successors.set(WORD_END, []);
    let queueLength = 0;
    for (const node of nodes) queue[queueLength++] = node;
    for (let index = 0; index < queueLength && !(isLastSymbol && successors.size > attestedSymbols.length); index++) {
      const node = queue[index];
      if (endsWord[node] && !successors.has(WORD_END)) successors.set(WORD_END, []);
      for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child]) {
        if (lastSeenGeneration[child] === generation) break;
        lastSeenGeneration[child] = generation;
        visitCount++;
        const symbol = symbols[child];
        if (isSkippable[symbol]) queue[queueLength++] = child;
        if (!isErased[symbol]) (successors.get(symbol) ?? successors.getOrInsert(symbol, [])).push(child);
      }
    }
    if (visitCount > maxVisitCount)
      throw createSizeLimitError(`${formatInteger(maxVisitCount)} steps to collect its ${kind}`);
    return successors;
  }

  function computeContinuations(nodes: readonly number[], remainingWidth: number): Continuations {
    if (remainingWidth === 1 && ++historyCount > MAX_ACCEPTOR_STATE_COUNT)
      throw createSizeLimitError(`${formatInteger(MAX_ACCEPTOR_STATE_COUNT)} states`);
    const successors = groupSuccessors(nodes, remainingWidth === 1);
    const branches = new Map<number, Continuations>();
    for (const symbol of [...successors.keys()].sort(compareNumbers)) {
      const isComplete = symbol === WORD_END || remainingWidth === 1;
      branches.set(
        symbol,
        isComplete ? UNRESTRICTED : collectContinuations(successors.get(symbol) ?? [], remainingWidth - 1),
      );
    }
    return table.internBranches(branches);
  }

  /** Returns the attested continuations, of up to `remainingWidth` symbols, of a substring that ends at `nodes`. */
  const collectContinuations = (nodes: readonly number[], remainingWidth: number): Continuations =>
    tree.hasSharedNodes
      ? cache.getOrInsertComputed(`${remainingWidth} ${nodes.join()}`, () =>
          computeContinuations(nodes, remainingWidth),
        )
      : computeContinuations(nodes, remainingWidth);

  const isEmpty = tree.size === 1 && !endsWord[ROOT_NODE];
  const medial = isEmpty ? FORBIDDEN : collectContinuations(allNodes, width);
  const initial = kind === 'factors' ? collectContinuations([ROOT_NODE], width - 1) : medial;
  return { extension, alphabet, attestedSymbols, isErased, table, medial, initial };
}
