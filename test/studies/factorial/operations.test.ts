import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { formatSelectionReference } from '../../../src-main/languages/typology.ts';
import { AppContext } from '../../../src-main/service/app-context.ts';
import { mergeArchive } from '../../../src-main/service/merge.ts';
import { resolveLanguages } from '../../../src-main/service/references.ts';
import { createCliRunner } from '../../support/cli-runner.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const SMALL_REQUEST = { shapes: 'LL,LLL' };
const CODA_TABLEAUX = '\t\t\tNoCoda\tMax\n\t\t\tNoCoda\tMax\ntat\tta\t1\t\t1\n\ttat\t\t1\t\n';

async function createSmallTypology() {
  const context = createTestContext();
  const { id, counts } = await operations.runFactorialTypology(context, SMALL_REQUEST);
  const listRows = (filter = {}) => operations.listFactorialLanguages(context, { id, ...filter }).rows;
  return { context, id, counts, listRows };
}

test.each([
  [{ fixed: ['Parse>>FtBin', 'FtBin>>Parse'] }, 'fixed'],
  [{ fixed: ['Parse'] }, 'fixed'],
  [{ oneOf: [['Parse', 'Parse']] }, 'oneOf'],
  [{ language: 'ts:1' }, 'language'],
  [{ aPriori: '\tParse\nUnknown\t1' }, 'aPriori'],
  [{ aPriori: 'Parse' }, 'aPriori'],
  [{ seed: 3 }, 'seed'],
])('the request %j is rejected before anything is archived', async (request, setting) => {
  const context = createTestContext();
  await expect(operations.startFactorialTypology(context, request)).rejects.toThrow(
    expect.objectContaining({ data: expect.objectContaining({ setting }) }),
  );
  expect(operations.listFactorialTypologies(context, {})).toEqual([]);
});

test('filters select by form, footing and attestation, and coverage partitions the rankings', async () => {
  const { context, id, counts, listRows } = await createSmallTypology();
  expect(listRows({ forms: ['L1LL'] })).toEqual(listRows().filter(({ forms }) => forms[1].includes('[L1 L L]')));
  const hasIamb = ({ number }) =>
    operations
      .getFactorialLanguage(context, { id, number })
      .structures.some(({ parses }) => parses[1].includes('[(L L1) L]'));
  expect(listRows({ parses: ['LLL=(L L1) L'] })).toEqual(listRows().filter(hasIamb));
  expect(() => listRows({ forms: ['L1 L1'] })).toThrow('wins in no language');
  const [initialStress] = listRows({ forms: ['L1 L', 'L1 L L'], attested: true });
  expect(initialStress.attested.map(({ title }) => title)).toContain('Afrikaans');
  const { attested, mainStressOnly, overgenerated } = operations.getFactorialCoverage(context, { id });
  expect(listRows({ attested: false })).toHaveLength(overgenerated.languageCount);
  const rankingCounts = [attested, mainStressOnly, overgenerated].map(({ rankingCount }) => BigInt(rankingCount));
  expect(String(rankingCounts.reduce((a, b) => a + b))).toBe(counts.totalRankingCount);
});

test('HG has every language of OT, and the comparison lists the others', async () => {
  const { context, id, counts } = await createSmallTypology();
  const other = await operations.runFactorialTypology(context, { shapes: 'LLL,LL', model: 'hg' });
  const gainedCount = other.counts.languageCount - counts.languageCount;
  const sides = operations.compareFactorialTypologies(context, { id, other: other.id });
  expect(sides.map(({ exclusive }) => exclusive.languageCount)).toEqual([0, gainedCount]);
  expect(operations.listFactorialLanguages(context, { id: other.id, absentFrom: id }).total).toBe(gainedCount);
});

