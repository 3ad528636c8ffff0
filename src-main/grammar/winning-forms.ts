/**
 * Computes a grammar's winners for all words of one length without enumerating the words. From the last syllable
 * backward,
 * minCost(node) = min over its transitions on that syllable's weight of cost(transition) + minCost(target).
 * Only the cost differences within a layer determine the winners earlier in the word. The 2ⁿ suffixes yield few
 * distinct vectors of differences, so the suffixes with equal vectors form a suffix class, which is processed once.
 */
import { createSizeLimitError } from '../automata/explore.ts';
import { EMPTY_WORD_SET, EPSILON_WORD_SET, type FixedLengthWordSet, type WordSetTable } from '../automata/word-sets.ts';
import { SequenceTable } from '../numerics/sequence-table.ts';
import { formatInteger } from '../text/format-text.ts';
import { computeExactCosts, normalizeCosts, subtractCosts, type ExactCosts } from './exact-costs.ts';
import type { Grammar } from './grammar.ts';
import type { SyllableLayer, SyllableLayers, SyllableTransition } from './syllable-layers.ts';

const MAX_TRANSITION_VISIT_COUNT = 300_000;

/** The suffix classes that begin at one position. */
interface SuffixClasses {
  readonly nodeCount: number;
  readonly classCount: number;
  /** For each class and node, the node's minimum cost minus that of node 0. */
  readonly relativeCosts: Float64Array;
}

/** Extension e prepends the weight e % weightCount to the later class ⌊e / weightCount⌋. */
interface LayerExtensions extends SuffixClasses {
  readonly weightCount: number;
  /** The class that results from each extension. */
  readonly classIndices: readonly number[];
  /** The optimal transitions of extension e are those from `offsets[e]` up to `offsets[e + 1]`. */
  readonly offsets: readonly number[];
  readonly optimalTransitions: readonly SyllableTransition[];
}

/** The backward recurrence for one layer. A node's transitions are consecutive, and it has some on every weight. */
function extendSuffixClasses(
  { nodeCount, transitions: transitionsByWeight }: SyllableLayer,
  later: SuffixClasses,
  { limbCount, labelCosts, tieTolerance }: ExactCosts,
  classTable: SequenceTable,
  position: number,
): LayerExtensions {
  const extensionCount = later.classCount * transitionsByWeight.length;
  const maxTransitionCount = Math.max(...transitionsByWeight.map(({ length }) => length));
  const totalCosts = new Float64Array(maxTransitionCount * limbCount);
  const bestIndices = Array<number>(nodeCount).fill(0);
  const costs = new Float64Array(nodeCount * limbCount);
  const costBits = new Int32Array(costs.buffer);
  const laterCosts = later.relativeCosts;
  const firstClassId = classTable.size;
  const relativeCosts = new Float64Array(extensionCount * costs.length);
  const classIndices: number[] = [];
  const offsets = [0];
  const optimalTransitions: SyllableTransition[] = [];
  for (let laterIndex = 0; laterIndex < later.classCount; laterIndex++) {
    for (const transitions of transitionsByWeight) {
      for (let index = 0; index < transitions.length; index++) {
        const { from, to, label } = transitions[index];
        const laterOffset = (laterIndex * later.nodeCount + to) * limbCount;
        for (let limb = 0; limb < limbCount; limb++)
          totalCosts[index * limbCount + limb] = labelCosts[label * limbCount + limb] + laterCosts[laterOffset + limb];
        const isFirst = index === 0 || transitions[index - 1].from !== from;
        if (isFirst || subtractCosts(totalCosts, index, bestIndices[from], limbCount) < 0) bestIndices[from] = index;
      }
      for (let index = 0; index < transitions.length; index++) {
        const bestIndex = bestIndices[transitions[index].from];
        if (index === bestIndex || subtractCosts(totalCosts, index, bestIndex, limbCount) <= tieTolerance)
          optimalTransitions.push(transitions[index]);
      }
      offsets.push(optimalTransitions.length);
      for (let node = 0; node < nodeCount; node++) {
        for (let limb = 0; limb < limbCount; limb++)
          costs[node * limbCount + limb] =
            totalCosts[bestIndices[node] * limbCount + limb] - totalCosts[bestIndices[0] * limbCount + limb];
      }
      normalizeCosts(costs, limbCount);
      const classIndex = classTable.internSequence(position, costBits) - firstClassId;
      relativeCosts.set(costs, classIndex * costs.length);
      classIndices.push(classIndex);
    }
  }
  return {
    nodeCount,
    classCount: classTable.size - firstClassId,
    relativeCosts,
    weightCount: transitionsByWeight.length,
    classIndices,
    offsets,
    optimalTransitions,
  };
}

/**
 * Sets of reversed prefixes. A set is the sequence of its remainders, one for each symbol. Few of the sets are part of
 * the result, so they are stored apart from the `WordSetTable`, with the same ids for the empty set and for epsilon.
 */
