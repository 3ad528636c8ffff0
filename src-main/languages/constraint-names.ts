/** Matches the constraint names in settings. A tableau file's names can contain commas, and can have abbreviations. */
import { formatSuggestion } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';

export interface ConstraintNames {
  readonly names: readonly string[];
  /** The full name for each abbreviation. */
  readonly abbreviations?: Readonly<Record<string, string>>;
}

const removeCommaSpacing = (name: string): string => name.replace(/\s*,\s*/g, ',');

/** A full name takes precedence over an equal abbreviation. */
function findConstraintName({ names, abbreviations = {} }: ConstraintNames, text: string): string | undefined {
  if (names.includes(text)) return text;
  const isMatch = (name: string): boolean => removeCommaSpacing(name) === removeCommaSpacing(text);
  return names.find(isMatch) ?? Object.entries(abbreviations).find(([abbreviation]) => isMatch(abbreviation))?.[1];
}

/**
 * Returns the full names of `items`, a list that was split at commas. An item that is not a name is joined with the
 * following items, until they form one.
 */
export function resolveConstraintList(constraints: ConstraintNames, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  for (let itemCount = 1; itemCount <= items.length; itemCount++) {
    const name = findConstraintName(constraints, items.slice(0, itemCount).join(','));
    if (name !== undefined) return [name, ...resolveConstraintList(constraints, items.slice(itemCount))];
  }
  throw new InputError(`There is no constraint "${items[0]}".${formatSuggestion(items[0], constraints.names)}`);
}

/** Replaces the keys of `values` by full constraint names. An unknown key is kept, for the learner to reject. */
export function resolveConstraintKeys(constraints: ConstraintNames, values: object): Record<string, unknown> {
  const valueByName = new Map<string, unknown>();
  for (const [key, value] of Object.entries(values)) {
    const name = findConstraintName(constraints, key) ?? key;
    if (valueByName.has(name)) throw new InputError(`The constraint "${name}" is given two values.`);
    valueByName.set(name, value);
  }
  return Object.fromEntries(valueByName);
}