test('a typology over its limit or cancelled has no languages, and can be restarted', async () => {
  const context = createTestContext();
  const { id, status } = await operations.runFactorialTypology(context, { ...SMALL_REQUEST, limit: 5 });
  expect(status).toBe('overLimit');
  expect(() => resolveLanguages(context, `factorial:${id}:1`)).toThrow('unfinished');
  expect(await operations.startFactorialTypology(context, SMALL_REQUEST)).toEqual({ id });
  await operations.cancelFactorialTypology(context, { id });
  expect(operations.getFactorialTypology(context, { id }).status).toBe('cancelled');
  operations.restartFactorialTypology(context, { id });
  expect(operations.getFactorialTypology(context, { id }).status).toBe('running');
  expect((await operations.runFactorialTypology(context, SMALL_REQUEST)).status).toBe('done');
});

test("a file's typology is restarted and sampled by its id, after the file has changed", async () => {
  const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
  getFilePath('coda.txt', CODA_TABLEAUX);
  const { err } = await runCommand('factorial coda.txt --limit 1');
  const [, id] = /--id (\w+) --sample/.exec(err);
  getFilePath('coda.txt', 'other content');
  expect(await runJsonCommand(`factorial --id ${id} --sample 20`)).toMatchObject([
    { lowerBound: true },
    { lowerBound: true },
  ]);
  expect(await runJsonCommand(`factorial --id ${id} --limit 100`)).toMatchObject([
    { rankingCount: '1' },
    { rankingCount: '1' },
  ]);
});

test('a typology whose process has ended is interrupted, and restarts under its id', async () => {
  const context = createTestContext();
  const { id } = await operations.runFactorialTypology(context, { ...SMALL_REQUEST, limit: 5 });
  context.archive.executeStatement("UPDATE typologies SET status = 'running', claimed_by = NULL");
  expect(operations.getFactorialTypology(context, { id }).status).toBe('interrupted');
  expect(await operations.rerunFactorialTypology(context, { id, limit: 1000 })).toMatchObject({ id, status: 'done' });
});

test('a merge copies typologies once, and completes an unfinished one', async () => {
  const { context, id } = await createSmallTypology();
  await operations.runFactorialTypology(context, { shapes: 'LLLL', limit: 1 });
  const target = createTestContext();
  await operations.runFactorialTypology(target, { ...SMALL_REQUEST, limit: 1 });
  expect((await mergeArchive(target, context.archivePath)).addedTypologyCount).toBe(2);
  expect((await mergeArchive(target, context.archivePath)).addedTypologyCount).toBe(0);
  expect(
    operations
      .listFactorialTypologies(target, {})
      .map(({ status }) => status)
      .sort(),
  ).toEqual(['done', 'overLimit']);
  expect(resolveLanguages(target, `factorial:${id}:all`)).toEqual(resolveLanguages(context, `factorial:${id}:all`));
});

test('a selector takes ranges, or evenly spaced languages', async () => {
  const { context, id, counts } = await createSmallTypology();
  const listNumbers = (selector) =>
    resolveLanguages(context, `factorial:${id}:${selector}`).map(({ name }) => Number(name.split(':')[2]));
  expect(listNumbers('1-2,4')).toEqual([1, 2, 4]);
  expect(listNumbers('every-3')).toEqual(listNumbers('all').filter((number) => number % 3 === 1));
  for (const selector of ['every-0', `${counts.languageCount + 1}`])
    expect(() => listNumbers(selector)).toThrow('has no language');
});

