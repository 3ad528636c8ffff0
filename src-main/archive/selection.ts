import { InputError } from '../text/input-error.ts';
import type { Archive } from './archive.ts';
import { computeId } from './ids.ts';
import { buildWhereClause, IS_ANNOTATED_SQL, type RunFilter } from './run-filter.ts';

/** Describes the runs that an action on a filter would affect. */
export interface SelectionSummary {
  readonly count: number;
  readonly starredCount: number;
  /** The number of runs with a star, a tag or a note. */
  readonly annotatedCount: number;
  /** Changes whenever the set of runs or `annotatedCount` does. */
  readonly fingerprint: string;
}

export function summarizeSelection(archive: Archive, filter: RunFilter): SelectionSummary {
  const { where, parameters } = buildWhereClause(archive, filter);
  const [{ ids, ...counts }] = archive.queryRows<Omit<SelectionSummary, 'fingerprint'> & { ids: string | null }>(
    `SELECT count(*) AS count, total(starred) AS starredCount, total(${IS_ANNOTATED_SQL}) AS annotatedCount,
       group_concat(id) AS ids
     FROM runs r WHERE ${where}`,
    ...parameters,
  );
  return { ...counts, fingerprint: computeId(ids, counts.annotatedCount) };
}

/** Runs `callback` atomically, unless `fingerprint` is given and `filter` no longer matches the runs that had it. */
export const runIfSelectionUnchanged = <T>(
  archive: Archive,
  { filter, fingerprint }: { readonly filter: RunFilter; readonly fingerprint?: string },
  callback: () => T,
): T =>
  archive.runTransaction(() => {
    if (fingerprint !== undefined && summarizeSelection(archive, filter).fingerprint !== fingerprint)
      throw new InputError('The selected runs have changed since they were counted, so none was deleted. Try again.');
    return callback();
  });
