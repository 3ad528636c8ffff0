import { closest, distance } from 'fastest-levenshtein';

/** Formats 1234 as "1,234". Loading Intl would add about 10% to the run time of a short command. */
export const formatInteger = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** Formats `count` with its noun, as in "1 run" or "1,200 runs". */
export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${formatInteger(count)} ${count === 1 ? singular : plural}`;

/** Joins `items` as "a, b and c", or as "a, b and 5 more" if there are more than `maxItemCount`. */
export function formatList(items: readonly string[], maxItemCount = Infinity, conjunction = 'and'): string {
  const displayedItems =
    items.length > maxItemCount
      ? [...items.slice(0, maxItemCount), `${formatInteger(items.length - maxItemCount)} more`]
      : items;
  return displayedItems.length < 2
    ? displayedItems.join('')
    : `${displayedItems.slice(0, -1).join(', ')} ${conjunction} ${displayedItems.at(-1) ?? ''}`;
}

export const formatPercent = (proportion: number, fractionDigits = 0): string =>
  `${(100 * proportion).toFixed(fractionDigits)}%`;

/**
 * Returns ' Did you mean "x"?' if one of `validNames` is within a small edit distance of `inputName`, and '' otherwise.
 */
export function formatSuggestion(inputName: string, validNames: readonly string[]): string {
  if (validNames.length === 0) return '';
  const closestName = closest(inputName, validNames);
  return distance(inputName, closestName) <= Math.max(2, inputName.length / 3) ? ` Did you mean "${closestName}"?` : '';
}

/** Returns the first 10 characters of `id`, which are unique in an archive of typical size. */
export const abbreviateId = (id: string): string => id.slice(0, 10);

/** Returns `name` if `isAvailable` accepts it, and otherwise the first accepted one of "name (2)", "name (3)", … */
export function findAvailableName(name: string, isAvailable: (candidateName: string) => boolean): string {
  let candidateName = name;
  for (let suffix = 2; !isAvailable(candidateName); suffix++) candidateName = `${name} (${suffix})`;
  return candidateName;
}
