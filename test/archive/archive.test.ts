import Database from 'better-sqlite3';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Archive } from '../../src-main/archive/archive.ts';
import { MIGRATIONS } from '../../src-main/archive/migrations.ts';
import { createTemporaryDirectory } from '../support/temporary-directory.ts';

const FUTURE_MIGRATIONS = [...MIGRATIONS, 'ALTER TABLE documents ADD COLUMN size INTEGER'];
const INSERT_DOCUMENT_SQL = "INSERT INTO documents (hash, content) VALUES ('h', ?)";

describe('opening an archive', () => {
  it.each([
    ['text', (path, resolveFile) => resolveFile('a', 'UR,SR,p,HR\n'.repeat(100)), 'is not an Ictus archive'],
    [
      "another program's database",
      (path) => new Database(path).exec('CREATE TABLE t (x)').close(),
      'is not an Ictus archive',
    ],
    [
      'an archive of a later format',
      (path) => new Archive(path, { migrations: FUTURE_MIGRATIONS }).close(),
      'is from a newer version',
    ],
  ])('rejects %s without modifying the file', (_, createFile, message) => {
    const resolveFile = createTemporaryDirectory();
    createFile(resolveFile('a'), resolveFile);
    const originalBytes = readFileSync(resolveFile('a'));
    expect(() => new Archive(resolveFile('a'))).toThrow(message);
    expect(readFileSync(resolveFile('a')).equals(originalBytes)).toBe(true);
    expect(readdirSync(resolveFile())).toEqual(['a']);
  });

  it('rejects a directory', () => {
    expect(() => new Archive(createTemporaryDirectory()())).toThrow('cannot be opened');
  });

  it('creates a backup before migrating', () => {
    const resolveFile = createTemporaryDirectory();
    const oldArchive = new Archive(resolveFile('a'));
    oldArchive.executeStatement(INSERT_DOCUMENT_SQL, 'original');
    oldArchive.close();

    const migratedArchive = new Archive(resolveFile('a'), { migrations: FUTURE_MIGRATIONS });
    expect(migratedArchive.queryRows('SELECT * FROM documents')).toEqual([
      { hash: 'h', content: 'original', size: null },
    ]);
    migratedArchive.close();
    const backupArchive = new Archive(resolveFile(readdirSync(resolveFile()).find((name) => name.endsWith('.backup'))));
    expect(backupArchive.queryRows('SELECT * FROM documents')).toEqual([{ hash: 'h', content: 'original' }]);
    backupArchive.close();
  });

  it('rolls back a failed migration', () => {
    const path = createTemporaryDirectory()('a');
    new Archive(path).close();
    expect(() => new Archive(path, { migrations: [...FUTURE_MIGRATIONS, 'NOT SQL'] })).toThrow();
    const archive = new Archive(path);
    expect(archive.queryColumn("SELECT name FROM pragma_table_info('documents')")).toEqual(['hash', 'content']);
    archive.close();
  });
});

describe('writing to an archive', () => {
  it.each([
    ['max_page_count = 1', 'the disk is full'],
    ['query_only = 1', 'is read-only'],
  ])('reports the cause of a failed write (%s) and rolls back', (pragma, message) => {
    const archive = new Archive(createTemporaryDirectory()('a'));
    archive.executeStatement(`PRAGMA ${pragma}`);
    expect(() => archive.runTransaction(() => archive.executeStatement(INSERT_DOCUMENT_SQL, 'x'.repeat(1e6)))).toThrow(
      message,
    );
    expect(archive.queryRows('SELECT * FROM documents')).toEqual([]);
    archive.close();
  });
});
