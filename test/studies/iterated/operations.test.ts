import { describe, expect, it } from 'vitest';
import { findRuns, loadRun } from '../../../src-main/archive/runs.ts';
import { mergeArchive } from '../../../src-main/service/merge.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const REQUEST = { languages: ['ts:44', 'ts:1'], shapes: '2-3', chains: 3, generations: 6, tokens: 15, seed: 1 };

async function runChains(context, overrides = {}) {
  const { id } = operations.startChains(context, { ...REQUEST, ...overrides });
  await context.executeExperiment(id);
  return id;
}

const listChains = ({ archive }, experiment) => [...findRuns(archive, { filter: { experiment }, sort: 'language' })];
const listOutcomes = (context, experiment) => listChains(context, experiment).map(({ outcome }) => outcome);

describe('an experiment of chains', () => {
  it('has the same results in merged shards, and leaves out deleted chains', async () => {
    const [context, otherContext] = [createTestContext(), createTestContext(undefined, 2)];
    const wholeId = await runChains(context);
    const id = await runChains(context, { shard: '1/2' });
    await runChains(otherContext, { shard: '2/2' });
    await mergeArchive(context, otherContext.archivePath);
    expect(listOutcomes(context, id)).toEqual(listOutcomes(context, wholeId));
    expect(operations.getChainExperiment(context, { id })).toMatchObject({
      kind: 'iterated',
      status: 'done',
      commandLine: 'ictus iterate ts:44 ts:1 --chains 3 --generations 6 --shapes 2-3 --tokens 15 --sigma 10 --seed 1',
    });

    const countChains = async () =>
      (await operations.getChainReport(context, { id })).languages.map(({ chainCount }) => chainCount);
    expect(await countChains()).toEqual([3, 3]);
    const [chain] = listChains(context, id);
    expect((await operations.repeatRun(context, { id: chain.id })).identical).toBe(true);
    operations.deleteRuns(context, { filter: { ids: [chain.id] } });
    expect(await countChains()).toEqual([3, 2]);
  });

  it('archives a step once, as the runs of the chain cut off there', async () => {
    const context = createTestContext();
    const overrides = { languages: ['ts:44'], chains: 1, generations: 103 };
    const [{ id }] = listChains(context, await runChains(context, overrides));
    const step = await operations.archiveChainStep(context, { id, at: 102 });
    const { points } = await operations.getChainValues(context, { id, at: 102 });
    expect([step.previous, step.current, id].map((runId) => loadRun(context.archive, runId).outcome.weights)).toEqual(
      points.map(({ values }) => values),
    );
    expect((await operations.repeatRun(context, { id: step.current })).identical).toBe(true);
    operations.deleteRuns(context, { filter: { ids: [step.current] } });
    expect(await operations.archiveChainStep(context, { id, at: 102 })).toEqual(step);
    expect((await operations.archiveChainStep(context, { id, at: 1 })).previous).toBe(null);
    expect(operations.listChainExperiments(context, {})).toHaveLength(1);
    await expect(operations.getChain(context, { id, at: 104 })).rejects.toThrow('There is no generation 104');
  });

  it('states its prior, and refuses what it cannot run', () => {
    const context = createTestContext();
    const previewChains = (overrides) => operations.previewChains(context, { ...REQUEST, ...overrides });
    expect(previewChains({}).priorDescription).toContain('σ = 10');
    expect(previewChains({ learners: [{ name: 'maxent', settings: { sigma: 2 } }] }).priorDescription).toContain(
      'σ = 2',
    );
    expect(previewChains({ defaultPrior: false })).toMatchObject({
      priorDescription: 'The learner has no prior.',
      commandLine: expect.stringContaining('--no-default-prior'),
    });
    expect(() => previewChains({ learners: [{ name: 'maxent' }, { name: 'edl' }] })).toThrow('one learner');
    expect(() => previewChains({ learners: [{ name: 'solver' }] })).toThrow('cannot continue a chain');
    expect(() => previewChains({ chains: 60_000 })).toThrow('at most 100,000 chains');
    expect(() => previewChains({ chains: 100, generations: 1_000_000 })).toThrow('at most 100,000,000 generations');
  });
});
