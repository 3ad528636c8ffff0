import { mkdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

describe('ictus typology', () => {
  it('has a row for each language, on common words, and prints it again from the archive', async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const rows = await runJsonCommand('typology ts:6 ts:8 heinz:11 heinz:75 unattested:quaternary --runs 4 --seed 1');
    expect(rows).toMatchObject([
      { language: 'ts:6', attested: true, nearest: 'heinz:1', dependsOnRanking: true, 'success: forward': 1 },
      { language: 'ts:8', attested: false, representable: true, distinct: null, 'success: forward': null },
      { language: 'heinz:11', languages: 3, representable: null },
      { language: 'heinz:75', representable: false, 'success: maxent --init random': 0, dependsOnRanking: false },
      { language: 'unattested:quaternary', attested: false, distinct: false, 'sampleSyllables: forward': null },
    ]);
    const [{ id, planned }] = await runJsonCommand('experiments');
    expect(planned).toBe(5 * (4 + 4) + 4);
    const lines = (await runCommand(`typology --show ${id} --csv`)).out.trim().split('\n');
    const { classes, ...flatFields } = rows[0];
    expect([lines[0], lines.length]).toEqual([[...Object.keys(flatFields), ...Object.keys(classes), 'tier'].join(), 6]);
    expect([rows[1].classes.starFree, rows[2].classes.strictlyLocal]).toEqual(['undecided', null]);
    expect(lines[2]).toMatch(/(,undecided){6},\r?$/);
    expect(await runJsonCommand(`typology --show ${id} --class SL=no`)).toMatchObject([{ language: 'heinz:11' }]);
  });

  it('requires the same sample for one pattern, regardless of its original alphabet and word lengths', async () => {
    const rows = await createCliRunner().runJsonCommand('typology ts:6 heinz:1 --learner forward-backward');
    expect(rows.map((row) => row['sampleSyllables: forward-backward'])).toEqual([4, 4]);
  });

  it('has one row for a language that is named twice, and two for files that share a name', async () => {
    const { getFilePath, runJsonCommand } = createCliRunner();
    mkdirSync(getFilePath('b'));
    getFilePath('x.txt', 'L1 L\n');
    getFilePath('b/x.txt', 'L L1\n');
    const rows = await runJsonCommand('typology code:1L code:1L x.txt b/x.txt --learner forward');
    expect(rows.map(({ language }) => language)).toEqual(['code:1L', 'x.txt', 'b/x.txt']);
  });

  it('judges a list on all its words, as the other commands do', async () => {
    const { getFilePath, runJsonCommand } = createCliRunner();
    const forms = ['L1 L', 'L1 L L', 'L1 H', 'H1 L', 'L S1', 'S L1', 'S1 S', 'L1 S L', 'S1 L L'];
    getFilePath('superheavy.txt', forms.map((form) => `[${form}]\n`).join(''));
    expect(await runJsonCommand('typology superheavy.txt --learner maxent')).toMatchObject([
      { language: 'superheavy.txt', attested: false, representable: false, 'success: maxent': 0 },
    ]);
  });
});

describe('a learned grammar', () => {
  it('can be described, compared with its target, learned again and exported as a language', async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const [failedRun, correctRun] = await runJsonCommand('learn ts:52 --learner maxent --learner annealed-maxent');
    const [showRecord] = await runJsonCommand(`show ${failedRun.id}`);
    expect(showRecord.generalisation.difference).toEqual({ shape: '[L L]', first: ['[L1 L]'], second: ['[L L1]'] });
    expect([showRecord.attested, showRecord.nearest[0].pattern]).toEqual([true, 'heinz:5']);
    expect((await runCommand(`compare ${failedRun.id} ${correctRun.id}`)).out).toContain(
      'A gives [L1 L], and B [L L1].',
    );
    const [relearnedRun] = await runJsonCommand(`learn grammar:${failedRun.id} --learner forward-backward`);
    expect(relearnedRun).toMatchObject({ success: true, states: showRecord.automaton.states });
    const [{ generalisation }] = await runJsonCommand(`compare ${failedRun.id} ${relearnedRun.id}`);
    expect(generalisation).toEqual({ difference: null, agreeTo: 16 });
    expect((await runCommand(`export ${failedRun.id} --format att`)).out).toContain('L1\tL1');
  });
});
