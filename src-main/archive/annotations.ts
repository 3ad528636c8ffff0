/** Stars, notes and tags of runs. */
import { mergeNotes } from '../text/merge-notes.ts';
import type { Archive } from './archive.ts';
import { buildWhereClause, type RunFilter } from './run-filter.ts';

export interface Annotation {
  readonly starred?: boolean;
  readonly note?: string;
  readonly addTags?: readonly string[];
  readonly removeTags?: readonly string[];
}

export function applyAnnotation(archive: Archive, filter: RunFilter, annotation: Annotation): void {
  const { starred, note, addTags = [], removeTags = [] } = annotation;
  archive.runTransaction(() => {
    // Select the run keys first, because the updates may change which runs match `filter`.
    const { where, parameters } = buildWhereClause(archive, filter);
    const [runKeysJson] = archive.queryColumn<string>(
      `SELECT json_group_array(r.key) FROM runs r WHERE ${where}`,
      ...parameters,
    );
    const inKeysClause = 'IN (SELECT value FROM json_each(?))';
    if (starred !== undefined)
      archive.executeStatement(`UPDATE runs SET starred = ? WHERE key ${inKeysClause}`, Number(starred), runKeysJson);
    if (note !== undefined)
      archive.executeStatement(`UPDATE runs SET note = ? WHERE key ${inKeysClause}`, note, runKeysJson);
    for (const tag of addTags)
      archive.executeStatement('REPLACE INTO tags SELECT value, ? FROM json_each(?)', tag, runKeysJson);
    for (const tag of removeTags)
      archive.executeStatement(`DELETE FROM tags WHERE tag = ? AND run ${inKeysClause}`, tag, runKeysJson);
  });
}

/** Returns the note of the run `id`, even if it is in the Trash, or null if the archive has no such run. */
export const loadNote = (archive: Archive, id: string): string | null =>
  archive.queryColumn<string>('SELECT note FROM runs WHERE id = ?', id).at(0) ?? null;

/**
 * Stores `text`, which was edited from one of `baseNotes`. Paragraphs that another client has written since then are
 * appended. Returns the stored note, or null if the archive has no such run.
 */
export const storeNoteEdit = (
  archive: Archive,
  id: string,
  text: string,
  baseNotes: readonly string[],
): string | null =>
  archive.runTransaction(() => {
    const storedNote = loadNote(archive, id);
    if (storedNote === null) return null;
    const note = mergeNotes(text, storedNote, baseNotes);
    archive.executeStatement('UPDATE runs SET note = ? WHERE id = ?', note, id);
    return note;
  });

/** Adds a star, note and tags to those of the run `id`, even if it is in the Trash. */
export function mergeAnnotations(
  archive: Archive,
  { id, starred, note, tags }: { id: string; starred: boolean; note: string; tags: readonly string[] },
): void {
  if (!starred && note === '' && tags.length === 0) return;
  archive.executeStatement(
    'UPDATE runs SET starred = starred OR ?, note = ? WHERE id = ?',
    Number(starred),
    mergeNotes(loadNote(archive, id) || note, note),
    id,
  );
  for (const tag of tags) archive.executeStatement('REPLACE INTO tags SELECT key, ? FROM runs WHERE id = ?', tag, id);
}

export function listTags(archive: Archive, filter: RunFilter): string[] {
  const { where, parameters } = buildWhereClause(archive, filter);
  return archive.queryColumn(
    `SELECT DISTINCT tag FROM tags CROSS JOIN runs r ON r.key = run WHERE ${where} ORDER BY tag`,
    ...parameters,
  );
}
