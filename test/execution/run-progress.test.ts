import { expect, it } from 'vitest';
import { cancelExperiment, getExperiment, startExperiment } from '../../src-main/service/operations/experiments.ts';
import { createTestContext } from '../support/temporary-directory.ts';

it('shows the progress within an EDL run with 64 constraints, and cancels it', async () => {
  const context = createTestContext();
  const { id } = startExperiment(context, {
    languages: ['ts:1'],
    constraints: 'library',
    learners: [{ name: 'edl', settings: {} }],
    seed: 1,
  });
  expect(getExperiment(context, { id }).conditions[0].constraints).toHaveLength(64);
  await expect
    .poll(() => getExperiment(context, { id }).activeRun, { timeout: 50_000 })
    .toMatch(/^ts:1: update \d+ of at most 1,000 is [1-9]\d?% done$/);
  await cancelExperiment(context, { id });
  expect(getExperiment(context, { id })).toMatchObject({ status: 'cancelled', saved: 0, activeRun: '' });
});
