import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

const LEARNER_FLAGS = '--init random --l1 0.001 --l1 0.01 --l1 0.1';
const DATA_FLAGS = '--shapes 2-3 --shapes 2-4 --runs 2 --seed 1 --threads 1';

it('gives the same table and plot for a new sweep and for one that was sharded', async () => {
  const { runCommand, runJsonCommand, getFilePath } = createCliRunner();
  const { out } = await runCommand(`learn ts:1 ${LEARNER_FLAGS} ${DATA_FLAGS} --measure loss --plot whole.svg`);
  expect(out).toMatch(/Mean loss by l1\nSeries +L1 +Runs +Mean[^]*maxent \(init random\), shapes 2-4 +0\.01 +2 .*●/);
  expect(readFileSync(getFilePath('whole.svg'), 'utf8')).toMatch(/^<svg xmlns[^]*l1 \(log scale\)/);

  // The order of the flags does not affect the plan.
  const [{ experiment }] = await runJsonCommand(`learn ts:1 ${LEARNER_FLAGS} ${DATA_FLAGS} --shard 1/3`);
  await runJsonCommand(`learn ts:1 ${DATA_FLAGS} ${LEARNER_FLAGS} --shard 2/3`);
  const records = await runJsonCommand(`sweep ${experiment} --measure loss --plot sharded.svg`);
  expect(records).toHaveLength(6);
  expect(records[0]).toMatchObject({
    setting: 'l1',
    value: 0.001,
    otherValues: { shapes: '2-3' },
    runs: 2,
    missing: 0,
  });
  expect(readFileSync(getFilePath('sharded.svg'))).toEqual(readFileSync(getFilePath('whole.svg')));
});

it('rejects a plot against an unswept setting before running anything', async () => {
  const { runCommand } = createCliRunner();
  const { code, out, err } = await runCommand('learn ts:1 --l1 1 --l1 2 --against tokens --plot plot.svg');
  expect([code, out, err]).toEqual([1, '', 'error: --against: The experiment sweeps l1, not "tokens".\n']);
});
