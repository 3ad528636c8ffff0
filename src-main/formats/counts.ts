import type { Tableaux } from '../grammar/tableaux.ts';
import type { LanguageData } from '../languages/language.ts';
import { sumValues } from '../numerics/vectors.ts';
import { formatInteger, formatList } from '../text/format-text.ts';
import { removeStressDigits } from './lists/stress-forms.ts';
import type { ParsedWord } from './words/parse-word-list.ts';

/** A count with a noun that agrees with it in number. */
export interface LabeledCount {
  /** The key in JSON output: the plural noun in camel case, such as `overtForms`. */
  readonly key: string;
  readonly count: number;
  readonly noun: string;
}

const createCount = (count: number, singular: string, plural = `${singular}s`): LabeledCount => ({
  key: plural.replace(/ (.)/g, (_, letter: string) => letter.toUpperCase()),
  count,
  noun: count === 1 ? singular : plural,
});

function countTableauItems({ constraints, tableaux }: Tableaux): LabeledCount[] {
  const outputs = tableaux.flatMap((tableau) => tableau.outputs);
  const candidateCount = sumValues(outputs.map(({ parses }) => parses.length));
  return [
    createCount(tableaux.length, 'tableau', 'tableaux'),
    createCount(candidateCount, 'candidate'),
    ...(candidateCount > outputs.length ? [createCount(outputs.length, 'overt form')] : []),
    createCount(outputs.filter(({ frequency }) => frequency > 0).length, 'observed form'),
    createCount(constraints.length, 'constraint'),
  ];
}

/** Returns the counts that a user can compare with the file to verify that all of it was read. */
export function countLanguageItems(
  { tableaux, forms = [], acceptor }: LanguageData,
  words?: readonly ParsedWord[],
): LabeledCount[] {
  if (tableaux) return countTableauItems(tableaux);
  if (acceptor) {
    return [
      createCount(acceptor.size, 'state'),
      createCount(acceptor.transitions.length, 'transition'),
      createCount(new Set(acceptor.transitions.map(({ symbol }) => symbol)).size, 'symbol'),
    ];
  }
  const shapes = new Set(forms.map(({ form }) => removeStressDigits(form)));
  const parsedWordCount = words?.filter((word) => 'form' in word).length ?? 0;
  return [
    ...(words ? [createCount(parsedWordCount, 'word')] : []),
    createCount(shapes.size, 'shape'),
    createCount(forms.length, 'form'),
    ...(words && parsedWordCount < words.length
      ? [createCount(words.length - parsedWordCount, 'word left out', 'words left out')]
      : []),
  ];
}

/** Formats `label` and `counts`, as in "OTSoft: 3 tableaux and 8 candidates." */
export const formatCountSummary = (label: string, counts: readonly LabeledCount[]): string =>
  `${label}: ${formatList(counts.map(({ count, noun }) => `${formatInteger(count)} ${noun}`))}.`;
