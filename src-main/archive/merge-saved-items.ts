import { findAvailableName } from '../text/format-text.ts';
import type { Archive } from './archive.ts';
import { createDocument, loadDocument, loadDocumentValue, type ArchiveDocument } from './documents.ts';
import { listSavedItems, saveItem, type SavedItem } from './saved-items.ts';

/** Removes the numeric suffixes that `findAvailableName` appends. */
const getBaseName = (name: string): string => name.replace(/( \(\d+\))+$/, '');

/** Loads the document of `item` as it would be under `name`. A constraint set's document contains its name. */
const loadRenamedDocument = (archive: Archive, { kind, document }: SavedItem, name: string): ArchiveDocument =>
  kind === 'constraints'
    ? createDocument({ ...(loadDocumentValue(archive, document) as object), name })
    : loadDocument(archive, document);

function mergeSavedItem(source: Archive, target: Archive, item: SavedItem): void {
  const targetItems = listSavedItems(target, item.kind);
  const baseName = getBaseName(item.name);
  const { hash } = loadRenamedDocument(source, item, baseName);
  const isKnown = targetItems.some(
    (targetItem) =>
      getBaseName(targetItem.name) === baseName && loadRenamedDocument(target, targetItem, baseName).hash === hash,
  );
  if (isKnown) return;
  const isAvailable = (name: string): boolean => targetItems.every((targetItem) => targetItem.name !== name);
  const name = isAvailable(item.name) ? item.name : findAvailableName(baseName, isAvailable);
  const title = item.title === item.name ? name : item.title;
  saveItem(target, { ...item, name, title }, loadRenamedDocument(source, item, name));
}

/**
 * Copies the saved languages and constraint sets that `target` lacks. A name that refers to different content in
 * `target` gets a numeric suffix, and an item that an earlier merge renamed is not copied again.
 */
export function mergeSavedItems(source: Archive, target: Archive): void {
  target.runTransaction(() => {
    for (const kind of ['language', 'constraints'] as const) {
      for (const item of listSavedItems(source, kind)) mergeSavedItem(source, target, item);
    }
  });
}