class PrefixSetTable {
  readonly #sequences = new SequenceTable();
  readonly #unionCache = new Map<string, number>();

  constructor(symbolCount: number) {
    this.internSet(new Int32Array(symbolCount));
    this.#sequences.internSequence(1, new Int32Array());
  }

  internSet(remainders: Int32Array): number {
    return this.#sequences.internSequence(0, remainders);
  }

  /** The prefixes of `first` and `second` must have the same length. */
  uniteSets(first: number, second: number): number {
    if (first === EMPTY_WORD_SET || first === second) return second;
    if (second === EMPTY_WORD_SET) return first;
    return this.#unionCache.getOrInsertComputed(`${first} ${second}`, () => {
      const secondRemainders = this.#sequences.getSequence(second);
      const remainders = this.#sequences.getSequence(first);
      return this.internSet(remainders.map((remainder, symbol) => this.uniteSets(remainder, secondRemainders[symbol])));
    });
  }

  copySet(prefixSet: number, symbols: readonly string[], table: WordSetTable): FixedLengthWordSet {
    const copies = new Map([EMPTY_WORD_SET, EPSILON_WORD_SET].map((id) => [id, id]));
    const copyRecursively = (id: number): FixedLengthWordSet =>
      copies.getOrInsertComputed(id, () => {
        const remainders = this.#sequences.getSequence(id);
        return table.internWordSet(symbols.map((symbol, index) => [symbol, copyRecursively(remainders[index])]));
      });
    return copyRecursively(prefixSet);
  }
}

/**
 * The forward recurrence for one layer. `earlierSets` has, for each of its suffix classes and nodes, the prefixes of the
 * winners that pass through the node and continue with a suffix of the class. Returns those for the `later` classes.
 */
function extendPrefixSets(
  { nodeCount, weightCount, classIndices, offsets, optimalTransitions }: LayerExtensions,
  later: SuffixClasses,
  earlierSets: readonly number[],
  prefixTable: PrefixSetTable,
  symbolCount: number,
): number[] {
  const prefixSets = Array<number>(later.classCount * later.nodeCount).fill(EMPTY_WORD_SET);
  const remaindersByNode: (Int32Array | undefined)[] = [];
  for (let laterIndex = 0; laterIndex < later.classCount; laterIndex++) {
    const reachedNodes: number[] = [];
    for (let extension = laterIndex * weightCount; extension < (laterIndex + 1) * weightCount; extension++) {
      for (let index = offsets[extension]; index < offsets[extension + 1]; index++) {
        const { from, symbol, to } = optimalTransitions[index];
        const earlierSet = earlierSets[classIndices[extension] * nodeCount + from];
        if (earlierSet === EMPTY_WORD_SET) continue;
        if (!reachedNodes.includes(to)) reachedNodes.push(to);
        const remainders = (remaindersByNode[to] ??= new Int32Array(symbolCount));
        remainders[symbol] = prefixTable.uniteSets(remainders[symbol], earlierSet);
      }
    }
    for (const node of reachedNodes) {
      const remainders = remaindersByNode[node] as Int32Array;
      prefixSets[laterIndex * later.nodeCount + node] = prefixTable.internSet(remainders);
      for (let symbol = 0; symbol < symbolCount; symbol++) remainders[symbol] = EMPTY_WORD_SET;
    }
  }
  return prefixSets;
}

/** Returns the set of overt forms of the optimal candidates in `syllableLayers`, each reversed. */
export function computeWinningForms(
  syllableLayers: SyllableLayers,
  grammar: Grammar,
  table: WordSetTable,
): FixedLengthWordSet {
  const { layers, symbols } = syllableLayers;
  const costs = computeExactCosts(syllableLayers, grammar);
  const emptySuffix = { nodeCount: 1, classCount: 1, relativeCosts: new Float64Array(costs.limbCount) };
  const classTable = new SequenceTable();
  const extensions = Array<LayerExtensions>(layers.length);
  const getClasses = (position: number): SuffixClasses => extensions.at(position) ?? emptySuffix;
  let transitionVisitCount = 0;
  for (let position = layers.length - 1; position >= 0; position--) {
    const later = getClasses(position + 1);
    for (const { length } of layers[position].transitions) transitionVisitCount += later.classCount * length;
    if (transitionVisitCount > MAX_TRANSITION_VISIT_COUNT)
      throw createSizeLimitError(`${formatInteger(MAX_TRANSITION_VISIT_COUNT)} steps`);
    extensions[position] = extendSuffixClasses(layers[position], later, costs, classTable, position);
  }

  const prefixTable = new PrefixSetTable(symbols.length);
  let prefixSets = [EPSILON_WORD_SET];
  for (let position = 0; position < layers.length; position++)
    prefixSets = extendPrefixSets(
      extensions[position],
      getClasses(position + 1),
      prefixSets,
      prefixTable,
      symbols.length,
    );
  return prefixTable.copySet(prefixSets[0], symbols, table);
}
