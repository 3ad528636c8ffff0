import Database from 'better-sqlite3';
import * as fc from 'fast-check';
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Archive } from '../../src-main/archive/archive.ts';
import { copyRuns } from '../../src-main/archive/copy.ts';
import { loadAllExperiments } from '../../src-main/archive/experiments.ts';
import { findRunSummaries, summarizeConditions } from '../../src-main/archive/runs.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { buildExportedPlan } from '../../src-main/service/export/plan.ts';
import { mergeArchive } from '../../src-main/service/merge.ts';
import { operations } from '../support/operations.ts';
import { createTemporaryDirectory, createTestContext } from '../support/temporary-directory.ts';
import { findRuns, registerPrivateLanguage, storeExperiment, PRIVATE_WORD } from './stored-runs.ts';

const FORMAT_1_PATH = join(import.meta.dirname, 'fixtures/format-1.sqlite');

function copyContext({ archivePath }) {
  const context = createTestContext();
  copyFileSync(archivePath, context.archivePath);
  return context;
}

const exportBytes = async (context, format, filter = {}) =>
  Buffer.from(await operations.exportFile(context, { format, filter }), 'base64');

const readDirectory = (getFilePath) =>
  Object.fromEntries(
    readdirSync(getFilePath()).map((name) => [name, readFileSync(getFilePath(name)).toString('base64')]),
  );

describe('a merge', () => {
  it("holds both sides' annotations, once, in either order", async () => {
    const original = createTestContext();
    storeExperiment(original, { languages: ['ts:1-2'], runs: 2 });
    const ids = findRuns(original).map(({ id }) => id);
    const annotation = fc.record({
      starred: fc.boolean(),
      paragraphs: fc.shuffledSubarray(['correct', 'not correct', 'correct\nindeed', 'élan']),
      tags: fc.subarray(['a', 'b']),
      state: fc.constantFrom('saved', 'saved', 'trashed', 'purged'),
    });
    const side = fc.tuple(...ids.map(() => annotation));
    const createSide = (annotations) => {
      const context = copyContext(original);
      for (const [index, { starred, paragraphs, tags, state }] of annotations.entries()) {
        const filter = { ids: [ids[index]] };
        operations.annotateRuns(context, { filter, starred, note: paragraphs.join('\n\n'), addTags: tags });
        if (state !== 'saved') operations.deleteRuns(context, { filter });
        if (state === 'purged') operations.purgeRuns(context, { filter });
      }
      return context;
    };
    const property = fc.asyncProperty(side, side, async (firstSide, secondSide) => {
      const sides = [firstSide, secondSide];
      const sources = sides.map(createSide);
      for (const [first, second] of [sources, sources.toReversed()]) {
        const target = copyContext(first);
        for (const source of [second, second, first]) await mergeArchive(target, source.archivePath);
        operations.restoreRuns(target, {});
        for (const [index, id] of ids.entries()) {
          const annotations = sides.map((side) => side[index]).filter(({ state }) => state !== 'purged');
          const listUnion = (field) => [...new Set(annotations.flatMap((annotation) => annotation[field]))].sort();
          const { starred = false, note = '', tags = [] } = findRuns(target, { ids: [id] }).at(0) ?? {};
          expect({ starred, paragraphs: note.split('\n\n').filter(Boolean).sort(), tags }).toEqual({
            starred: annotations.some(({ starred }) => starred),
            paragraphs: listUnion('paragraphs'),
            tags: listUnion('tags'),
          });
        }
      }
    });
    await fc.assert(property, { numRuns: 15 });
  });

  it('gives different sets of one name distinct names, and never copies one twice', async () => {
    const set = getConstraintSet('ts');
    const [first, second] = [1, 2].map((constraintCount) => {
      const context = createTestContext();
      operations.saveConstraints(context, {
        set: { ...set, name: 'mine', constraints: set.constraints.slice(0, constraintCount) },
      });
      return context;
    });
    for (const [target, source] of [
      [first, second],
      [second, first],
      [first, second],
    ])
      await mergeArchive(target, source.archivePath);
    const listSets = (context) =>
      operations
        .listConstraintSets(context, {})
        .filter(({ name }) => name.startsWith('mine'))
        .map(({ name, constraints }) => [name, constraints.length]);
    expect([first, second].map(listSets)).toEqual([
      [
        ['mine', 1],
        ['mine (2)', 2],
      ],
      [
        ['mine', 2],
        ['mine (2)', 1],
      ],
    ]);
  });

  it('neither alters nor migrates its source', async () => {
    const getFilePath = createTemporaryDirectory();
    copyFileSync(FORMAT_1_PATH, getFilePath('old.sqlite'));
    const originalFiles = readDirectory(getFilePath);
    expect((await mergeArchive(createTestContext(), getFilePath('old.sqlite'))).added).toBeGreaterThan(0);
    expect(readDirectory(getFilePath)).toEqual(originalFiles);
  });

  it.each([
    ['WAL', '-wal', 'committed'],
    ['DELETE', '-journal', ''],
  ])('recovers a copy of a source whose writer was killed in %s mode', async (journalMode, suffix, expectedNote) => {
    const original = createTestContext();
    storeExperiment(original, { languages: ['ts:1'] });
    const database = new Database(copyContext(original).archivePath);
    database.exec(`PRAGMA journal_mode = ${journalMode}; PRAGMA cache_size = 1`);
    if (journalMode === 'WAL') database.exec("UPDATE runs SET note = 'committed'");
    database.exec('BEGIN; UPDATE runs SET note = hex(zeroblob(500000))');
    const getFilePath = createTemporaryDirectory();
    for (const fileSuffix of ['', suffix]) copyFileSync(database.name + fileSuffix, getFilePath(`killed${fileSuffix}`));
    database.close();

    const originalFiles = readDirectory(getFilePath);
    const target = createTestContext();
    await mergeArchive(target, getFilePath('killed'));
    expect(findRuns(target)).toMatchObject([{ note: expectedNote }]);
    expect(readDirectory(getFilePath)).toEqual(originalFiles);
  });
});

