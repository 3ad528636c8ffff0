import type { Stress } from '../../prosody/syllable.ts';
import { formatForm } from '../../prosody/word.ts';
import { sampleEvenly } from '../lists/list-columns.ts';
import type { ListEntry } from '../lists/list-entries.ts';
import type { ReadingNote } from '../note-collector.ts';
import type { FeatureChart } from './feature-chart.ts';
import {
  createSegmenter,
  hasRepeatedPrimaryStress,
  isEveryNucleusMarked,
  mergeRepeatedStress,
  type Segment,
} from './segments.ts';
import type { ListNotation } from './sound-reader.ts';
import { detectStressNotation, type StressNotation } from './stress-marks.ts';
import { formatCluster, syllabifySegments, type WordListConventions, type WordSyllable } from './syllabify.ts';
import { detectTranscriptionSystem } from './transcription-system.ts';
import type { WordRules } from './word-rules.ts';

/** The parse result for one word of a list: its syllables and form, or the reason that it was skipped. */
export type ParsedWord = {
  readonly line: number;
  /** The transcription as written in the file. */
  readonly text: string;
  readonly spelling: string;
  readonly frequency: number;
} & (
  | {
      /** Such as `ˈpaː.ta`. */
      readonly syllables: string;
      /** Such as `[H1 L]`. */
      readonly form: string;
    }
  | { readonly skipReason: ReadingNote }
);

const MAX_WORD_LENGTH = 200;
const IPA_STRESS_MARKS: Readonly<Record<Stress, string>> = { primary: 'ˈ', secondary: 'ˌ', unstressed: '' };

/**
 * Applies the `unmarked` rule and checks that there is exactly one primary stress. Returns the syllables or the reason
 * to skip the word.
 */
function validateStress(
  syllables: WordSyllable[],
  notation: StressNotation,
  { unmarked }: WordRules,
): WordSyllable[] | ReadingNote {
  if (syllables.length === 0) return { text: 'It has no vowel.', setting: 'vowels' };
  if (syllables.every(({ stress }) => stress === 'unstressed')) {
    if (unmarked === 'stressless') return syllables;
    const hasDefaultStress = unmarked === 'monosyllables' && syllables.length === 1;
    return hasDefaultStress
      ? [{ ...syllables[0], stress: 'primary' }]
      : { text: 'It has no stress mark.', setting: 'unmarked' };
  }
  const primaryStressCount = syllables.reduce((count, { stress }) => count + Number(stress === 'primary'), 0);
  if (primaryStressCount === 1) return syllables;
  return {
    text: `It has ${primaryStressCount === 0 ? 'no' : 'more than one'} primary stress.`,
    setting: notation === 'digits' ? 'primaryDigit' : undefined,
  };
}

/** A list's words as segments. It depends on no rule of syllabification or weight, so it serves when one changes. */
export interface SegmentedList extends Omit<WordListConventions, 'initialClusters'> {
  readonly entries: readonly ListEntry[];
  readonly notation: ListNotation;
  /** For each entry, its segments or the reason to skip it. */
  readonly segmentations: readonly (Segment[] | ReadingNote)[];
  readonly hasRepeatedDigits: boolean;
}

export function segmentWordList(entries: readonly ListEntry[], rules: WordRules, chart?: FeatureChart): SegmentedList {
  const sampleWords = sampleEvenly(entries).map(({ text }) => text.normalize('NFD'));
  const system = rules.transcription ?? detectTranscriptionSystem(sampleWords);
  const notation = { system, stress: system === 'arpabet' ? 'digits' : detectStressNotation(sampleWords) } as const;
  const segmentWord = createSegmenter(notation, rules, chart);
  const segmentations = entries.map(({ text }) => {
    if (text.length > MAX_WORD_LENGTH) return { text: `It has more than ${MAX_WORD_LENGTH} characters.` };
    return text === '' ? { text: 'It has no transcription.' } : segmentWord(text);
  });
  const words = segmentations.filter((segments) => Array.isArray(segments));
  // In ARPAbet each vowel phone is a syllable.
  const hasRepeatedDigits =
    system !== 'arpabet' && notation.stress === 'digits' && words.some(hasRepeatedPrimaryStress);
  if (hasRepeatedDigits) words.forEach(mergeRepeatedStress);
  return {
    entries,
    notation,
    segmentations,
    hasRepeatedDigits,
    hasSyllableDots:
      system !== 'arpabet' && 2 * sampleWords.filter((word) => /[.·]/.test(word)).length > sampleWords.length,
    hasDigitOnEveryNucleus:
      system === 'running' &&
      notation.stress === 'digits' &&
      10 * words.filter(isEveryNucleusMarked).length > 9 * words.length,
    hasDiphthongSegments:
      system === 'arpabet' || (system === 'spaced' && words.some((word) => word.some(({ sound }) => sound.isComplex))),
  };
}

