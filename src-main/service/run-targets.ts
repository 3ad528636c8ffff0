/** Converts the runs, experiments and languages that a command names to filters on runs. */
import type { Archive } from '../archive/archive.ts';
import { findIdsByPrefix, resolveIdPrefix } from '../archive/ids.ts';
import type { RunFilter } from '../archive/run-filter.ts';
import { findRunSummaries } from '../archive/runs.ts';
import { loadTypologyEntry, type TypologyEntry } from '../archive/typologies.ts';
import { isBuiltInReference, listBuiltInNames } from '../languages/catalogue.ts';
import { getOriginalName } from '../languages/variants.ts';
import { parseVersionReference } from '../languages/version-reference.ts';
import { InputError } from '../text/input-error.ts';

/** Returns whether no field of `filter` is set to anything but blank text. */
export const isEmptyFilter = (filter: RunFilter): boolean =>
  Object.values<unknown>(filter).every((value) =>
    typeof value === 'string' ? value.trim() === '' : value === undefined,
  );

/** Expands a built-in suite, range or alias to the names under which its runs are archived. */
export function expandLanguageReference(reference: string): string[] {
  const isArchivedName = parseVersionReference(reference) !== undefined || getOriginalName(reference) !== reference;
  return !isArchivedName && isBuiltInReference(reference) ? listBuiltInNames(reference) : [reference];
}

/** Returns a filter for the run or experiment whose id starts with `prefix`. */
export function buildIdFilter(archive: Archive, prefix: string, trashed = false): RunFilter {
  const runKind = trashed ? 'trashed run' : 'run';
  if (findIdsByPrefix(archive, 'experiment', prefix).length === 0)
    return { ids: [resolveIdPrefix(archive, runKind, prefix)] };
  if (findIdsByPrefix(archive, runKind, prefix).length === 0) return { experiment: prefix };
  throw new InputError(`"${prefix}" is a prefix of both a run id and an experiment id. Give a longer prefix.`);
}

/** Returns the factorial typology whose id starts with `prefix`, unless the id of a run or an experiment does too. */
export function findTypologyTarget(archive: Archive, prefix: string): TypologyEntry | undefined {
  const hasPrefix = (kind: Parameters<typeof findIdsByPrefix>[1]): boolean =>
    findIdsByPrefix(archive, kind, prefix).length > 0;
  return hasPrefix('typology') && !(['run', 'trashed run', 'experiment'] as const).some(hasPrefix)
    ? loadTypologyEntry(archive, prefix)
    : undefined;
}

/** Narrows `filter` to the runs that match at least one of `alternatives`, if there are any. */
export function narrowFilterToAny(archive: Archive, filter: RunFilter, alternatives: readonly RunFilter[]): RunFilter {
  const hasOverlappingKeys = alternatives.some((alternative) =>
    Object.keys(alternative).some((key) => filter[key as keyof RunFilter] !== undefined),
  );
  if (alternatives.length <= 1 && !hasOverlappingKeys) return { ...filter, ...alternatives.at(0) };
  const { trashed } = filter;
  const findRunIds = (runFilter: RunFilter): string[] =>
    findRunSummaries(archive, { filter: { ...runFilter, trashed } }).map(({ id }) => id);
  const alternativeIds = new Set(alternatives.flatMap(findRunIds));
  return { ids: findRunIds(filter).filter((id) => alternativeIds.has(id)), trashed };
}