describe('a read-only archive', () => {
  it('of format 1 is read in place as if migrated, and can be written once it is writable again', () => {
    const [getFilePath, migratedPath] = [createTemporaryDirectory(), createTemporaryDirectory()('a')];
    const path = getFilePath('a #1?.sqlite');
    for (const copyPath of [path, migratedPath]) copyFileSync(FORMAT_1_PATH, copyPath);
    chmodSync(path, 0o444);
    const originalFiles = readDirectory(getFilePath);
    const [archive, migratedArchive] = [path, migratedPath].map((archivePath) => new Archive(archivePath));
    const readAll = (archive) => [
      loadAllExperiments(archive),
      summarizeConditions(archive, {}),
      ...[{ search: 'maxent' }, { hasResult: false }, { trashed: true }].map((filter) =>
        findRunSummaries(archive, { filter }),
      ),
    ];
    expect(readAll(archive)).toEqual(readAll(migratedArchive));
    expect(readAll(archive).map(({ length }) => length)).not.toContain(0);
    expect(() => archive.executeStatement('UPDATE runs SET starred = 1')).toThrow('is read-only');
    expect(readDirectory(getFilePath)).toEqual(originalFiles);
    for (const openArchive of [archive, migratedArchive]) openArchive.close();

    chmodSync(path, 0o644);
    const writableArchive = new Archive(path);
    expect(writableArchive.executeStatement('UPDATE runs SET starred = 1').changes).toBeGreaterThan(0);
    writableArchive.close();
  });
});

describe('the journal', () => {
  it.each([
    ['a new archive', () => undefined],
    ['an archive of format 1', (path) => copyFileSync(FORMAT_1_PATH, path)],
  ])('of %s needs no shared memory', (_, createFile) => {
    const path = createTemporaryDirectory()('a');
    createFile(path);
    const archive = new Archive(path);
    expect(archive.queryColumn('PRAGMA journal_mode')).toEqual(['delete']);
    archive.close();
  });
});

