import type { Acceptor } from '../acceptor.ts';
import { buildReachableAcceptor } from '../explore.ts';
import { FORBIDDEN, WORD_END, type Continuations } from './continuation-table.ts';
import type { ExtensionGrammar } from './grammar.ts';

/**
 * Builds the deterministic acceptor of the words that `grammar` permits. A state is the set of continuations that all
 * the unfinished substrings permit. After a symbol a, with a⁻¹S the continuations of S that follow a:
 *   factors:       S′ = a⁻¹S ∩ medial, since a new factor starts after each symbol
 *   subsequences:  S′ = a⁻¹S ∩ S,      since each subsequence may also skip a
 */
export function buildScanner(grammar: ExtensionGrammar): Acceptor {
  const { extension, alphabet, attestedSymbols, isErased, table, medial, initial } = grammar;
  const erasedSymbols = attestedSymbols.filter((symbol) => isErased[symbol]);

  function getSuccessors(state: Continuations): [string, Continuations][] {
    const successors = erasedSymbols.map((symbol): [string, Continuations] => [alphabet[symbol], state]);
    table.countSteps(table.getBranches(state).size);
    for (const [symbol, continuations] of table.getBranches(state)) {
      if (symbol === WORD_END) continue;
      const successor = table.intersectContinuations(continuations, extension.kind === 'factors' ? medial : state);
      if (successor !== FORBIDDEN) successors.push([alphabet[symbol], successor]);
    }
    return successors;
  }

  return buildReachableAcceptor({
    starts: [table.intersectContinuations(initial, medial)],
    getSuccessors,
    isFinal: (state) => table.readSymbol(state, WORD_END) !== FORBIDDEN,
    getKey: (state) => state,
  });
}
