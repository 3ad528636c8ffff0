import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadConditionProgress } from '../../src-main/archive/condition-progress.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';
import { findRuns, registerPrivateLanguage, storeExperiment, PRIVATE_WORD } from './stored-runs.ts';

const getCounts = ({ saved, trashed, missing, status }) => ({ saved, trashed, missing, status });

describe('the Trash', () => {
  it('makes an experiment incomplete until its runs are restored, or purged and resumed', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:1-2'], learners: [{ name: 'maxent', settings: { init: 'random' } }], runs: 3 };
    const { id } = await operations.runExperiment(context, request);
    const loadCounts = () => getCounts(operations.getExperiment(context, { id }));
    const loadLosses = () => operations.listRuns(context, { sort: 'language' }).rows.map(({ id, loss }) => [id, loss]);
    const expectedLosses = loadLosses();

    operations.deleteRuns(context, { filter: { language: 'ts:2' } });
    expect(loadCounts()).toEqual({ saved: 3, trashed: 3, missing: 0, status: 'incomplete' });
    expect(operations.restoreRuns(context, { filter: { experiment: id } })).toEqual({ count: 3 });
    expect(loadCounts()).toEqual({ saved: 6, trashed: 0, missing: 0, status: 'done' });

    operations.deleteRuns(context, { filter: { language: 'ts:2' } });
    const ids = findRuns(context, { trashed: true }).map(({ id }) => id);
    expect(operations.purgeRuns(context, { filter: { ids: ids.slice(1) } })).toEqual({
      count: 2,
      keptExperimentCount: 1,
    });
    expect(loadCounts()).toEqual({ saved: 3, trashed: 1, missing: 2, status: 'incomplete' });
    expect(loadConditionProgress(context.archive, id)).toMatchObject([
      { planned: 3, saved: 3, trashed: 0, missing: 0 },
      { planned: 3, saved: 0, trashed: 1, missing: 2 },
    ]);
    operations.restoreRuns(context, {});
    await context.executeExperiment(id);
    expect([loadCounts().status, loadLosses()]).toEqual(['done', expectedLosses]);
  });

  it('leaves no byte of purged notes, tags, titles or words in the file', () => {
    const context = createTestContext();
    storeExperiment(context, { languages: ['ts:1'] });
    const experiment = storeExperiment(context, {
      languages: [registerPrivateLanguage(context)],
      title: 'private-title',
    });
    const filter = { experiment };
    operations.annotateRuns(context, { filter, note: 'overwritten-note '.repeat(3000) });
    operations.annotateRuns(context, { filter, note: 'final-note', addTags: ['private-tag'] });
    const texts = [PRIVATE_WORD, 'private-title', 'final-note', 'private-tag'];
    const findStoredTexts = () =>
      [...texts, 'overwritten-note'].filter((text) => readFileSync(context.archivePath).includes(text));
    operations.deleteRuns(context, { filter });
    expect(findStoredTexts()).toEqual(expect.arrayContaining(texts));
    expect(operations.purgeRuns(context, { filter: {} })).toEqual({ count: 1, keptExperimentCount: 0 });
    expect(findStoredTexts()).toEqual([]);
    expect(operations.getRun(context, { id: findRuns(context)[0].id }).language.name).toBe('ts:1');
  });

  it('takes no run unless the selection is as it was counted', () => {
    const context = createTestContext();
    storeExperiment(context, { languages: ['ts:1'], runs: 3 });
    const { maxKey, rows } = operations.listRuns(context, {});
    const countSelection = (filter) => ({
      filter,
      fingerprint: operations.getSelectionSummary(context, { filter }).fingerprint,
    });
    const [unboundedSelection, boundedSelection] = [{}, { maxKey }].map(countSelection);
    storeExperiment(context, { languages: ['ts:1'] });
    expect(() => operations.deleteRuns(context, unboundedSelection)).toThrow('have changed since they were counted');
    operations.annotateRuns(context, { filter: { ids: [rows[0].id] }, addTags: ['keep'] });
    expect(() => operations.deleteRuns(context, boundedSelection)).toThrow('have changed since they were counted');
    expect(operations.deleteRuns(context, { ...countSelection({ maxKey }), keepAnnotated: true }).count).toBe(2);
    expect(findRuns(context, { trashed: true }).map(({ id }) => id)).toEqual([rows[1].id, rows[2].id]);
  });
});

describe('the progress of a condition', () => {
  it('counts only the runs of the shard as planned', async () => {
    const context = createTestContext();
    const { id } = await operations.runExperiment(context, { languages: ['ts:1-3'], runs: 2, seed: 1, shard: '2/4' });
    expect(loadConditionProgress(context.archive, id).map(({ planned, missing }) => [planned, missing])).toEqual([
      [1, 0],
      [0, 0],
      [1, 0],
    ]);
  });
});
