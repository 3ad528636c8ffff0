/** Decides once for a whole list how its words are written. */
import { isArpabetWord } from './arpabet.ts';
import { extractLetters, isVowel } from './sounds.ts';
import type { WordRules } from './word-rules.ts';

export type TranscriptionSystem = NonNullable<WordRules['transcription']>;

export const TRANSCRIPTION_NAMES: Readonly<Record<TranscriptionSystem, string>> = {
  arpabet: 'ARPAbet',
  spaced: 'IPA segments with spaces between',
  running: 'running IPA',
};

/** True for each token of `b aa1 nj a0`, but false for those of `ˈpa ta`, where spaces separate syllables. */
export function isOneSound(token: string): boolean {
  const vowelFlags = Array.from(extractLetters(token).replaceAll('y', ''), isVowel);
  return /\d$/.test(token)
    ? vowelFlags.length < 2 || (vowelFlags[0] && !/\d./.test(token))
    : new Set(vowelFlags).size < 2;
}

export function isSpacedWord(word: string): boolean {
  const tokens = word.split(/\s+/);
  return tokens.length > 1 && tokens.every(isOneSound);
}

/** Whether `cell` has what a spelling lacks: slashes or brackets, letters or signs of the IPA, or spaced segments. */
export const looksLikeTranscription = (cell: string): boolean =>
  /^[/[]|[\u0250-\u02B8ˈˌː]|\u0361/.test(cell) || (cell.length > 4 && isSpacedWord(cell.normalize('NFD')));

/** Chooses the system that most of `words`, which are in NFD, can only be written in. */
export function detectTranscriptionSystem(words: readonly string[]): TranscriptionSystem {
  const wordsWithDigits = words.filter((word) => /\d/.test(word));
  const arpabetCount = wordsWithDigits.filter(isArpabetWord).length;
  if (2 * arpabetCount > wordsWithDigits.length && 4 * arpabetCount > words.length) return 'arpabet';
  const runningCount = words.filter((word) => !word.split(/\s+/).every(isOneSound)).length;
  return words.filter(isSpacedWord).length > runningCount ? 'spaced' : 'running';
}
