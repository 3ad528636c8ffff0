/** Resolves `factorial:ID:all`, `factorial:ID:every-10`, `factorial:ID:N` and `factorial:ID:1-10,52`. */
import type { Archive } from '../archive/archive.ts';
import { loadTypology } from '../archive/typologies.ts';
import type { Language } from '../languages/language.ts';
import {
  buildTypologyLanguageData,
  formatSuiteReference,
  formatTypologyReference,
  getSuiteStride,
  MAX_SUITE_LANGUAGE_COUNT,
  parseSuiteStride,
  TYPOLOGY_PREFIX,
} from '../languages/typology.ts';
import { formatInteger } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';

function parseLanguageRange(range: string, languageCount: number): number[] {
  const bounds = /^\s*(\d+)\s*(?:[–-]\s*(\d+)\s*)?$/.exec(range);
  const [first, last] = [Number(bounds?.[1]), Number(bounds?.at(2) ?? bounds?.[1])];
  if (!(first >= 1 && first <= last && last <= languageCount))
    throw new InputError(`The typology has no language "${range}". Its numbers range from 1 to ${languageCount}.`);
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

export function resolveTypologyLanguages(archive: Archive, reference: string): Language[] {
  const parts = reference.slice(TYPOLOGY_PREFIX.length).split(':');
  if (parts.length !== 2)
    throw new InputError(`Expected factorial:ID:all, factorial:ID:N or factorial:ID:M-N, but found "${reference}".`);
  const { id, title, counts, definition, typology } = loadTypology(archive, parts[0]);
  const { languageCount } = counts;
  const stride = parseSuiteStride(parts[1]);
  const numbers =
    stride === undefined
      ? parts[1].split(',').flatMap((range) => parseLanguageRange(range, languageCount))
      : Array.from({ length: Math.ceil(languageCount / stride) }, (_, index) => 1 + index * stride);
  if (numbers.length > MAX_SUITE_LANGUAGE_COUNT) {
    throw new InputError(
      `${reference} is ${formatInteger(numbers.length)} languages, and the maximum is ${formatInteger(MAX_SUITE_LANGUAGE_COUNT)}. Use a range such as 1-1000, or an evenly spaced sample such as ${formatSuiteReference(id, getSuiteStride(languageCount))}.`,
    );
  }
  return numbers.map((number) => ({
    name: formatTypologyReference(id, number),
    title: `Language ${number} of ${title}`,
    description: `Language ${number} of the factorial typology of ${title}.`,
    ...buildTypologyLanguageData(definition, typology, number - 1),
  }));
}