function collectInitialClusters({ segmentations }: SegmentedList): Set<string> {
  const words = segmentations.filter((segments) => Array.isArray(segments));
  return new Set(
    words.map((word) =>
      formatCluster(
        word.slice(
          0,
          Math.max(
            0,
            word.findIndex(({ sound }) => sound.isVowel),
          ),
        ),
      ),
    ),
  );
}

/** A word that was read. `syllables` is computed on demand, because few words of a dictionary are ever displayed. */
class SyllabifiedWord {
  readonly line: number;
  readonly text: string;
  readonly spelling: string;
  readonly frequency: number;
  readonly form: string;
  readonly #index: number;
  readonly #formatSyllables: (index: number) => string;

  constructor(entry: ListEntry, form: string, index: number, formatSyllables: (index: number) => string) {
    this.line = entry.line;
    this.text = entry.text;
    this.spelling = entry.spelling;
    this.frequency = entry.frequency;
    this.form = form;
    this.#index = index;
    this.#formatSyllables = formatSyllables;
  }

  get syllables(): string {
    return this.#formatSyllables(this.#index);
  }
}

/** Returns the first `maxCount` read words and the first `maxCount` skipped ones, as data that can be sent to the window. */
export function selectPreviewWords(words: readonly ParsedWord[], maxCount: number): ParsedWord[] {
  const readWords = words
    .values()
    .filter((word) => 'form' in word)
    .take(maxCount);
  return [
    ...readWords.map((word) => ({ ...word, syllables: word.syllables })),
    ...words.filter((word) => 'skipReason' in word).slice(0, maxCount),
  ];
}

/** Forms of up to this many syllables are cached by a key of one base-16 digit for each syllable. */
const MAX_CACHED_SYLLABLE_COUNT = 13;
const STRESS_CODES: Readonly<Record<Stress, number>> = { unstressed: 1, secondary: 2, primary: 3 };

export function parseWordList(list: SegmentedList, rules: WordRules): ParsedWord[] {
  const conventions = {
    ...list,
    initialClusters: rules.onsets === 'attested' ? collectInitialClusters(list) : new Set<string>(),
  };
  const parseEntry = (index: number): WordSyllable[] | ReadingNote => {
    const segments = list.segmentations[index];
    return Array.isArray(segments)
      ? validateStress(syllabifySegments(segments, rules, conventions), list.notation.stress, rules)
      : segments;
  };
  const formatSyllables = (index: number): string =>
    (parseEntry(index) as WordSyllable[])
      .map(({ end, stress }, syllableIndex, syllables) => {
        const segments = (list.segmentations[index] as Segment[]).slice(
          syllableIndex === 0 ? 0 : syllables[syllableIndex - 1].end,
          end,
        );
        return IPA_STRESS_MARKS[stress] + segments.map(({ text }) => text).join('');
      })
      .join('.');
  const formsByKey = new Map<number, string>();
  const getForm = (syllables: readonly WordSyllable[]): string => {
    if (syllables.length > MAX_CACHED_SYLLABLE_COUNT) return formatForm(syllables);
    let key = 0;
    for (const { weight, stress } of syllables) key = 16 * key + 4 * weight + STRESS_CODES[stress];
    return formsByKey.get(key) ?? formsByKey.getOrInsert(key, formatForm(syllables));
  };
  return list.entries.map((entry, index) => {
    const result = parseEntry(index);
    return Array.isArray(result)
      ? new SyllabifiedWord(entry, getForm(result), index, formatSyllables)
      : { ...entry, skipReason: result };
  });
}
