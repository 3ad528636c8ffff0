import { describe, expect, it } from 'vitest';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

async function createRun(context, request) {
  const { id } = await operations.runExperiment(context, { seed: 1, ...request });
  return operations.listRuns(context, { filter: { experiment: id } }).rows[0];
}

const countRuns = (context) => operations.listRuns(context, { limit: 0 }).total;

const WEIGHTS = { FtBin: 15, NonFinal: 10, AllFeetRight: 5, Parse: 1, Iambic: 1 };

describe('findNearestSuccess', () => {
  it('runs no restarts if the solver proves that no grammar exists', async () => {
    const context = createTestContext();
    const { id } = await createRun(context, { languages: ['ts:52'], without: ['NonFinal'] });
    expect(await operations.findNearestSuccess(context, { id })).toEqual({ status: 'no-grammar' });
    expect(countRuns(context)).toBe(1);
  });

  it('adds no runs when an unsuccessful search is repeated, from any run on the problem', async () => {
    const context = createTestContext();
    // A grammar exists, but this prior keeps every probability far below the criterion.
    const request = { languages: ['ts:1'], shapes: 'LL', learners: [{ name: 'maxent', settings: { sigma: 0.01 } }] };
    const runs = [await createRun(context, request), await createRun(context, request)];
    for (const { id } of [runs[0], ...runs]) {
      const result = await operations.findNearestSuccess(context, { id });
      expect(result).toEqual({ status: 'not-found', attemptedRunCount: 550 });
      expect(countRuns(context)).toBe(552);
    }
  });

  it('runs each automaton learner at most once', async () => {
    const context = createTestContext();
    const { id } = await createRun(context, { languages: ['code:3R'], learners: [{ name: 'ngram' }] });
    expect(await operations.findNearestSuccess(context, { id })).toMatchObject({ status: 'found' });
    const learners = operations.listRuns(context, {}).rows.map(({ condition }) => condition.learner);
    expect(learners).toEqual([...new Set(learners)]);
  });
});

describe('saveAnalysis', () => {
  it('saves equal weights once, and links the analysis to its original while the archive has it', async () => {
    const context = createTestContext();
    const { id } = await createRun(context, { languages: ['ts:52'] });
    const analysis = await operations.saveAnalysis(context, { id, weights: WEIGHTS });
    expect(await operations.saveAnalysis(context, { id, weights: WEIGHTS })).toEqual(analysis);
    expect(await operations.saveAnalysis(context, { id, weights: WEIGHTS, model: 'hg' })).not.toEqual(analysis);
    expect(operations.findOriginalRun(context, analysis)).toMatchObject({ id });
    expect(operations.findOriginalRun(context, { id })).toBeNull();
    operations.deleteRuns(context, { filter: { ids: [id] } });
    expect(operations.findOriginalRun(context, analysis)).toBeNull();
  });

  it('does not wait for a running experiment', async () => {
    const context = createTestContext();
    const { id } = await createRun(context, { languages: ['ts:52'] });
    // Every thread of the experiment pool is occupied by a run that does not end.
    context.experimentPool.runJob = (group, jobName, input, signal) =>
      new Promise((resolve, reject) => signal.addEventListener('abort', reject));
    const experiment = operations.startExperiment(context, { languages: ['ts:1'] });
    const analysis = await operations.saveAnalysis(context, { id, weights: WEIGHTS, model: 'hg' });
    expect(operations.getRun(context, analysis).run.success).toBe(true);
    expect(operations.getExperiment(context, experiment).status).toBe('running');
  });
});

describe('findOrCreateRun', () => {
  it('matches by content and settings, and not by title', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:52'], title: 'Example' };
    const editedRuns = [
      await createRun(context, { ...request, learners: [{ name: 'maxent', settings: { init: WEIGHTS } }] }),
      await createRun(context, { ...request, without: ['Parse'] }),
      await createRun(context, { ...request, shapes: 'LL' }),
    ];
    const { id } = await operations.findOrCreateRun(context, request);
    expect(editedRuns.map((run) => run.id)).not.toContain(id);
    expect(operations.getRun(context, { id }).run.outcome.wrong).toEqual(['[L L]', '[L H]']);
    expect(await operations.findOrCreateRun(context, { ...request, title: 'Another title' })).toEqual({ id });
  });
});
