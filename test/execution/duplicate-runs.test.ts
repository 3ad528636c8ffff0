import { expect, it } from 'vitest';
import { reuseDuplicateRuns } from '../../src-main/execution/duplicate-runs.ts';

const CONDITION = { faces: 'a', constraintDocument: 'c', changes: {}, learner: 'maxent', settings: {}, firstSeed: 1 };

function createExecutor(conditions) {
  const executedBatches = [];
  const executeBatch = reuseDuplicateRuns(conditions, async (condition, runNumbers) => {
    executedBatches.push([conditions.indexOf(condition), runNumbers]);
    return runNumbers.map((number) => ({ number, outcome: '{}', trajectory: new Uint8Array() }));
  });
  return { executeBatch, executedBatches };
}

it('reuses the finished runs of a condition that differs only in its name, and executes the others', async () => {
  const conditions = [CONDITION, { ...CONDITION, language: 'another name' }];
  const { executeBatch, executedBatches } = createExecutor(conditions);
  const results = await executeBatch(conditions[0], [0, 1]);
  expect(await executeBatch(conditions[1], [0, 1, 2])).toEqual(results);
  await executeBatch(conditions[1], [2]);
  expect(executedBatches).toEqual([
    [0, [0, 1]],
    [1, [2]],
  ]);
});

it.each([
  { faces: 'b' },
  { constraintDocument: 'd' },
  { changes: { tokens: 5 } },
  { learner: 'solver' },
  { settings: { init: 2 } },
  { firstSeed: 2 },
])('executes a condition that differs in %o', async (difference) => {
  const conditions = [CONDITION, { ...CONDITION, ...difference }];
  const { executeBatch, executedBatches } = createExecutor(conditions);
  for (const condition of conditions) await executeBatch(condition, [0]);
  expect(executedBatches).toHaveLength(2);
});
