/** The minimal forbidden substrings of a grammar: those that it lacks, although it has all their proper substrings. */
import { sumValues } from '../../numerics/vectors.ts';
import type { Word } from '../acceptor.ts';
import { FORBIDDEN, UNRESTRICTED, WORD_END, type Continuations } from './continuation-table.ts';
import type { ExtensionGrammar } from './grammar.ts';

export interface Substring {
  readonly symbols: Word;
  /** Whether it starts with the left edge of a word. */
  readonly isInitial: boolean;
  /** Whether it ends with the right edge of a word. */
  readonly isFinal: boolean;
}

export interface ForbiddenSubstrings {
  readonly count: number;
  /** Ordered by width, then alphabetically. Initial factors precede the others of their width. */
  readonly shortest: readonly Substring[];
}

/** An attested substring u. If `reduced` has a symbol a and `own` lacks it, then ua is minimal and forbidden. */
interface SearchNode {
  /** The continuations of u. */
  readonly own: Continuations;
  /** The continuations common to the substrings of u that are one symbol shorter and can be extended likewise. */
  readonly reduced: Continuations;
}

/** Counts the minimal forbidden substrings over the attested symbols, and lists up to `maxCount` of them. */
export function findForbiddenSubstrings(grammar: ExtensionGrammar, maxCount: number): ForbiddenSubstrings {
  const { extension, alphabet, table, medial, initial } = grammar;
  const countCache = new Map<string, number>();

  const listChildren = ({ own, reduced }: SearchNode): [symbol: number, child: SearchNode][] =>
    [...table.getBranches(own)].flatMap(([symbol, rest]): [number, SearchNode][] => {
      if (rest === UNRESTRICTED) return [];
      const reducedRest = table.readSymbol(reduced, symbol);
      const skipsSymbol = extension.kind === 'subsequences' || reduced === UNRESTRICTED;
      return [
        [symbol, { own: rest, reduced: skipsSymbol ? table.intersectContinuations(reducedRest, own) : reducedRest }],
      ];
    });

  /** Counts the minimal forbidden substrings that extend `node` by exactly `depth` symbols. */
  function countForbidden(node: SearchNode, depth: number): number {
    if (depth === 1) return table.getBranches(node.reduced).size - table.getBranches(node.own).size;
    return countCache.getOrInsertComputed(`${node.own} ${node.reduced} ${depth}`, () =>
      sumValues(listChildren(node).map(([, child]) => countForbidden(child, depth - 1))),
    );
  }

  function* generateForbidden(node: SearchNode, depth: number, prefix: Word, isInitial: boolean): Generator<Substring> {
    if (countForbidden(node, depth) === 0) return;
    if (depth > 1) {
      for (const [symbol, child] of listChildren(node))
        yield* generateForbidden(child, depth - 1, [...prefix, alphabet[symbol]], isInitial);
      return;
    }
    for (const symbol of table.getBranches(node.reduced).keys()) {
      if (table.readSymbol(node.own, symbol) !== FORBIDDEN) continue;
      const isFinal = symbol === WORD_END;
      yield { symbols: isFinal ? prefix : [...prefix, alphabet[symbol]], isInitial, isFinal };
    }
  }

  const searches = Array.from({ length: extension.width - 1 }, (_, index) => index + 2).flatMap((width) => [
    ...(extension.kind === 'factors'
      ? [{ node: { own: initial, reduced: medial }, depth: width - 1, isInitial: true }]
      : []),
    { node: { own: medial, reduced: UNRESTRICTED }, depth: width, isInitial: false },
  ]);
  return {
    count: sumValues(searches.map(({ node, depth }) => countForbidden(node, depth))),
    shortest: searches
      .values()
      .flatMap(({ node, depth, isInitial }) => generateForbidden(node, depth, [], isInitial))
      .take(maxCount)
      .toArray(),
  };
}
