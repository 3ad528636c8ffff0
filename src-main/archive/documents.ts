import { hash } from 'node:crypto';
import type { Language } from '../languages/language.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import type { Archive } from './archive.ts';

/** The stored form of a `LanguageData` or a constraint set: its JSON and the hash of that JSON. */
export interface ArchiveDocument {
  readonly hash: string;
  readonly content: string;
}

export const createDocument = memoizeByIdentity((value: object): ArchiveDocument => {
  const content = JSON.stringify(value);
  return { hash: hash('sha256', content), content };
});

/**
 * Serializes `language` without its name, title and description, so that renaming a file changes neither the hash nor
 * the runs.
 */
export const createLanguageDocument = memoizeByIdentity((language: Language) =>
  createDocument({ ...language, name: undefined, title: undefined, description: undefined }),
);

export function storeDocument(archive: Archive, document: ArchiveDocument): void {
  archive.executeStatement('INSERT INTO documents VALUES (@hash, @content) ON CONFLICT DO NOTHING', document);
}

export const loadDocument = (archive: Archive, documentHash: string): ArchiveDocument =>
  archive.queryRows<ArchiveDocument>('SELECT hash, content FROM documents WHERE hash = ?', documentHash)[0];

export const loadDocumentValue = (archive: Archive, documentHash: string): unknown =>
  JSON.parse(loadDocument(archive, documentHash).content);

export function deleteUnreferencedDocuments(archive: Archive): void {
  archive.executeStatement(
    `DELETE FROM documents WHERE hash NOT IN (
       SELECT faces FROM conditions
       UNION SELECT constraint_document FROM conditions WHERE constraint_document IS NOT NULL
       UNION SELECT document FROM shelf)`,
  );
}
