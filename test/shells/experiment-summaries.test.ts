import { mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

const formatTableau = (frequency) => `\t\t\tStarA\tStarB\n\t\t\tStarA\tStarB\nx\ta\t${frequency}\t1\t\n\tb\t3\t\t1\n`;

it('gives the survival of chains in "show" and in the report, without paths', async () => {
  const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
  mkdirSync(getFilePath('private'));
  getFilePath('private/drift.txt', formatTableau(7));
  getFilePath('drift.txt', formatTableau(8));
  const [{ experiment }] = await runJsonCommand(
    'iterate private/drift.txt drift.txt --chains 2 --generations 2 --tokens 5 --threads 1',
  );
  const { out: summary } = await runCommand(`show ${experiment}`);
  expect(summary).toMatch(/Median survival[^]*private\/drift\.txt/);
  expect(summary).not.toContain('succeeded');
  const { out: report } = await runCommand(`export ${experiment} --format report`);
  expect(report).toMatch(/Median survival[^]*On variable data[^]*success is that of its last learner/);
  expect(report).not.toContain('private');
});
