import type { Word } from '../../../src-main/automata/acceptor.ts';
import { findSyllable, formatSyllable } from '../../../src-main/prosody/syllable.ts';
import { parseForm } from '../../../src-main/prosody/word.ts';

/**
 * Parses `text` into symbols. Syllables need no separator, as in `LH1L`. Other symbols must be separated by spaces,
 * unless each is one character.
 */
export function parseWordInput(text: string, alphabet: readonly string[]): Word {
  if (alphabet.every(findSyllable)) return parseForm(text).map(formatSyllable);
  return text
    .replace(/^\[(.*)\]$/, '$1')
    .split(/\s+/)
    .flatMap((token) => (alphabet.includes(token) ? [token] : Array.from(token)));
}
