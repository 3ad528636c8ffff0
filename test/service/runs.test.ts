import { describe, expect, it } from 'vitest';
import { mergeArchive } from '../../src-main/service/merge.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

async function createContextWithRuns() {
  const context = createTestContext();
  const request = {
    languages: ['ts:52', 'ts:9', 'heinz:latin-classical'],
    learners: [{ name: 'maxent' }, { name: 'forward' }],
  };
  const { id } = await operations.runExperiment(context, request);
  const findRuns = (filter, query = {}) => operations.listRuns(context, { filter, ...query }).rows;
  return {
    context,
    id,
    findRuns,
    findLabels: (...args) => findRuns(...args).map(({ condition }) => `${condition.language} ${condition.learner}`),
  };
}

describe('archived runs', () => {
  it('are filtered, sorted, paginated and summarized', async () => {
    const { context, id, findLabels, findRuns } = await createContextWithRuns();
    expect(findLabels({ learner: 'maxent' }, { sort: 'language' })).toEqual([
      'heinz:75 maxent',
      'ts:9 maxent',
      'ts:52 maxent',
    ]);
    expect(findLabels({ success: false }, { sort: 'loss', descending: true, offset: 1, limit: 1 })).toEqual([
      'ts:52 maxent',
    ]);
    expect(findLabels({ search: 'LATIN classical forw' })).toEqual(['heinz:75 forward']);
    expect(findLabels({ search: findRuns({})[2].id.slice(0, 8) })).toEqual(['ts:9 maxent']);
    expect(
      operations.getConditionSummaries(context, {
        filter: { experiment: id.slice(0, 4), language: ['ts:9'], learner: 'maxent' },
      }),
    ).toMatchObject([{ runs: 1, successes: 1 }]);
  });

  it('store and search SQL metacharacters in notes and tags literally', async () => {
    const { context, findLabels, findRuns } = await createContextWithRuns();
    const note = "100% '); DROP TABLE runs; --";
    operations.annotateRuns(context, {
      filter: { language: 'ts:9', starred: false },
      starred: true,
      note,
      addTags: ['a_b', 'x'],
    });
    operations.annotateRuns(context, { filter: { learner: 'forward' }, removeTags: ['x'] });
    expect(findRuns({ starred: true })).toMatchObject([
      { note, tags: ['a_b', 'x'] },
      { note, tags: ['a_b'] },
    ]);
    for (const search of ['%', '_', "');"]) expect(findLabels({ search })).toEqual(['ts:9 maxent', 'ts:9 forward']);
    expect(operations.getFilterOptions(context, {}).tags).toEqual(['a_b', 'x']);
  });

  it('are restored unchanged when a deletion is undone', async () => {
    const { context, id, findRuns } = await createContextWithRuns();
    const originalRuns = findRuns({});
    const { deletion, count } = operations.deleteRuns(context, { filter: { experiment: id } });
    expect([count, findRuns({}), operations.listExperiments(context, {})]).toEqual([6, [], []]);
    expect(() => operations.getRun(context, { id: originalRuns[0].id })).toThrow('is in the Trash');
    operations.restoreRuns(context, { deletion });
    expect(findRuns({})).toEqual(originalRuns);
  });

  it('store a trajectory from the initial to the final weights', async () => {
    const { context, findRuns } = await createContextWithRuns();
    const { run, trajectory } = operations.getRun(context, { id: findRuns({})[0].id });
    expect(trajectory[0].values).toEqual(run.outcome.start);
    expect(trajectory.at(-1)).toMatchObject({
      time: run.outcome.fit.iterations,
      values: run.outcome.weights.map(Math.fround),
    });
  });

  it('preserve the notes and tags of both archives in a merge', async () => {
    const { context, findRuns } = await createContextWithRuns();
    const otherContext = createTestContext();
    await mergeArchive(otherContext, context.archivePath);
    const filter = { ids: [findRuns({})[0].id] };
    operations.annotateRuns(context, { filter, note: 'mine', addTags: ['a'], starred: true });
    operations.annotateRuns(otherContext, { filter, note: 'theirs', addTags: ['b'] });
    for (let iteration = 0; iteration < 2; iteration++)
      expect(await mergeArchive(context, otherContext.archivePath)).toEqual({
        added: 0,
        known: 6,
        addedTypologyCount: 0,
      });
    expect(findRuns(filter)).toMatchObject([{ note: 'mine\n\ntheirs', tags: ['a', 'b'], starred: true }]);
  });

  it('report the differing fields when a rerun gives a different outcome', async () => {
    const { context, findRuns } = await createContextWithRuns();
    context.archive.executeStatement("UPDATE results SET outcome = json_set(outcome, '$.fit.loss', 7) WHERE run = 1");
    expect(await operations.repeatRun(context, { id: findRuns({})[0].id })).toMatchObject({
      identical: false,
      differences: [{ field: 'loss', archived: 7 }],
    });
    expect(await operations.repeatRun(context, { id: findRuns({})[1].id })).toMatchObject({
      identical: true,
      differences: [],
    });
  });
});

describe('the command line of a request', () => {
  const previewCommandLine = (request) => operations.previewExperiment(createTestContext(), request).commandLine;

  it('omits defaults and quotes shell metacharacters', () => {
    const learners = [{ name: 'maxent', settings: { init: { WSP: 2 }, l1: 0, negativeWeights: true } }];
    expect(previewCommandLine({ languages: ["code:1L;i('LL)L", 'ts:1'], learners, runs: 5, title: 'a $b' })).toBe(
      `ictus learn 'code:1L;i('\\''LL)L' ts:1 --init WSP=2 --negative-weights --runs 5 --title 'a $b'`,
    );
  });

  it('gives each learner its own flags if their values for a flag differ', () => {
    const learners = [{ name: 'maxent', settings: { init: 2 } }, { name: 'annealed-maxent' }];
    expect(previewCommandLine({ languages: ['ts:1'], learners })).toBe(
      "ictus learn ts:1 --learner 'maxent --init 2' --learner annealed-maxent",
    );
  });
});
