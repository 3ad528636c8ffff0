import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BatchQueue } from '../../src-main/execution/batch-queue.ts';

const { signal } = new AbortController();
const listIndices = (count) => [...Array(count).keys()];

describe('BatchQueue', () => {
  it('gives each batch its own results once, and fails only the batch that crashes', async () =>
    await fc.assert(
      fc.property(
        fc.nat(60),
        fc.nat(80),
        fc.integer({ min: 1, max: 8 }),
        async (batchCount, crashingBatch, maxPrefixLength) => {
          const executedBatches = [];
          const queue = new BatchQueue(2, async (batches) => {
            const prefix = batches.slice(0, maxPrefixLength);
            if (prefix.includes(crashingBatch)) throw new Error('out of memory');
            executedBatches.push(...prefix);
            return { results: prefix.map((batch) => [batch]), milliseconds: prefix.length };
          });
          const batches = listIndices(batchCount);
          const results = await Promise.all(
            batches.map((batch) => queue.executeBatch(batch, signal).catch(() => null)),
          );
          expect(results).toEqual(batches.map((batch) => (batch === crashingBatch ? null : [batch])));
          expect(executedBatches.sort((a, b) => a - b)).toEqual(batches.filter((batch) => batch !== crashingBatch));
        },
      ),
    ));

  it.each([
    { batchMs: 2, expectedSize: 15 },
    { batchMs: 100, expectedSize: 1 },
  ])('sends $expectedSize at a time if a batch takes $batchMs ms', async ({ batchMs, expectedSize }) => {
    const jobSizes = [];
    const queue = new BatchQueue(2, async (batches) => {
      jobSizes.push(batches.length);
      return { results: batches.map(() => []), milliseconds: batchMs * batches.length };
    });
    await Promise.all(listIndices(100).map((batch) => queue.executeBatch(batch, signal)));
    expect([Math.max(...jobSizes), queue.capacity]).toEqual([expectedSize, 2 * expectedSize]);
  });
});
