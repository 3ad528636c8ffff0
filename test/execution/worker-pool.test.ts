import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

vi.mock('piscina', async (importOriginal) => {
  const { Piscina } = await importOriginal();
  const filename = join(import.meta.dirname, 'crashing-worker.ts');
  return {
    Piscina: class extends Piscina {
      constructor(options) {
        super({ ...options, filename });
      }
    },
  };
});

const createRequest = (runs) => ({
  languages: ['ts:1'],
  learners: [{ name: 'maxent', settings: { init: 'random' } }],
  runs,
});

describe('a worker thread that crashes', () => {
  it('fails only the run that it was executing', async () => {
    const context = createTestContext();
    await operations.runExperiment(context, createRequest(6));
    const runs = operations
      .listRuns(context, { filter: {} })
      .rows.map(({ id }) => operations.getRun(context, { id }).run);
    expect(runs).toHaveLength(6);
    const crashedRuns = runs.filter(({ outcome }) => JSON.stringify(outcome).includes('crashed'));
    expect(crashedRuns.map(({ number }) => number)).toEqual([3]);
  });

  it('is logged and replaced if it was idle', async () => {
    const errorSpy = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => errorSpy.mockRestore());
    const context = createTestContext();
    context.experimentPool.startWorkers().threads[0].emit('error', new Error('out of memory'));
    await operations.runExperiment(context, createRequest(1));
    expect(errorSpy).toHaveBeenCalledOnce();
    expect(operations.listRuns(context, { filter: {} }).rows).toMatchObject([{ loss: expect.any(Number) }]);
  });
});
