/** Finds the archived versions of languages and constraint sets. */
import type { Archive } from './archive.ts';
import type { Condition } from './conditions.ts';

export type LanguageVersion = Pick<Condition, 'language' | 'title' | 'description' | 'faces'>;

const VERSION_COLUMNS = 'language, title, description, faces';

/** Finds the language document whose hash starts with `hashPrefix`, preferring the labels that it has under `name`. */
export const findLanguageVersion = (archive: Archive, name: string, hashPrefix: string): LanguageVersion | undefined =>
  archive
    .queryRows<LanguageVersion>(
      `SELECT ${VERSION_COLUMNS} FROM (
         SELECT ${VERSION_COLUMNS} FROM conditions
         UNION ALL SELECT name, title, description, document FROM shelf WHERE kind = 'language')
       WHERE faces GLOB ? ORDER BY language = ? DESC LIMIT 1`,
      `${hashPrefix}*`,
      name,
    )
    .at(0);

/** Lists the versions that experiments used under any of `names`, most recently used first. */
export const listLanguageVersions = (archive: Archive, names: readonly string[]): LanguageVersion[] =>
  archive.queryRows(
    `SELECT ${VERSION_COLUMNS} FROM conditions WHERE language IN (SELECT value FROM json_each(?))
     GROUP BY language, faces ORDER BY max(key) DESC`,
    JSON.stringify(names),
  );

/** Finds the full hash of the constraint set document whose hash starts with `hashPrefix`. */
export const findConstraintSetHash = (archive: Archive, hashPrefix: string): string | undefined =>
  archive
    .queryColumn<string>(
      'SELECT constraint_document FROM conditions WHERE constraint_document GLOB ? LIMIT 1',
      `${hashPrefix}*`,
    )
    .at(0);
