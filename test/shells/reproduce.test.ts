import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

describe('ictus reproduce', () => {
  it('saves finished runs when interrupted, shows the partial tables, and resumes the same experiment', async () => {
    const { startCommand, runJsonCommand, runCommand } = createCliRunner();
    const readProgress = async () => {
      const { out } = await runCommand('reproduce pater-prickett --show');
      const [, id, count = '0'] = /Experiment (\w+), seed 7, unfinished: ([\d,]+) of/.exec(out) ?? [];
      return { id, count: Number(count.replaceAll(',', '')) };
    };
    const interruptAfterRunCount = async (runCount) => {
      const { child, exitResult } = startCommand('reproduce pater-prickett --seed 7 --threads 1');
      await expect.poll(async () => (await readProgress()).count, { timeout: 50_000 }).toBeGreaterThan(runCount);
      child.kill('SIGINT');
      expect((await exitResult).err).toMatch(/Cancelled with .* saved/);
      return readProgress();
    };
    const firstProgress = await interruptAfterRunCount(3);
    const secondProgress = await interruptAfterRunCount(firstProgress.count);
    expect(secondProgress.id).toBe(firstProgress.id);

    const analysisTable = (await runJsonCommand('reproduce pater-prickett --show')).find(({ title }) =>
      title.startsWith('Analyses'),
    );
    expect(analysisTable.rows[1].at(-1).text).toContain('[(L L1) L]');
  });

  it('reports an error if --show finds no experiment', async () => {
    const { code, err } = await createCliRunner().runCommand('reproduce heinz --show');
    expect([code, err]).toEqual([1, expect.stringMatching(/no full reproduction of heinz/)]);
  });
});
