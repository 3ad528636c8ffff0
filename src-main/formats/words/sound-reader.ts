/**
 * Classifies the symbols of a transcription by the user's settings or a feature chart, and by default as in the IPA.
 */
import type { Stress } from '../../prosody/syllable.ts';
import { IPA_BY_ARPABET_PHONE, splitArpabet } from './arpabet.ts';
import type { ReadingNote } from '../note-collector.ts';
import type { FeatureChart, SegmentFeatures } from './feature-chart.ts';
import { AFFRICATES, extractLetters, isSonorant, isVowel } from './sounds.ts';
import type { StressNotation } from './stress-marks.ts';
import { isOneSound, isSpacedWord, type TranscriptionSystem } from './transcription-system.ts';
import type { WordRules } from './word-rules.ts';

export interface Sound {
  readonly text: string;
  /** The letters of `text` in lower case, without diacritics. */
  readonly letters: string;
  readonly isVowel: boolean;
  readonly isSonorant: boolean;
  readonly isLong: boolean;
  /** Whether the sound is marked as non-syllabic. */
  readonly isGlide: boolean;
  /** Whether a vowel consists of several letters, as a diphthong among spaced segments does. */
  readonly isComplex: boolean;
  /** Whether the letters are a consonant's, and only a stress digit makes it a nucleus. */
  readonly isSyllabicByDigit?: boolean;
  readonly accentStress?: Stress;
}

/** How a whole list is written. */
export interface ListNotation {
  readonly system: TranscriptionSystem;
  readonly stress: StressNotation;
}

/** Splits `word`, which must be in NFD, into sounds and the characters between them, or returns the reason to skip it. */
export type SoundReader = (word: string) => (Sound | string)[] | ReadingNote;

