import { expect, it } from 'vitest';
import { buildRunBlocks } from '../../src-main/presentation/format-run.ts';
import { runExperiment } from '../../src-main/service/operations/experiments.ts';
import { getRun, listRuns } from '../../src-main/service/operations/runs.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

it('lists what a run forbids in its description and in each export', async () => {
  const context = createTestContext();
  const learners = [{ name: 'local-piecewise', settings: { order: 2, subsequenceLength: 2 } }];
  await runExperiment(context, { languages: ['code:1L'], learners });
  const [{ id }] = listRuns(context, {}).rows;
  const exportText = async (format) =>
    String(Buffer.from(await operations.exportFile(context, { format, targets: [id] }), 'base64'));

  expect(JSON.parse(await exportText('results-json'))).toMatchObject([
    {
      success: true,
      alphabet: ['L', 'L1'],
      forbiddenFactors: ['[]', '[L', 'L L1', 'L1 L1'],
      forbiddenFactorCount: 4,
      forbiddenSubsequences: ['L … L1', 'L1 … L1'],
      forbiddenSubsequenceCount: 2,
      requiresPrimaryStress: true,
    },
  ]);
  expect(await exportText('results-csv')).toContain('[]; [L; L L1; L1 L1');
  expect(await exportText('html')).toContain('*L1 … L1');
  expect(await exportText('latex')).toContain('It forbids 2 minimal subsequences');
  const { run } = await getRun(context, { id });
  expect(JSON.stringify(buildRunBlocks({ run, evaluations: [] }))).toContain('*L1 … L1');
});
