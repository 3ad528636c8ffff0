import { findForbiddenSubstrings } from '../../automata/string-extension/forbidden.ts';
import type { ExtensionGrammar } from '../../automata/string-extension/grammar.ts';
import type { GrammarSummary } from './outcome.ts';

const MAX_STORED_SUBSTRING_COUNT = 1000;

export function summarizeGrammar(grammar: ExtensionGrammar): GrammarSummary {
  const { extension, alphabet, attestedSymbols, isErased } = grammar;
  const { count, shortest } = findForbiddenSubstrings(grammar, MAX_STORED_SUBSTRING_COUNT);
  const tier = attestedSymbols.filter((symbol) => !isErased[symbol]).map((symbol) => alphabet[symbol]);
  return {
    kind: extension.kind,
    width: extension.width,
    alphabet: attestedSymbols.map((symbol) => alphabet[symbol]),
    ...(extension.tier && { tier }),
    forbiddenCount: count,
    forbidden: shortest,
  };
}
