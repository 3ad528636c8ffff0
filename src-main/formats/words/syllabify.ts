/**
 * Groups a word's segments into syllables and computes their weights. Dots and stress marks in the file take precedence
 * over the rules.
 */
import { HEAVY, LIGHT, type Stress, type Weight } from '../../prosody/syllable.ts';
import type { Segment } from './segments.ts';
import { isApproximant, isHighVowel } from './sounds.ts';
import type { WordRules } from './word-rules.ts';

export interface WordSyllable {
  /** The exclusive index of its last segment. */
  readonly end: number;
  readonly weight: Weight;
  readonly stress: Stress;
}

/** Properties of the whole word list that affect syllabification. */
export interface WordListConventions {
  /** Whether the list separates syllables with dots. If so, vowels with no dot between them share a syllable. */
  readonly hasSyllableDots: boolean;
  /** Whether the list writes each diphthong as one segment. If so, adjacent vowel segments are separate syllables. */
  readonly hasDiphthongSegments: boolean;
  /** Whether each nucleus ends in a digit, as in `poʊ1ta0`. If so, a vowel with no digit joins the next. */
  readonly hasDigitOnEveryNucleus: boolean;
  /** The word-initial consonant clusters of the list. */
  readonly initialClusters: ReadonlySet<string>;
}

const SUPERHEAVY: Weight = HEAVY + 1;

export const formatCluster = (cluster: readonly Segment[]): string => cluster.map(({ text }) => text).join(' ');

function areInSameNucleus(
  first: Segment,
  second: Segment,
  { joinVowels }: WordRules,
  { hasSyllableDots, hasDiphthongSegments, hasDigitOnEveryNucleus }: WordListConventions,
): boolean {
  if (second.startsSyllable || (first.stress && second.stress)) return false;
  if (first.isGlide || second.isGlide || hasSyllableDots) return true;
  if (hasDiphthongSegments) return false;
  if (hasDigitOnEveryNucleus && !first.stress) return true;
  if (first.sound.letters === second.sound.letters) return true;
  const isClosingDiphthong =
    !isHighVowel(first.sound.letters[0]) && isHighVowel(second.sound.letters[0]) && !second.stress;
  return joinVowels === 'all' || (joinVowels === 'closing' && isClosingDiphthong);
}

/** Returns the exclusive end index of the nucleus that starts at the vowel `segments[start]`. */
function findNucleusEnd(
  segments: readonly Segment[],
  start: number,
  rules: WordRules,
  conventions: WordListConventions,
): number {
  let fullVowelCount = Number(!segments[start].isGlide);
  let hasStress = segments[start].stress !== undefined;
  let end = start + 1;
  for (; end < segments.length && segments[end].sound.isVowel; end++) {
    const { isGlide, stress } = segments[end];
    const isNucleusFull = fullVowelCount > 1 && !isGlide && !conventions.hasSyllableDots;
    if (
      isNucleusFull ||
      (hasStress && stress) ||
      !areInSameNucleus(segments[end - 1], segments[end], rules, conventions)
    )
      break;
    fullVowelCount += Number(!isGlide);
    hasStress ||= stress !== undefined;
  }
  return end;
}

/** Returns the index at which the next syllable starts, given the consonants from `start` up to its vowel at `end`. */
function findSyllableBoundary(
  segments: readonly Segment[],
  start: number,
  end: number,
  { onsets }: WordRules,
  { initialClusters }: WordListConventions,
): number {
  for (let index = end; index >= start; index--) if (segments[index].startsSyllable) return index;
  if (end - start < 2) return start;
  if (onsets === 'attested') {
    let index = start;
    while (index < end - 1 && !initialClusters.has(formatCluster(segments.slice(index, end)))) index++;
    return index;
  }
  const hasComplexOnset =
    onsets === 'obstruent-liquid' &&
    !segments[end - 2].sound.isSonorant &&
    isApproximant(segments[end - 1].sound.letters[0]);
  return hasComplexOnset ? end - 2 : end - 1;
}

function hasHeavyNucleus(segments: readonly Segment[], start: number, end: number, rules: WordRules): boolean {
  // A glide before the vowel, as in i̯a, adds no weight.
  let firstIndex = start;
  while (firstIndex < end && segments[firstIndex].isGlide) firstIndex++;
  let letters = '';
  let hasLengthMark = false;
  for (let index = firstIndex === end ? start : firstIndex; index < end; index++) {
    letters += segments[index].sound.letters;
    hasLengthMark ||= segments[index].sound.isLong;
  }
  if (letters.length === 1) return hasLengthMark && rules.longVowels === 'heavy';
  const isLong = hasLengthMark || letters[0] === letters[1];
  const isDiphthong = letters !== letters[0].repeat(letters.length);
  return (isLong && rules.longVowels === 'heavy') || (isDiphthong && rules.diphthongs === 'heavy');
}

/** The coda is `segments` from `start` up to `end`. */
function hasHeavyCoda(segments: readonly Segment[], start: number, end: number, { codas }: WordRules): boolean {
  if (codas === 'light' || start === end) return false;
  if (codas === 'sonorants') return segments[start].sound.isSonorant;
  return codas === 'heavy' || end < segments.length || end - start > 1;
}

/** Returns the index of the first vowel from `start` on, or the number of segments. */
function findNextVowel(segments: readonly Segment[], start: number): number {
  let index = start;
  while (index < segments.length && !segments[index].sound.isVowel) index++;
  return index;
}

export function syllabifySegments(
  segments: readonly Segment[],
  rules: WordRules,
  conventions: WordListConventions,
): WordSyllable[] {
  const syllables: WordSyllable[] = [];
  for (let nucleusStart = findNextVowel(segments, 0); nucleusStart < segments.length;) {
    const nucleusEnd = findNucleusEnd(segments, nucleusStart, rules, conventions);
    const nextNucleusStart = findNextVowel(segments, nucleusEnd);
    const end =
      nextNucleusStart === segments.length
        ? nextNucleusStart
        : findSyllableBoundary(segments, nucleusEnd, nextNucleusStart, rules, conventions);
    let stress: Stress | undefined;
    for (let index = nucleusStart; index < nucleusEnd; index++) stress ??= segments[index].stress;
    const heavyPartCount =
      Number(hasHeavyNucleus(segments, nucleusStart, nucleusEnd, rules)) +
      Number(hasHeavyCoda(segments, nucleusEnd, end, rules));
    const weight = heavyPartCount === 0 ? LIGHT : heavyPartCount === 2 && rules.superheavy ? SUPERHEAVY : HEAVY;
    syllables.push({ end, weight, stress: stress ?? 'unstressed' });
    nucleusStart = nextNucleusStart;
  }
  return syllables;
}
