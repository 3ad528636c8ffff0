import { copyFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { getSamplePath, readTableFixture } from '../formats/import-fixtures.ts';
import { createCliRunner } from '../support/cli-runner.ts';

function createCliWithSamples(...fileNames) {
  const cli = createCliRunner();
  for (const fileName of fileNames) copyFileSync(getSamplePath(fileName), cli.getFilePath(fileName));
  return cli;
}

describe('Files on the command line', () => {
  it('support importing a word list and learning a grammar and an automaton from it', async () => {
    const { runCommand, runJsonCommand } = createCliWithSamples('latin-words.tsv');
    const dryRunResult = await runCommand('import latin-words.tsv --dry-run --words');
    expect(dryRunResult.out).toMatch(/tenebrae +\S+ +ˈte\.neb\.rae̯ +\[L1 L H\]/);
    expect(dryRunResult.out).not.toContain('Stored');

    const [importRecord] = await runJsonCommand(
      'import latin-words.tsv --name latin --codas heavy --onsets obstruent-liquid',
    );
    expect(importRecord).toMatchObject({ language: 'latin', counts: { words: 40, shapes: 26, forms: 26 } });
    const runs = await runJsonCommand(
      'learn latin --constraints ts-revised-nonfinal --learner maxent --learner forward-backward',
    );
    expect(runs.map(({ success }) => success)).toEqual([true, true]);
  });

  it('supply the data for a Praat grammar through --data-file', async () => {
    const { runCommand, runJsonCommand } = createCliWithSamples(
      'final-devoicing.OTGrammar',
      'final-devoicing.PairDistribution',
    );
    const [{ success }] = await runJsonCommand(
      'learn final-devoicing.OTGrammar --data-file final-devoicing.PairDistribution',
    );
    expect(success).toBe(true);
    const [{ notes }] = await runJsonCommand('import final-devoicing.OTGrammar --dry-run');
    expect(notes).toEqual([expect.stringMatching(/^No candidate has a frequency.* See --data-file\.$/)]);
    const { code, err } = await runCommand('learn ts:1 --data-file final-devoicing.PairDistribution');
    expect([code, err]).toEqual([1, expect.stringContaining('--data-file: This setting applies only to a file')]);
  });

  it('take the roles of columns from --roles, and store them outside the content', async () => {
    const { runCommand, runJsonCommand, getFilePath } = createCliWithSamples();
    getFilePath('extra.csv', 'Input,Output,Frequency,H,A,B\nx,a,7,2,1,0\nx,b,3,3,0,1\n');
    getFilePath('plain.csv', 'Input,Output,Frequency,A,B\nx,a,7,1,0\nx,b,3,0,1\n');
    expect((await runCommand('import extra.csv')).err).toContain(
      '--roles: extra.csv: Line 1: The column "H" could hold',
    );
    const [{ columns }] = await runJsonCommand('import extra.csv --name coda --roles H=ignored');
    expect(columns[3]).toEqual({ number: 4, heading: 'H', role: 'ignored' });
    expect((await runCommand('languages coda')).out).toContain('Frequency=count,H=ignored.');
    const [storedRun, plainRun] = await runJsonCommand('learn coda plain.csv --seed 1');
    expect(storedRun.seed).toBe(plainRun.seed);
    // Another content under the same name would get a number.
    expect((await runJsonCommand('import plain.csv --name coda'))[0].language).toBe('coda');
  });

  it('weigh tableaux by their frequency, and add up trials', async () => {
    const { runJsonCommand, getFilePath } = createCliWithSamples();
    const learnFixture = async (name) => {
      getFilePath(name, readTableFixture(name));
      return (await runJsonCommand(`learn ${name}`))[0];
    };
    const { weights } = await learnFixture('tableau-frequency-column.txt');
    expect(weights.Max - weights.NoCoda).toBeCloseTo(Math.log(82 / 18), 3);
    expect((await learnFixture('one-tableau-for-each-trial.txt')).logLikelihood).toBeCloseTo(2 * Math.log(0.5), 5);
  });

  it('supply a prior that is equivalent to --mu and --sigma', async () => {
    const { runCommand, runJsonCommand, getFilePath } = createCliWithSamples('variable-deletion.csv');
    getFilePath('prior.txt', 'Max\t3\t0.25\n');
    const missingConventionResult = await runCommand('learn variable-deletion.csv --prior prior.txt');
    expect([missingConventionResult.code, missingConventionResult.err]).toEqual([
      1,
      expect.stringContaining('error: --prior-convention: prior.txt: '),
    ]);
    const [priorFileRun] = await runJsonCommand(
      'learn variable-deletion.csv --prior prior.txt --prior-convention variance',
    );
    const [priorFlagRun] = await runJsonCommand('learn variable-deletion.csv --mu Max=3 --sigma Max=0.5');
    expect(priorFileRun.weights).toEqual(priorFlagRun.weights);
  });
});
