import type { AffixTree } from '../tree.ts';
import { FORBIDDEN, UNRESTRICTED, WORD_END, type Continuations } from './continuation-table.ts';
import { collectGrammar } from './grammar.ts';

/**
 * Returns the tier of a sample for factors of `width` symbols. A symbol is off the tier if it is freely inserted and
 * deleted: inserting it anywhere in an attested factor of up to `width` − 1 symbols, or deleting it from one of up to
 * `width` + 1, gives an attested factor.
 */
export function inferTier(tree: AffixTree, width: number): string[] {
  const { alphabet, attestedSymbols, table, medial, initial } = collectGrammar(tree, {
    kind: 'factors',
    width: width + 1,
  });
  const subsetCache = new Map<string, boolean>();

  /** Whether `second` has each continuation of `first` of up to `depth` symbols. */
  function isSubset(first: Continuations, second: Continuations, depth: number): boolean {
    if (first === FORBIDDEN || second === FORBIDDEN) return first === FORBIDDEN;
    if (depth === 0 || first === second) return true;
    return subsetCache.getOrInsertComputed(`${first} ${second} ${depth}`, () => {
      table.countSteps(table.getBranches(first).size);
      return table
        .getBranches(first)
        .entries()
        .every(([symbol, rest]) => isSubset(rest, table.readSymbol(second, symbol), depth - 1));
    });
  }

  const listSuccessors = (level: readonly Continuations[]): Continuations[] =>
    level.flatMap((continuations) =>
      [...table.getBranches(continuations)].flatMap(([symbol, rest]) =>
        symbol === WORD_END || rest === UNRESTRICTED ? [] : [rest],
      ),
    );
  // levels[n] holds the continuations of the attested factors of n symbols.
  const levels = [[medial], [...new Set([initial, ...listSuccessors([medial])])]];
  while (levels.length <= width) levels.push([...new Set(listSuccessors(levels[levels.length - 1]))]);

  const isFree = (symbol: number): boolean =>
    levels.every((level, prefixLength) =>
      level.every((before) => {
        const after = table.readSymbol(before, symbol);
        const isInsertable = prefixLength === width || isSubset(before, after, width - 1 - prefixLength);
        return isInsertable && isSubset(after, before, width - prefixLength);
      }),
    );
  return attestedSymbols.filter((symbol) => !isFree(symbol)).map((symbol) => alphabet[symbol]);
}