const STRESS_ACCENT_PATTERN = /[\u0301\u0300]/g;
const DIACRITIC_PATTERN = /[\p{M}\p{Lm}:˞]/gu;
const SPACED_TOKEN_PATTERN = /[^\s\d.ˈˌ'’‘/[\]]+(?=(\d)?)|\S/gu;
const SPACED_SOUND_PATTERN = /^\p{Lm}*[\p{Ll}\p{Lu}\p{Lo}?][\p{L}\p{M}:˞]*$/u;

function collectDeclaredSymbols(
  { vowels, consonants }: WordRules,
  chart: FeatureChart | undefined,
): Map<string, SegmentFeatures> {
  const createEntries = (symbols: string, areVowels: boolean): [string, SegmentFeatures][] =>
    (symbols.normalize('NFD').match(/[^\s,]+/g) ?? []).map((symbol) => [symbol, { isVowel: areVowels }]);
  const affricates = createEntries(AFFRICATES.join(' '), false);
  return new Map([
    ...affricates,
    ...(chart ?? []),
    ...createEntries(vowels, true),
    ...createEntries(consonants, false),
  ]);
}

/** Builds a pattern that matches a sound with its diacritics, or else one character. */
function buildSoundPattern(symbols: Iterable<string>): RegExp {
  const escapedSymbols = [...symbols]
    .filter(Boolean)
    .sort((first, second) => second.length - first.length)
    .map((symbol) => `${RegExp.escape(symbol)}|`);
  return new RegExp(
    `(${escapedSymbols.join('')}[\\p{Ll}\\p{Lu}\\p{Lo}?])((?:(?![ˈˌ])${DIACRITIC_PATTERN.source})*)|[^]`,
    'gu',
  );
}

export function createSoundReader(
  { system, stress: notation }: ListNotation,
  rules: WordRules,
  chart?: FeatureChart,
): SoundReader {
  const declaredFeatures = collectDeclaredSymbols(rules, chart);
  const pattern = buildSoundPattern(declaredFeatures.keys());

  const createSound = (symbol: string, diacritics: string): Sound => {
    const [features, letters] = [declaredFeatures.get(symbol), extractLetters(symbol) || symbol];
    const isVowelSound = /[\u0329\u030D]/.test(diacritics) || (features?.isVowel ?? isVowel(letters[0]));
    const accent = notation === 'accents' && isVowelSound ? diacritics.match(STRESS_ACCENT_PATTERN)?.[0] : undefined;
    return {
      text: (symbol + (accent ? diacritics.replace(STRESS_ACCENT_PATTERN, '') : diacritics)).normalize(),
      letters,
      isVowel: isVowelSound,
      isSonorant: features?.isSonorant ?? isSonorant(letters[0]),
      isLong: features?.isLong === true || /[ː:]/.test(diacritics) || (isVowelSound && diacritics.includes('\u0304')),
      isGlide: /[\u032F\u0311]/.test(diacritics),
      isComplex: isVowelSound && Array.from(letters).filter(isVowel).length > 1,
      accentStress: accent === undefined ? undefined : accent === '\u0301' ? 'primary' : 'secondary',
    };
  };

  const parseSpacedSound = (token: string, hasDigit: boolean): Sound | string => {
    if (!declaredFeatures.has(token) && !SPACED_SOUND_PATTERN.test(token)) return token;
    const sound = createSound(
      declaredFeatures.has(token) ? token : token.replace(DIACRITIC_PATTERN, ''),
      token.match(DIACRITIC_PATTERN)?.join('') ?? '',
    );
    // In digit notation, a y with no digit is a glide.
    const isGlideY = notation === 'digits' && sound.letters.startsWith('y') && !declaredFeatures.has(token);
    return {
      ...sound,
      text: sound.accentStress ? sound.text : token.normalize(),
      isVowel: hasDigit || (sound.isVowel && !isGlideY),
      isSyllabicByDigit: hasDigit && !sound.isVowel,
    };
  };

  const parseSpacedToken = (token: string): (Sound | string)[] | null =>
    isOneSound(token) || declaredFeatures.has(token.replace(/[\dˈˌ]/g, ''))
      ? Array.from(token.matchAll(SPACED_TOKEN_PATTERN), (match) => parseSpacedSound(match[0], !!match[1]))
      : null;

  const parseRunningToken = (token: string): Sound | string => {
    const [[, symbol, diacritics]] = token.matchAll(pattern);
    return symbol ? createSound(symbol, diacritics) : token;
  };

  const parseArpabetToken = (token: string): Sound | string => {
    const ipa = IPA_BY_ARPABET_PHONE.get(token);
    if (ipa === undefined) return declaredFeatures.has(token) ? createSound(token, '') : token;
    const sound = createSound(ipa.replace('ː', ''), ipa.endsWith('ː') ? 'ː' : '');
    return { ...sound, text: token, isLong: declaredFeatures.get(token)?.isLong ?? sound.isLong };
  };

  const soundCache = new Map<string, Sound | string>();
  const spacedTokenCache = new Map<string, (Sound | string)[] | null>();
  const readers: Record<TranscriptionSystem, SoundReader> = {
    arpabet: (word) => splitArpabet(word).map((token) => soundCache.getOrInsertComputed(token, parseArpabetToken)),
    running: (word) =>
      /\s\S+\s/.test(word) && isSpacedWord(word)
        ? { text: 'It has spaces between its segments, unlike the other words.', setting: 'transcription' }
        : (word.match(pattern) ?? []).map((token) => soundCache.getOrInsertComputed(token, parseRunningToken)),
    spaced(word) {
      const sounds: (Sound | string)[] = [];
      for (const token of word.split(/\s+/)) {
        const tokenSounds = spacedTokenCache.getOrInsertComputed(token, parseSpacedToken);
        if (!tokenSounds)
          return { text: 'It lacks spaces between its segments, unlike the other words.', setting: 'transcription' };
        for (const sound of tokenSounds) sounds.push(sound);
      }
      return sounds;
    },
  };
  return readers[system];
}
