import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

describe('ictus export', () => {
  it('prints filtered results, and the tableaux of selected inputs', async () => {
    const { runCommand, runJsonCommand } = createCliRunner();
    const [, failedRun] = await runJsonCommand('learn ts:1 ts:52');
    const { out } = await runCommand('export --failed --format results-csv');
    expect(
      out
        .trim()
        .split('\n')
        .map((line) => line.split(',')[0]),
    ).toEqual(['id', failedRun.id]);
    const latexResult = await runCommand(`export ${failedRun.id} --format latex --fragment --input LL --input LHL`);
    expect(latexResult.out.match(/begin\{\w+/g)).toEqual(['begin{tabular', 'begin{tabular']);
  });

  it('overwrites a file only with --force, never overwrites the archive, and leaves no file after an error', async () => {
    const { runCommand, runJsonCommand, getFilePath } = createCliRunner();
    await runJsonCommand('learn ts:1');
    const existingPath = getFilePath('output.sqlite', 'mine');
    for (const [args, message] of [
      ['--format archive --output output.sqlite', 'output.sqlite exists'],
      ['--format archive --output output.sqlite --force --failed', 'No runs match'],
      ['--format archive --output archive.sqlite --force', 'the archive that is being read'],
      ['--format archive --output nowhere/new.sqlite', 'cannot be written: no such file or directory.'],
    ]) {
      expect(await runCommand(`export ${args}`)).toMatchObject({ code: 1, err: expect.stringContaining(message) });
    }
    expect(readFileSync(existingPath, 'utf8')).toBe('mine');
    await runCommand('export --format archive --output output.sqlite --force');
    expect(readdirSync(getFilePath()).sort()).toEqual(['archive.sqlite', 'output.sqlite']);
    expect(await runJsonCommand('merge output.sqlite')).toMatchObject([{ added: 0, known: 1 }]);
  });
});

describe('ictus statistics', () => {
  it('reports on a run as text and as JSON, and rejects a run without probabilities', async () => {
    const { runCommand, runJsonCommand, getFilePath } = createCliRunner();
    getFilePath('coin.txt', '\t\t\t*Coda\tMax\n\t\t\t*Coda\tMax\nbat\tba\t60\t\t\n\tbat\t40\t1\t\n\tb\t0\t\t1\n');
    const [{ id, logLikelihood }, rankingRun] = await runJsonCommand(
      'learn coin.txt --learner maxent --learner random-search',
    );
    const [report] = await runJsonCommand(`statistics ${id} --folds 4 --sigmas 0.1,10 --seed 3`);
    expect(report).toMatchObject({ logLikelihood: expect.closeTo(logLikelihood, 9), k: 2, n: 100 });
    expect(report.crossValidation).toMatchObject({ folds: 4, seed: 3, scores: [{ sigma: 0.1 }, { sigma: 10 }] });
    expect((await runCommand(`statistics ${id}`)).out).toMatch(
      /Max .* No upper limit[^]*\*Coda +−69\.3147 +4\.027 +0\.0448 +0\.0224/,
    );
    expect(await runCommand(`statistics ${rankingRun.id}`)).toMatchObject({
      code: 1,
      err: expect.stringContaining('require MaxEnt weights'),
    });
  });
});
