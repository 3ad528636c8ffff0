import { stripInputDelimiters } from '../prosody/word.ts';
import { formatList, formatSuggestion } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';

/** Returns the input named `requestedName` or, failing that, the only one whose name differs from it in delimiters. */
export function findInputByName<Input extends { readonly name: string }>(
  inputs: readonly Input[],
  requestedName: string,
): Input {
  const exactMatch = inputs.find(({ name }) => name === requestedName);
  if (exactMatch) return exactMatch;
  const matches = inputs.filter(({ name }) => stripInputDelimiters(name) === stripInputDelimiters(requestedName));
  if (matches.length === 1) return matches[0];
  const listNames = (namedInputs: readonly Input[]): string[] => namedInputs.map(({ name }) => name);
  throw new InputError(
    matches.length === 0
      ? `There is no input "${requestedName}".${formatSuggestion(requestedName, listNames(inputs))}`
      : `The input "${requestedName}" could be ${formatList(listNames(matches), 5, 'or')}.`,
  );
}
