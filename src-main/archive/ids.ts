import { hash, randomUUID } from 'node:crypto';
import { InputError } from '../text/input-error.ts';
import { formatList } from '../text/format-text.ts';
import type { Archive } from './archive.ts';

/** 64 bits: among 100 million runs, the probability of any collision is below 1 in 3,000. */
const ID_LENGTH = 16;

/** Hashes `values` to an id that is the same in every archive. */
export const computeId = (...values: unknown[]): string => hash('sha256', JSON.stringify(values)).slice(0, ID_LENGTH);

export const generateId = (): string => computeId(randomUUID());

const ID_SOURCE_SQL = {
  run: 'runs WHERE deletion IS NULL AND',
  'trashed run': 'runs WHERE deletion IS NOT NULL AND',
  experiment: 'experiments WHERE',
  typology: 'typologies WHERE',
};

/** Returns up to five ids that start with `prefix`. */
export function findIdsByPrefix(archive: Archive, kind: keyof typeof ID_SOURCE_SQL, prefix: string): string[] {
  const normalizedPrefix = prefix.trim().toLowerCase();
  if (normalizedPrefix === '') return [];
  return archive.queryColumn(
    `SELECT id FROM ${ID_SOURCE_SQL[kind]} id >= ? AND id < ? LIMIT 5`,
    normalizedPrefix,
    `${normalizedPrefix}g`,
  );
}

/** Returns the unique id that starts with `prefix`. Throws `InputError` if none or several do. */
export function resolveIdPrefix(archive: Archive, kind: keyof typeof ID_SOURCE_SQL, prefix: string): string {
  const ids = findIdsByPrefix(archive, kind, prefix);
  if (ids.length === 1) return ids[0];
  if (ids.length === 0 && kind === 'run' && findIdsByPrefix(archive, 'trashed run', prefix).length > 0)
    throw new InputError(`Run "${prefix}" is in the Trash. Restore it first.`);
  throw new InputError(
    ids.length === 0
      ? `There is no ${kind} "${prefix}" in this archive.`
      : `"${prefix}" begins several ${kind.replace(/y$/, 'ie')}s, such as ${formatList(ids.slice(0, 3))}. Give more of the id.`,
  );
}