describe('an export', () => {
  it('holds no document that its runs do not refer to', async () => {
    const context = createTestContext();
    const set = getConstraintSet('ts');
    operations.saveConstraints(context, { set: { ...set, name: 'mine', constraints: set.constraints.slice(1) } });
    const learners = [{ name: 'maxent' }, { name: 'forward' }];
    storeExperiment(context, { languages: ['ts:1-2', registerPrivateLanguage(context)], learners, runs: 2 });
    storeExperiment(context, { languages: ['ts:2-3'], learners, constraints: 'mine' });
    const property = fc.asyncProperty(fc.subarray(findRuns(context), { minLength: 1, maxLength: 6 }), async (runs) => {
      const archive = Archive.createInMemory();
      const ids = runs.map(({ id }) => id);
      await copyRuns(context.archive, archive, { ids }, buildExportedPlan);
      const hashes = runs.flatMap(({ condition }) => [condition.faces, condition.constraintDocument ?? []].flat());
      expect(new Set(archive.queryColumn('SELECT hash FROM documents'))).toEqual(new Set(hashes));
      expect(new Set(archive.queryColumn('SELECT id FROM runs'))).toEqual(new Set(ids));
      archive.close();
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it.each([undefined, 'Words against ts:52'])(
    'of one language does not name the other, with the title %s',
    async (title) => {
      const context = createTestContext();
      storeExperiment(context, { languages: ['ts:52', registerPrivateLanguage(context)], title });
      for (const format of ['archive', 'report']) {
        const text = (await exportBytes(context, format, { language: 'ts:52' })).toString('latin1');
        expect(text).toContain('maxent on ts:52');
        expect([PRIVATE_WORD, 'words.tsv', 'Words against', 'author'].filter((part) => text.includes(part))).toEqual(
          [],
        );
      }
    },
  );

  it('has no directory of the author, and keeps files of one name distinct', async () => {
    const context = createTestContext();
    const paths = ['/home/author/field work/words.tsv', 'C:\\Users\\author\\words.tsv'];
    const languages = [
      ...paths.map((path, index) => registerPrivateLanguage(context, path, path, ['L1 L', 'L L1'][index])),
      registerPrivateLanguage(context, 'author/list', 'list'),
      'code:12/2R',
    ];
    storeExperiment(context, { languages, title: 'See /home/author/notes.txt on /rad/' });
    for (const format of ['archive', 'report', 'results-csv', 'results-json'])
      expect((await exportBytes(context, format)).includes('author'), format).toBe(false);
    const target = createTestContext();
    writeFileSync(target.archivePath, await exportBytes(context, 'archive'));
    const names = ['words.tsv', 'words.tsv (2)', 'list', 'code:12/2R'];
    expect(findRuns(target).map(({ condition }) => condition.language)).toEqual(names);
    expect(operations.listExperiments(target, {})).toMatchObject([
      { title: 'See notes.txt on /rad/', request: { languages: names }, status: 'done' },
    ]);
  });

  it('of part of an experiment is completed by merging the original', async () => {
    const context = createTestContext();
    const id = storeExperiment(context, { languages: ['ts:1-3'], runs: 2 });
    const target = createTestContext();
    writeFileSync(target.archivePath, await exportBytes(context, 'archive', { ids: [findRuns(context)[2].id] }));
    expect(operations.getExperiment(target, { id })).toMatchObject({
      planned: 2,
      saved: 1,
      status: 'incomplete',
      commandLine: null,
    });
    expect(await mergeArchive(context, target.archivePath)).toEqual({ added: 0, known: 1, addedTypologyCount: 0 });
    expect(await mergeArchive(target, context.archivePath)).toEqual({ added: 5, known: 1, addedTypologyCount: 0 });
    const [merged, original] = [target, context].map((appContext) => operations.getExperiment(appContext, { id }));
    expect(merged).toMatchObject({
      title: original.title,
      commandLine: original.commandLine,
      planned: 6,
      status: 'done',
    });
    expect(merged.conditions.map(({ language }) => language)).toEqual(['ts:1', 'ts:2', 'ts:3']);
  });
});
