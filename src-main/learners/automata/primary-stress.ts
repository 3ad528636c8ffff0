/** Obligatoriness, that every word has a primary stress, which no forbidden factor or subsequence can express. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { NO_INDEX, ROOT_NODE, type AffixTree } from '../../automata/tree.ts';
import { findSyllable } from '../../prosody/syllable.ts';

const isPrimary = (symbol: string): boolean => findSyllable(symbol)?.stress === 'primary';

/** Whether every word of `tree` has a syllable with primary stress. */
export function hasObligatoryPrimaryStress({
  alphabet,
  size,
  symbols,
  endsWord,
  firstChild,
  nextSibling,
}: AffixTree): boolean {
  const isPrimaryBySymbol = alphabet.map(isPrimary);
  const hasPathWithoutPrimary = new Uint8Array(size);
  hasPathWithoutPrimary[ROOT_NODE] = 1;
  for (let node = 0; node < size; node++) {
    if (!hasPathWithoutPrimary[node]) continue;
    if (endsWord[node]) return false;
    for (let child = firstChild[node]; child !== NO_INDEX; child = nextSibling[child])
      if (!isPrimaryBySymbol[symbols[child]]) hasPathWithoutPrimary[child] = 1;
  }
  return true;
}

/** Builds the acceptor of the words over `alphabet` that have at least one primary stress. */
export const buildPrimaryStressAcceptor = (alphabet: readonly string[]): Acceptor => ({
  size: 2,
  starts: [0],
  finals: [1],
  transitions: alphabet.flatMap((symbol) => [
    { from: 0, symbol, to: isPrimary(symbol) ? 1 : 0 },
    { from: 1, symbol, to: 1 },
  ]),
});
