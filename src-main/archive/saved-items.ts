/** The user's saved languages and constraint sets, keyed by kind and name. */
import type { Archive } from './archive.ts';
import { storeDocument, type ArchiveDocument } from './documents.ts';

export interface SavedItem {
  readonly kind: 'language' | 'constraints';
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** The hash of its document. */
  readonly document: string;
}

export const listSavedItems = (archive: Archive, kind: SavedItem['kind']): SavedItem[] =>
  archive.queryRows('SELECT * FROM shelf WHERE kind = ? ORDER BY name', kind);

/**
 * Saves `document` under `item.name`. Existing runs still reference the document that the name previously referred to.
 */
export function saveItem(archive: Archive, item: Omit<SavedItem, 'document'>, document: ArchiveDocument): void {
  archive.runTransaction(() => {
    storeDocument(archive, document);
    archive.executeStatement('REPLACE INTO shelf VALUES (@kind, @name, @title, @description, @document)', {
      ...item,
      document: document.hash,
    });
  });
}

export function deleteItem(archive: Archive, kind: SavedItem['kind'], name: string): void {
  archive.executeStatement('DELETE FROM shelf WHERE kind = ? AND name = ?', kind, name);
}
