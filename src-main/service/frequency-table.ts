/** Resolves the word list that gives a sample its frequencies. */
import { computeId } from '../archive/ids.ts';
import { findFrequencyTable } from '../archive/conditions.ts';
import type { Language } from '../languages/language.ts';
import type { FrequencyTable } from '../languages/sampling/settings.ts';
import { countInputFrequencies } from '../languages/sampling/teacher.ts';
import { parseVersionReference } from '../languages/version-reference.ts';
import { formatInteger } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { findCurrentLanguage, resolveLanguage } from './references.ts';

/** Each condition stores the whole table. */
const MAX_INPUT_COUNT = 5000;

function buildFrequencyTable(language: Language): FrequencyTable {
  const { name, forms, tableaux } = language;
  if (!forms && !tableaux) throw new InputError(`${name} is a pattern, not a word list, so it has no frequencies.`);
  const frequencies = countInputFrequencies(language);
  const inputCount = Object.keys(frequencies).length;
  if (inputCount > MAX_INPUT_COUNT) {
    throw new InputError(
      `${name} has ${formatInteger(inputCount)} distinct shapes. The maximum is ${formatInteger(MAX_INPUT_COUNT)}.`,
    );
  }
  return { name, hash: computeId(frequencies), frequencies };
}

/** `reference` is that of a language, or the `NAME@HASH` of a table. */
export function resolveFrequencyTable(context: AppContext, reference: string): FrequencyTable {
  const version = parseVersionReference(reference);
  const archivedTable = version && findFrequencyTable(context.archive, version.hash);
  if (archivedTable) return archivedTable;
  const currentLanguage = version && findCurrentLanguage(context, version.name);
  const currentTable = currentLanguage && buildFrequencyTable(currentLanguage);
  if (version && currentTable?.hash.startsWith(version.hash)) return currentTable;
  return buildFrequencyTable(resolveLanguage(context, reference));
}
