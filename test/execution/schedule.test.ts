import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runSchedule } from '../../src-main/execution/schedule.ts';

const createPendingRuns = (runCounts) =>
  runCounts.map((runCount, condition) => ({ condition, runNumbers: [...Array(runCount).keys()] }));
const listRunLabels = (pendingRuns) =>
  pendingRuns.flatMap(({ condition, runNumbers }) => runNumbers.map((runNumber) => `${condition}.${runNumber}`));

/** Runs a schedule, and returns the results passed to `onResults`. */
async function collectResults(pendingRuns, concurrency, executeBatch, signal = new AbortController().signal) {
  const results = [];
  const onResults = (condition, batch) =>
    results.push(...batch.map((result) => ({ ...result, label: `${condition}.${result.number}` })));
  await runSchedule({ pendingRuns, concurrency, executeBatch, onResults, signal });
  return results;
}

describe('runSchedule', () => {
  it('emits each run once and in order, even when batches return partial results or finish out of order', async () =>
    await fc.assert(
      fc.property(
        fc.scheduler(),
        fc.array(fc.nat(6), { maxLength: 5 }),
        fc.integer({ min: 1, max: 4 }),
        fc.integer({ min: 1, max: 4 }),
        async (scheduler, runCounts, concurrency, maxResultCount) => {
          const pendingRuns = createPendingRuns(runCounts);
          const executeBatch = (_, runNumbers) =>
            scheduler.schedule(
              Promise.resolve(runNumbers.slice(0, maxResultCount).map((runNumber) => ({ number: runNumber }))),
            );
          const results = await scheduler.waitFor(collectResults(pendingRuns, concurrency, executeBatch));
          expect(results.map(({ label }) => label)).toEqual(listRunLabels(pendingRuns));
        },
      ),
    ));

  it.each([
    { milliseconds: 1, isInOrder: true },
    { milliseconds: 100, isInOrder: false },
  ])('keeps the order behind a stalled batch only for little work: %o', async ({ milliseconds, isInOrder }) => {
    const stalledBatch = Promise.withResolvers();
    const results = await collectResults(createPendingRuns(Array(200).fill(1)), 2, async (condition) => {
      if (condition === 199) setTimeout(stalledBatch.resolve);
      if (condition === 0) await stalledBatch.promise;
      return [{ number: 0, milliseconds }];
    });
    expect([results.length, results[0].label === '0.0']).toEqual([200, isInOrder]);
  });

  it('fails only the run that crashes its thread', async () => {
    const results = await collectResults(createPendingRuns([700, 3]), 2, async (condition, runNumbers) => {
      if (condition === 0 && runNumbers.includes(41)) throw new Error('out of memory');
      return runNumbers.map((runNumber) => ({ number: runNumber, success: true }));
    });
    expect(new Set(results.map(({ label }) => label)).size).toBe(703);
    expect(results.filter(({ success }) => !success)).toMatchObject([
      { label: '0.41', outcome: expect.stringContaining('out of memory') },
    ]);
  });

  it('emits finished results on cancellation, including those after an unfinished run', async () => {
    const abortController = new AbortController();
    const executeBatch = (condition, runNumbers, signal) => {
      if (condition === 1) return Promise.resolve(runNumbers.map((runNumber) => ({ number: runNumber })));
      if (condition === 2) queueMicrotask(() => abortController.abort());
      return new Promise((_, reject) => signal.addEventListener('abort', reject));
    };
    expect(
      await collectResults(createPendingRuns([1, 1, 1, 1]), 2, executeBatch, abortController.signal),
    ).toMatchObject([{ label: '1.0' }]);
  });
});
