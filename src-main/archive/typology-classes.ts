/** Stores the subregular classes of a factorial typology's languages, which take minutes to recompute. */
import type { ClassSummary } from '../analysis/subregular/classes.ts';
import type { Archive } from './archive.ts';

/** Returns the classes of each classified language of the typology `id`, by zero-based language index. */
export const loadTypologyClasses = (archive: Archive, id: string): Map<number, ClassSummary> =>
  new Map(
    archive
      .queryRows<{ languageIndex: number; summary: string }>(
        'SELECT language_index AS languageIndex, summary FROM typology_classes WHERE typology = ?',
        id,
      )
      .map(({ languageIndex, summary }) => [languageIndex, JSON.parse(summary) as ClassSummary]),
  );

/** Ignores a language that another process has already stored. */
export function storeTypologyClasses(archive: Archive, id: string, summaries: ReadonlyMap<number, ClassSummary>): void {
  archive.executeStatement(
    'INSERT OR IGNORE INTO typology_classes SELECT ?, value ->> 0, value -> 1 FROM json_each(?)',
    id,
    JSON.stringify([...summaries]),
  );
}
