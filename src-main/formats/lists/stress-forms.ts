import type { Datum } from '../../grammar/problem.ts';
import { parseForm, formatForm } from '../../prosody/word.ts';

const MAX_FORM_LENGTH = 3000;
const CANONICAL_FORM_PATTERN = /^\[[LHSTU][12]?(?: [LHSTU][12]?)*\]$/;

/**
 * Converts `text` such as `LH1L`, `[L-H1-L]` or `/l.h1.l/` to the canonical `[L H1 L]`. Returns undefined if it is not
 * a form.
 */
export function canonicalizeForm(text: string): string | undefined {
  if (text.length > MAX_FORM_LENGTH) return undefined;
  if (CANONICAL_FORM_PATTERN.test(text)) return text;
  const unbracketedText = /^(?:\[(.*)\]|\/(.*)\/|\|(.*)\|)$/.exec(text)?.slice(1).join('') ?? text;
  const spaceSeparatedText = unbracketedText.replace(/[-._]/g, ' ').trim();
  return /^(?:[LHSTU][012]?\s*)+$/i.test(spaceSeparatedText) ? formatForm(parseForm(spaceSeparatedText)) : undefined;
}

/** Returns the shape of `form`: `[L H]` for `[L H1]`. */
export const removeStressDigits = (form: string): string => form.replace(/\d/g, '');

/** Sums the frequencies of equal forms, and omits forms with frequency 0. */
export function sumFormFrequencies(data: readonly Datum[]): Datum[] {
  const totals = new Map<string, number>();
  for (const { form, frequency } of data) if (frequency > 0) totals.set(form, (totals.get(form) ?? 0) + frequency);
  return Array.from(totals, ([form, frequency]) => ({ form, frequency }));
}

/**
 * Returns the observed forms in canonical notation, or undefined if one is not a stress pattern or none has a primary
 * stress.
 */
export function canonicalizeStressForms(data: readonly Datum[]): Datum[] | undefined {
  const forms: Datum[] = [];
  for (const { form: spelling, frequency } of sumFormFrequencies(data)) {
    const form = canonicalizeForm(spelling);
    if (form === undefined) return undefined;
    forms.push({ form, frequency });
  }
  return forms.some(({ form }) => form.includes('1')) ? sumFormFrequencies(forms) : undefined;
}

const MAX_EXAMPLE_COUNT = 5;

/** Maps each form to its most frequent example words, at most `MAX_EXAMPLE_COUNT`. An empty example is omitted. */
export function collectFormExamples<Word extends Datum>(
  words: readonly Word[],
  getExample: (word: Word) => string,
): Record<string, string[]> {
  const examplesByForm: Record<string, string[]> = {};
  for (const [form, group] of Map.groupBy(words, (word) => word.form)) {
    const examples = new Set<string>();
    for (const word of group.sort((first, second) => second.frequency - first.frequency)) {
      if (word.frequency === 0 || examples.size === MAX_EXAMPLE_COUNT) break;
      examples.add(getExample(word)).delete('');
    }
    if (examples.size > 0) examplesByForm[form] = [...examples];
  }
  return examplesByForm;
}

/** Returns each shape that has more than one stress pattern, with its forms in descending order of frequency. */
export const findVariableShapes = (forms: readonly Datum[]): [string, Datum[]][] =>
  [...Map.groupBy(forms, ({ form }) => removeStressDigits(form))]
    .filter(([, group]) => group.length > 1)
    .map(([shape, group]) => [shape, group.sort((first, second) => second.frequency - first.frequency)]);
