/** Splits a transcription into vowels and consonants, and assigns each stress mark to its vowel. */
import type { Stress } from '../../prosody/syllable.ts';
import type { ReadingNote } from '../note-collector.ts';
import type { FeatureChart } from './feature-chart.ts';
import { createSoundReader, type ListNotation, type Sound } from './sound-reader.ts';
import type { WordRules } from './word-rules.ts';

export interface Segment {
  sound: Sound;
  text: string;
  /** Whether the segment is tied to the preceding vowel or marked as non-syllabic. */
  isGlide: boolean;
  /** Whether a dot or a stress mark indicates that a syllable starts at this segment. */
  readonly startsSyllable: boolean;
  /** Present on a vowel that has a mark, even the digit 0. */
  stress?: Stress;
}

/** Returns the segments of `word`, or the reason to skip it. */
export type Segmenter = (word: string) => Segment[] | ReadingNote;

const TIE_BAR = '\u0361';
const ZERO_WIDTH_JOINER = '\u200D';
const STRESS_BY_DIGIT = {
  '1': { '0': 'unstressed', '1': 'primary', '2': 'secondary' },
  '2': { '0': 'unstressed', '1': 'secondary', '2': 'primary' },
} as const;
/** Morpheme boundaries, brackets, links and tone letters. */
const IGNORED_SYMBOL_PATTERN = /^[-=+#()[\]/|‿˥-˩↗↘⁰¹²³⁴⁵]+$/;

const endsWithTieBar = (text: string): boolean => text.endsWith(TIE_BAR) || text.endsWith('\u035C');

/** Quotes `symbol`, or names it by its code point if it is invisible on its own. */
const formatSymbol = (symbol: string): string =>
  /[\p{C}\p{Z}]|^\p{M}/u.test(symbol)
    ? `"${symbol}"`.replace(
        /[\p{C}\p{Z}\p{M}]/gu,
        (character) => `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`,
      )
    : `"${symbol}"`;

/** Appends `sound` to `segments`, or to its last segment if both are consonants under one tie bar. */
function appendSound(segments: Segment[], sound: Sound, startsSyllable: boolean, stress: Stress | undefined): void {
  const previousSegment = segments.at(-1);
  const isTied =
    previousSegment !== undefined && previousSegment.text.length > 1 && endsWithTieBar(previousSegment.text);
  if (isTied && !previousSegment.sound.isVowel && !sound.isVowel) previousSegment.text += sound.text;
  else {
    const isGlide = sound.isGlide || (isTied && previousSegment.sound.isVowel);
    segments.push({ sound, text: sound.text, isGlide, startsSyllable, stress });
  }
}

const isGeminate = ({ sound }: Segment, index: number, segments: readonly Segment[]): boolean =>
  sound.isLong && !sound.isVowel && index > 0 && segments[index - 1].sound.isVowel;

/** Splits each long consonant after a vowel into two segments, so that it closes the syllable like a doubled one. */
const splitGeminates = (segments: readonly Segment[]): Segment[] =>
  segments.flatMap((segment, index) => {
    if (!isGeminate(segment, index, segments)) return [segment];
    const shortConsonant = { ...segment, text: segment.text.replace(/[ː:]/, ''), startsSyllable: false };
    return [shortConsonant, { ...shortConsonant, startsSyllable: segment.startsSyllable }];
  });

export function createSegmenter(notation: ListNotation, rules: WordRules, chart?: FeatureChart): Segmenter {
  const readSounds = createSoundReader(notation, rules, chart);
  const stressByMark = new Map<string, Stress>([
    ['ˈ', 'primary'],
    ['ˌ', 'secondary'],
    ...(notation.stress === 'apostrophes' ? ["'", '’', '‘'] : []).map((mark) => [mark, 'primary'] as const),
  ]);
  const stressByDigit = new Map<string, Stress>(
    notation.stress === 'digits' ? Object.entries(STRESS_BY_DIGIT[rules.primaryDigit]) : [],
  );

  return (word) => {
    const tokens = readSounds(word.normalize('NFD').replaceAll(ZERO_WIDTH_JOINER, TIE_BAR));
    if (!Array.isArray(tokens)) return tokens;
    const segments: Segment[] = [];
    let pendingStress: Stress | undefined;
    let startsSyllable = false;
    let followsStressMark = false;

    for (const token of tokens) {
      if (typeof token !== 'string') {
        // A stress mark starts a syllable, unless it is between a consonant and its vowel, as in patˈa.
        startsSyllable ||= followsStressMark && (!token.isVowel || segments.at(-1)?.sound.isVowel === true);
        appendSound(segments, token, startsSyllable, token.isVowel ? (pendingStress ?? token.accentStress) : undefined);
        if (token.isVowel) pendingStress = undefined;
        startsSyllable = followsStressMark = false;
      } else if (stressByDigit.has(token)) {
        const vowel = segments.findLast(({ sound }) => sound.isVowel);
        if (!vowel || vowel.stress) return { text: `The digit ${token} has no vowel of its own.`, setting: 'vowels' };
        vowel.stress = stressByDigit.get(token);
      } else if (stressByMark.has(token)) {
        if (pendingStress) return { text: 'Two stress marks have no vowel between them.', setting: 'vowels' };
        pendingStress = stressByMark.get(token);
        followsStressMark = true;
      } else if (/^[.·\s]$/.test(token)) startsSyllable = true;
      else if (/^(?![ː:])['’\p{Lm}]$/u.test(token)) {
        if (segments.length > 0) segments[segments.length - 1].text += token;
      } else if (!IGNORED_SYMBOL_PATTERN.test(token)) {
        const reason = `${formatSymbol(token)} is not a known sound. Add it to the vowels or the consonants.`;
        return { text: reason, setting: 'consonants' };
      }
    }
    if (pendingStress) return { text: 'A stress mark has no vowel after it.', setting: 'vowels' };
    return segments.some(isGeminate) ? splitGeminates(segments) : segments;
  };
}

/** Whether each vowel of `word` has a digit, or is followed by another vowel. */
export const isEveryNucleusMarked = (word: readonly Segment[]): boolean =>
  word.every(({ sound, stress }, index) => !sound.isVowel || stress !== undefined || word.at(index + 1)?.sound.isVowel);

/** Whether two adjacent segments of `word` both have primary stress, which only one syllable can have. */
export const hasRepeatedPrimaryStress = (word: readonly Segment[]): boolean =>
  word.some(
    ({ stress, startsSyllable }, index) =>
      index > 0 && stress === 'primary' && !startsSyllable && word[index - 1].stress === stress,
  );

/**
 * For a list that writes a syllable's digit on several of its segments, leaves it on one vowel. Stressed vowels with equal
 * digits form one nucleus. Adjacent vowels with the digit 0 are left to the rules, like vowels with no digit.
 */
export function mergeRepeatedStress(word: Segment[]): void {
  const stresses = word.map(({ stress }) => stress);
  const isVowelLetter = (index: number): boolean => word[index].sound.isVowel && !word[index].sound.isSyllabicByDigit;
  for (let start = 0, end = 0; start < word.length; start = end) {
    while (end < word.length && stresses[end] === stresses[start]) end++;
    const indices = Array.from({ length: end - start }, (_, offset) => start + offset);
    if (stresses[start] === undefined || !indices.some(isVowelLetter)) continue;
    for (const index of indices) {
      const segment = word[index];
      if (segment.sound.isSyllabicByDigit) {
        segment.sound = { ...segment.sound, isVowel: false };
        segment.stress = undefined;
      } else if (index > start && isVowelLetter(index - 1) && !segment.startsSyllable) {
        segment.isGlide ||= segment.stress !== 'unstressed';
        segment.stress = undefined;
      }
    }
  }
}