test('a typology is exported without its directory, deleted, restored and purged by the commands for runs', async () => {
  const { archivePath, getFilePath, runCommand, runJsonCommand } = createCliRunner();
  const [{ language }] = await runJsonCommand(`factorial ${getFilePath('coda.txt', CODA_TABLEAUX)}`);
  const id = language.split(':')[1];
  const source = new AppContext(archivePath, 1);
  onTestFinished(() => source.close());
  const exportTypologies = async (request) => {
    const content = await operations.exportFile(source, { ...request, format: 'archive' });
    const path = getFilePath(`${randomUUID()}.sqlite`, Buffer.from(content, 'base64'));
    const context = createTestContext();
    await mergeArchive(context, path);
    return operations.listFactorialTypologies(context, {});
  };
  const exported = { title: 'coda.txt in OT', request: { language: 'coda.txt' }, counts: { languageCount: 2 } };
  expect(await exportTypologies({})).toMatchObject([exported]);
  await runJsonCommand(`learn ${language}`);
  expect(await exportTypologies({ filter: { success: true } })).toEqual([]);
  expect(await exportTypologies({ targets: [id] })).toMatchObject([exported]);

  const counts = [{ count: 0, typologyCount: 1 }];
  expect(await runJsonCommand(`delete ${id}`)).toEqual(counts);
  expect(() => operations.restartFactorialTypology(source, { id })).toThrow('in the Trash');
  expect(await exportTypologies({})).toEqual([]);
  expect(await runJsonCommand(`restore ${id}`)).toEqual(counts);
  expect((await runCommand(`purge ${id} --yes`)).err).toContain('No typologies in the Trash');
  await runJsonCommand(`delete ${id}`);
  expect((await runCommand('trash')).out).toContain('coda.txt in OT');
  expect((await runCommand('purge --all')).err).toContain('Purge 1 typology for good?');
  expect(await runJsonCommand('purge --all --yes')).toEqual(counts);
  expect(operations.listFactorialTypologies(source, {})).toEqual([]);
  expect(operations.getArchiveSummary(source, {}).runs).toBe(1);
});

test('a filtered selection has a reference that resolves to the same languages', async () => {
  const { context, id, listRows } = await createSmallTypology();
  const expectedReferences = listRows({ attested: true }).map(({ reference }) => reference);
  const numbers = operations.listFactorialLanguageNumbers(context, { id, attested: true, limit: 3 });
  const languages = resolveLanguages(context, formatSelectionReference(id, numbers));
  expect(languages.map(({ name }) => name)).toEqual(expectedReferences.slice(0, 3));
  expect(formatSelectionReference(id, [1, 3, 4, 5, 7, 8, 10])).toMatch(/^factorial:\w+:1,3-5,7-8,10$/);
  expect(operations.getFactorialTypology(context, { id }).trainingConstraintSet).toBe('ts');
});

test('learnability is joined with the ranking count and attestation of each language', async () => {
  const { context, id, listRows } = await createSmallTypology();
  expect(operations.getFactorialLearnability(context, { id })).toEqual({
    experiments: [],
    experiment: null,
    points: [],
  });
  await context.executeExperiment(operations.startFactorialLearnability(context, { id }).id);
  const { points } = operations.getFactorialLearnability(context, { id });
  expect(points.sort((a, b) => a.number - b.number)).toMatchObject(
    listRows().map(({ reference, rankingCount, attested }) => ({
      reference,
      rankingCount,
      isAttested: attested.length > 0,
      runCount: 1,
    })),
  );
});

test('two settings of one learner are separate series', async () => {
  const { context, id, counts } = await createSmallTypology();
  const learners = [{ name: 'maxent' }, { name: 'maxent', settings: { iterations: 0 } }];
  await context.executeExperiment(operations.startFactorialLearnability(context, { id, learners }).id);
  const series = Map.groupBy(operations.getFactorialLearnability(context, { id }).points, ({ learner }) => learner);
  expect(Array.from(series.values(), ({ length }) => length)).toEqual([counts.languageCount, counts.languageCount]);
});

test("a file's typology is a suite in later processes", async () => {
  const { getFilePath, runJsonCommand } = createCliRunner();
  getFilePath('coda.txt', CODA_TABLEAUX);
  const languages = await runJsonCommand('factorial coda.txt');
  expect(languages.map(({ forms }) => forms.tat).sort()).toEqual([['ta'], ['tat']]);
  const suite = languages[0].language.replace(/\d+$/, 'all');
  expect(await runJsonCommand(`languages ${suite}`)).toHaveLength(2);
  expect(await runJsonCommand(`learn ${suite}`)).toMatchObject([{ success: true }, { success: true }]);
  expect(await runJsonCommand('factorial coda.txt --fixed Max>>NoCoda')).toMatchObject([
    { forms: { tat: ['tat'] }, structureCount: 1, rankingCount: '1' },
  ]);
});
