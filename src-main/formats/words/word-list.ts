/** Reads a list of transcribed words and converts them to stress patterns. See docs/word-lists.md. */
import { LruMap } from '../../numerics/memoize.ts';
import { formatCount, formatInteger, formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { FileFormat } from '../format.ts';
import {
  parseListEntries,
  parseListRows,
  removeComments,
  splitListTable,
  type ListEntry,
} from '../lists/list-entries.ts';
import { collectFormExamples, sumFormFrequencies, findVariableShapes } from '../lists/stress-forms.ts';
import { NoteCollector, type ReadingNote } from '../note-collector.ts';
import type { ReadSettings } from '../read-settings.ts';
import type { DecodedSource } from '../source.ts';
import { quoteCell, throwLineError } from '../table/table.ts';
import type { FeatureChart } from './feature-chart.ts';
import { parseWordList, segmentWordList, type ParsedWord, type SegmentedList } from './parse-word-list.ts';
import { scoreStressMark, STRESS_NOTATION_NAMES } from './stress-marks.ts';
import { TRANSCRIPTION_NAMES } from './transcription-system.ts';
import type { WordRules } from './word-rules.ts';
import { rejectSpellingColumn, replaceStressCommas, splitSpellingColumn } from './word-table.ts';

type SkippedWord = Extract<ParsedWord, { skipReason: ReadingNote }>;

const MAX_SKIPPED_PROPORTION = 0.1;

/** The last list that was segmented. The Import screen reads one list again at each change of a rule. */
const segmentedListCache = new LruMap<{ list: SegmentedList; notes: ReadingNote[] }>(1);

function loadSegmentedList(
  source: DecodedSource,
  settings: ReadSettings,
  chart?: FeatureChart,
): { list: SegmentedList; notes: ReadingNote[] } {
  const { column, countColumn, decimalMark, transcription, commas, vowels, consonants, primaryDigit } = settings;
  const keySettings = [column, countColumn, decimalMark, transcription, commas, vowels, consonants, primaryDigit];
  return segmentedListCache.getOrInsertComputed(
    JSON.stringify([keySettings, source.delimiter, [...(chart ?? [])]]) + source.text,
    () => {
      const notes = new NoteCollector();
      const { rows, delimiter } = splitListTable(
        source,
        replaceStressCommas(removeComments(source, notes), settings, notes),
      );
      const recognizer = { scoreCell: scoreStressMark, checkColumn: rejectSpellingColumn };
      const entries = parseListEntries(
        splitSpellingColumn(parseListRows(rows, delimiter)),
        delimiter,
        recognizer,
        settings,
        notes,
      );
      const list = segmentWordList(entries, settings, chart);
      addNotationNotes(list, settings, chart, notes);
      return { list, notes: notes.listNotes() };
    },
  );
}

function addNotationNotes(
  { entries, notation, hasRepeatedDigits }: SegmentedList,
  rules: WordRules,
  chart: FeatureChart | undefined,
  notes: NoteCollector,
): void {
  notes.addNote(`The words were read as ${TRANSCRIPTION_NAMES[notation.system]}.`, { setting: 'transcription' });
  if (hasRepeatedDigits) notes.addNote('Adjacent segments with the same stress digit were read as one syllable.');
  if (notation.stress !== 'digits' && !chart && hasGlideY(entries, rules)) {
    notes.addNote('The letter y was read as a vowel, as in the IPA. If it is a glide, add it to the consonants.', {
      setting: 'consonants',
    });
  }
}

/** Throws if too many of the `wordCount` words are skipped. Words that the rule for unmarked words excludes are not counted. */
function checkSkippedWords(
  skippedWords: readonly SkippedWord[],
  wordCount: number,
  { acceptLeftOut, unmarked }: WordRules,
): void {
  const unreadWords = skippedWords.filter(({ skipReason }) => unmarked !== 'skip' || skipReason.setting !== 'unmarked');
  if (acceptLeftOut || unreadWords.length <= MAX_SKIPPED_PROPORTION * wordCount) return;
  const [commonestGroup] = [...Map.groupBy(unreadWords, ({ skipReason }) => skipReason.text).values()].sort(
    (first, second) => second.length - first.length,
  );
  const { line, text, skipReason } = commonestGroup[0];
  throw new InputError(
    `${formatInteger(unreadWords.length)} of ${formatCount(wordCount, 'word')} would be left out, which is more than a tenth. The commonest cause affects ${formatInteger(commonestGroup.length)}, such as ${quoteCell(text)} on line ${line}: ${skipReason.text} Correct that, or accept that they are left out.`,
    { setting: 'acceptLeftOut' },
  );
}

function formatWeightRule({ longVowels, diphthongs, codas }: WordRules): string {
  const codaDescriptions = {
    light: '',
    heavy: 'a coda',
    'heavy-except-final': 'a coda other than the last consonant of the word',
    sonorants: 'a sonorant coda',
  };
  const weightConditions = [
    longVowels === 'heavy' ? 'a long vowel' : '',
    diphthongs === 'heavy' ? 'a diphthong' : '',
    codaDescriptions[codas],
  ];
  const conditionList = formatList(weightConditions.filter(Boolean), Infinity, 'or');
  return conditionList ? `A syllable is heavy if it has ${conditionList}.` : 'Every syllable is light.';
}

/** Whether an undeclared y is adjacent to a vowel, where outside the IPA it usually denotes a glide. */
const hasGlideY = (entries: readonly ListEntry[], { vowels, consonants }: WordRules): boolean =>
  !/\by\b/.test(`${vowels} ${consonants}`) && entries.some(({ text }) => /y[aeiouáéíóú]|[aeiouáéíóú]y/.test(text));

const formatExampleWord = (word: ParsedWord & { syllables: string }): string =>
  word.spelling || (/[\s\d]/.test(word.text) ? word.syllables : word.text.replace(/^[/[]|[/\]]$/g, ''));

export const wordListFormat: FileFormat = {
  canRead(source) {
    const { head } = splitListTable(source, removeComments(source, new NoteCollector()));
    const markedRows = head.filter(({ cells }) => cells.some(scoreStressMark));
    const hasIpaStressMark = markedRows.some(({ cells }) => cells.some((cell) => cell.includes('ˈ')));
    return markedRows.length > 0 && (hasIpaStressMark || 3 * markedRows.length >= head.length);
  },

  read(source, settings, chart) {
    const { list, notes: listNotes } = loadSegmentedList(source, settings, chart);
    const words = parseWordList(list, settings);
    const parsedWords = words.filter((word) => 'form' in word);
    const skippedWords = words.filter((word) => 'skipReason' in word);
    const forms = sumFormFrequencies(parsedWords);
    if (forms.length === 0) {
      const exampleWord = skippedWords.find(({ skipReason }) => skipReason.setting) ?? skippedWords.at(0);
      if (!exampleWord) throw new InputError('No word has a count above 0.', { setting: 'countColumn' });
      const { text, setting } = exampleWord.skipReason;
      throwLineError(exampleWord, `No word could be read. One is ${quoteCell(exampleWord.text)}. ${text}`, { setting });
    }
    checkSkippedWords(skippedWords, words.length, settings);

    const notes = new NoteCollector();
    notes.addNote(`Stress is marked by ${STRESS_NOTATION_NAMES[list.notation.stress]}. ${formatWeightRule(settings)}`);
    if (
      settings.codas !== 'light' &&
      list.notation.system === 'arpabet' &&
      !list.entries.some(({ text }) => text.includes(' '))
    ) {
      notes.addNote('Without spaces, NG could also be N and G. It was read as one consonant.');
    }
    for (const { line, skipReason } of skippedWords) {
      notes.addNote(`A word was left out. ${skipReason.text}`, { line, setting: skipReason.setting });
    }
    const shapesWithVariation = findVariableShapes(forms).map(([shape]) => shape);
    if (shapesWithVariation.length > 0) {
      notes.addNote(
        `${formatCount(shapesWithVariation.length, 'shape has', 'shapes have')} more than one pattern: ${formatList(shapesWithVariation, 5)}.`,
      );
    }
    const examples = collectFormExamples(parsedWords, formatExampleWord);
    return {
      label: 'Word list',
      languageData: { forms, examples },
      notes: [...listNotes, ...notes.listNotes()],
      words,
    };
  },
};
