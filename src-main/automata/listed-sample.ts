import { InputError } from '../text/input-error.ts';
import { formatCount, formatInteger } from '../text/format-text.ts';
import { compareSymbols, type Word } from './acceptor.ts';
import { NO_INDEX, ROOT_NODE, type ReadingDirection, type FiniteSample, type AffixTree } from './tree.ts';

const MAX_SYMBOL_COUNT = 10_000_000;
const MAX_WORD_LENGTH = 1000;

/**
 * Words as concatenated indices into `alphabet`. Word n occupies `offsets[n]` up to, but excluding, `offsets[n + 1]`.
 */
export interface PackedWords {
  readonly alphabet: readonly string[];
  readonly symbols: Int32Array;
  readonly offsets: Int32Array;
}

function packWords(words: readonly Word[]): PackedWords {
  const offsets = new Int32Array(words.length + 1);
  words.forEach(({ length }, index) => {
    if (length > MAX_WORD_LENGTH) {
      throw new InputError(
        `Word ${index + 1} has ${formatCount(length, 'symbol')}. The limit is ${formatInteger(MAX_WORD_LENGTH)}.`,
      );
    }
    offsets[index + 1] = offsets[index] + length;
    if (offsets[index + 1] > MAX_SYMBOL_COUNT) {
      throw new InputError(
        `The list is too long: its words have more than ${formatInteger(MAX_SYMBOL_COUNT)} symbols in all.`,
      );
    }
  });
  const symbolIndices = new Map<string, number>();
  const symbols = new Int32Array(offsets[words.length]);
  let position = 0;
  for (const word of words) {
    for (const symbol of word)
      symbols[position++] = symbolIndices.get(symbol) ?? symbolIndices.set(symbol, symbolIndices.size).size - 1;
  }
  return mapSymbols({ alphabet: [...symbolIndices.keys()], symbols, offsets }, (symbol) => symbol);
}

/** Applies `mapSymbol` to every symbol of `words`. The alphabet of the result is sorted. */
export function mapSymbols(words: PackedWords, mapSymbol: (symbol: string) => string): PackedWords {
  const alphabet = [...new Set(words.alphabet.map(mapSymbol))].sort(compareSymbols);
  const symbolIndices = new Map(alphabet.map((symbol, index) => [symbol, index]));
  const replacements = words.alphabet.map((symbol) => symbolIndices.get(mapSymbol(symbol)) ?? NO_INDEX);
  const symbols = new Int32Array(words.symbols.length);
  for (let position = 0; position < symbols.length; position++)
    symbols[position] = replacements[words.symbols[position]];
  return { alphabet, symbols, offsets: words.offsets };
}

/** A tree in which no nodes share children. */
export interface ListTree extends AffixTree {
  /** For each word of the list, the node at which it ends. */
  readonly wordEnds: Int32Array;
}

/** Builds a trie by inserting each of `words`, read in `direction`. */
export function buildTree(words: PackedWords, direction: ReadingDirection): ListTree {
  const createColumn = (): Int32Array => new Int32Array(words.symbols.length + 1).fill(NO_INDEX);
  const [symbols, firstChild, nextSibling] = [createColumn(), createColumn(), createColumn()];
  const endsWord = new Uint8Array(symbols.length);
  const wordEnds = new Int32Array(words.offsets.length - 1);
  const stride = direction === 'forward' ? 1 : -1;
  let nodeCount = 1;
  for (let wordIndex = 0; wordIndex < wordEnds.length; wordIndex++) {
    const length = words.offsets[wordIndex + 1] - words.offsets[wordIndex];
    const startOffset = words.offsets[wordIndex] + (stride === 1 ? 0 : length - 1);
    let node = ROOT_NODE;
    for (let depth = 0; depth < length; depth++) {
      const symbol = words.symbols[startOffset + stride * depth];
      let previousSibling = NO_INDEX;
      let child = firstChild[node];
      for (; child !== NO_INDEX && symbols[child] < symbol; child = nextSibling[child]) previousSibling = child;
      if (child === NO_INDEX || symbols[child] !== symbol) {
        symbols[nodeCount] = symbol;
        nextSibling[nodeCount] = child;
        child = nodeCount++;
        if (previousSibling === NO_INDEX) firstChild[node] = child;
        else nextSibling[previousSibling] = child;
      }
      node = child;
    }
    endsWord[node] = 1;
    wordEnds[wordIndex] = node;
  }
  return { direction, alphabet: words.alphabet, size: nodeCount, symbols, endsWord, firstChild, nextSibling, wordEnds };
}

export interface ListedSample extends FiniteSample {
  readonly words: readonly Word[];
  readonly packedWords: PackedWords;
  readonly getPrefixTree: () => ListTree;
}

/** Creates the sample that consists of exactly `words`. */
export function createListedSample(words: readonly Word[]): ListedSample {
  const packedWords = packWords(words);
  let prefixTree: ListTree | undefined;
  return {
    words,
    packedWords,
    getPrefixTree: () => (prefixTree ??= buildTree(packedWords, 'forward')),
    getSuffixTree: () => buildTree(packedWords, 'backward'),
  };
}
