import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';
import { describePublished, getPublishedPath, readPublishedTable } from '../support/requirements.ts';

/** Selects the fields that are determined by a run's seed and settings. */
const pickDeterministicFields = ({ language, run, seed, success, weights, loss }) => ({
  language,
  run,
  seed,
  success,
  weights,
  loss,
});

describe('ictus learn', () => {
  it("fails on the paper's nine languages from weights of 1, and lists the same runs later", async () => {
    const { runJsonCommand } = createCliRunner();
    const runs = await runJsonCommand('learn ts:all --init 1');
    expect(runs).toHaveLength(124);
    const failedLanguages = runs.filter(({ success }) => !success).map(({ language }) => language);
    expect(failedLanguages).toEqual([41, 44, 45, 52, 56, 79, 118, 119, 121].map((number) => `ts:${number}`));
    expect(runs[51]).toMatchObject({ learner: 'maxent', wrong: ['[L L]', '[L H]'], loss: expect.closeTo(0.1335, 3) });
    expect(await runJsonCommand('runs')).toEqual(runs);
  });

  it('gives the same runs on one thread and on two, and 87 to 93% of random starts succeed', async () => {
    const { runJsonCommand } = createCliRunner();
    const singleThreadRuns = await runJsonCommand('learn ts:all --init random --runs 10 --seed 1 --threads 1');
    const twoThreadRuns = await runJsonCommand('learn ts:all --init random --runs 10 --seed 1 --threads 2');
    expect(twoThreadRuns.map(pickDeterministicFields)).toEqual(singleThreadRuns.map(pickDeterministicFields));
    const successRate = singleThreadRuns.filter(({ success }) => success).length / singleThreadRuns.length;
    expect(successRate).toBeGreaterThan(0.87);
    expect(successRate).toBeLessThan(0.93);
    const singleLanguageRuns = await runJsonCommand('learn ts:52 --init random --runs 3 --seed 1');
    expect(singleLanguageRuns.map(pickDeterministicFields)).toEqual(
      singleThreadRuns.slice(510, 513).map(pickDeterministicFields),
    );
  });

  it('learns 28 to 30 of the StressTyp2 patterns', async () => {
    const successfulRuns = (await createCliRunner().runJsonCommand('learn st2:all --init 1')).filter(
      ({ success }) => success,
    );
    expect(successfulRuns.length).toBeGreaterThanOrEqual(28);
    expect(successfulRuns.length).toBeLessThanOrEqual(30);
  });

  it('applies each flag to the learners that accept it', async () => {
    const runs = await createCliRunner().runJsonCommand(
      'learn heinz:pintupi --learner maxent --learner ngram --order 4 --sigma 3',
    );
    expect(runs[0].settings).toMatchObject({ sigma: 3 });
    expect(runs[0].penalty).toBeGreaterThan(0);
    expect(runs[1]).toMatchObject({ language: 'heinz:26', settings: { order: 4 }, success: true, witness: null });
  });

  it('fails a run on a form that no candidate has, and reports the reason', async () => {
    const [run] = await createCliRunner().runJsonCommand('learn heinz:seneca');
    expect(run).toMatchObject({ success: false, reason: expect.stringContaining('No candidate has the form [L L]') });
  });

  it('saves the finished runs on Ctrl-C, and resumes to the same results', async () => {
    const { startCommand, runJsonCommand } = createCliRunner();
    const learnCommand = 'learn ts:1-20 --init random --runs 200 --seed 5';
    const { child, waitForOutput, exitResult } = startCommand(`${learnCommand} --json --threads 1`);
    await waitForOutput(/\n/);
    child.kill('SIGINT');
    const { code, err, parseRecords } = await exitResult;
    expect(code).toBe(130);
    expect(err).toContain('ictus resume');
    expect(await runJsonCommand('runs')).toEqual(parseRecords());
    const [{ id, status, saved }] = await runJsonCommand('experiments');
    expect([status, saved < 4000]).toEqual(['cancelled', true]);

    await runJsonCommand(`resume ${id.slice(0, 5)}`);
    const resumedRuns = await runJsonCommand('runs --sort language');
    expect(resumedRuns.map(pickDeterministicFields)).toEqual(
      (await runJsonCommand(learnCommand)).map(pickDeterministicFields),
    );
  });

  it.each([
    ['learn ts:125', 'error: The suite ts has no language "125"'],
    ['learn pintupi', 'Did you mean heinz:26'],
    ['learn missing.csv', 'There is no language or file "missing.csv"'],
    ['learn ts:1 broken.csv', 'broken.csv'],
    ['learn code:12/2X', 'at character 5'],
    ['learn ts:1 --learner maxnet', 'Did you mean "maxent"?'],
    ['learn ts:1 --runs 0', '--runs: Expected at least 1'],
    ['learn ts:1 --init Iambik=2', '--init: There is no constraint "Iambik". Did you mean "Iambic"?'],
    ['learn ts:1 --order 3', '--order: "order" is a setting of ngram'],
    ['learn ts:1 --sigmaa 3', "unknown option '--sigmaa'"],
    ['learn ts:1 --constraints st', 'There is no constraint set "st"'],
    ['learn ts:1 --shapes 2-40', '--shapes: ts:1: Words of 2-40 syllables have over'],
    ['learn ts:1 --shard 1/2', '--seed: A sharded experiment needs a seed'],
    ['learn ts:all --runs 1000000', 'at most 10,000,000 runs'],
    ['show 123', 'There is no run or experiment "123"'],
    ['lern ts:1', 'Did you mean "learn"?'],
  ])('rejects "%s" with one error message, and writes nothing', async (args, message) => {
    const { runCommand, getFilePath, archivePath } = createCliRunner();
    getFilePath('broken.csv', 'UR,SR,p,HR,A\nin,,,,\n,out,1,,\n,,,parse,x\n');
    const { code, out, err } = await runCommand(args);
    expect([code, out, existsSync(archivePath)]).toEqual([1, '', false]);
    expect(err).toContain(message);
    expect(err.match(/error:/g)).toHaveLength(1);
  });
});

describe('reading the archive', () => {
  it('shows, compares and repeats runs after their source file is emptied', async () => {
    const { runCommand, runJsonCommand, getFilePath } = createCliRunner();
    getFilePath('fifty-two.csv', (await runCommand('export ts:52 --format csv')).out);
    const [failedRun] = await runJsonCommand('learn fifty-two.csv');
    const [successfulRun] = await runJsonCommand('learn ts:52 --learner annealed-maxent');
    getFilePath('fifty-two.csv', '');
    expect(failedRun).toMatchObject({ language: 'fifty-two.csv', loss: expect.closeTo(0.1335, 3) });

    expect((await runCommand(`show ${failedRun.id.slice(0, 6)}`)).out).toMatch(
      /failed[^]*Trochees[^]*AllFeetRight +8\.49/,
    );
    expect((await runCommand(`compare ${failedRun.id} ${successfulRun.id}`)).out).toMatch(
      /\[L L\] +\[L L1\] +✗ \[\(L1 L\)\] +✓ \[\(L L1\)\]/,
    );
    expect(await runJsonCommand(`rerun ${failedRun.id}`)).toMatchObject([
      { identical: true, weights: failedRun.weights },
    ]);
    expect(await runJsonCommand('runs --failed')).toMatchObject([{ id: failedRun.id }]);
  });

  it('compares automata by the words that separate them', async () => {
    const { runCommand, runJsonCommand } = createCliRunner();
    const [overgeneralizedRun, correctRun] = await runJsonCommand(
      'learn unattested:quaternary --learner forward --learner ngram --order 4',
    );
    expect(overgeneralizedRun).toMatchObject({
      success: false,
      sampleSyllables: null,
      witness: expect.stringMatching(/^\[L1/),
    });
    expect((await runCommand(`show ${overgeneralizedRun.id}`)).out).toContain(
      `wrongly accepts ${overgeneralizedRun.witness}`,
    );
    const comparison = await runCommand(`compare ${overgeneralizedRun.id} ${correctRun.id}`);
    expect(comparison.out).toMatch(/Only A accepts +Only B accepts/);
    expect(comparison.out).toContain(`─\n${overgeneralizedRun.witness}`);
  });

  it('merges shards into the complete experiment idempotently', async () => {
    const { runJsonCommand } = createCliRunner();
    const learnCommand = 'learn ts:50-52 --init random --runs 7 --seed 9';
    const shards = [1, 2, 3, 4].map(() => createCliRunner());
    const runCounts = await Promise.all(
      shards.map(
        async (shard, shardIndex) => (await shard.runJsonCommand(`${learnCommand} --shard ${shardIndex + 1}/4`)).length,
      ),
    );
    expect(runCounts).toEqual([6, 5, 5, 5]);
    expect(await shards[0].runJsonCommand('experiments')).toMatchObject([{ status: 'done', planned: 6 }]);

    const mergeRecords = await runJsonCommand(
      `merge ${[...shards, shards[0]].map(({ archivePath }) => archivePath).join(' ')}`,
    );
    expect(mergeRecords.map(({ added }) => added)).toEqual([6, 5, 5, 5, 0]);
    expect(await runJsonCommand('experiments')).toMatchObject([{ status: 'done', planned: 21, saved: 21 }]);
    const mergedRuns = await runJsonCommand('runs --sort language');
    expect(mergedRuns.map(pickDeterministicFields)).toEqual(
      (await runJsonCommand(learnCommand)).map(pickDeterministicFields),
    );
  });
});

describe('languages and forms', () => {
  it('finds languages by name, describes one, and prints forms', async () => {
    const { runCommand, runJsonCommand, archivePath } = createCliRunner();
    expect(await runJsonCommand('languages ts')).toHaveLength(124);
    expect((await runJsonCommand('languages pintupi')).map(({ language }) => language)).toEqual([
      'heinz:26',
      'st2:118',
    ]);
    expect((await runCommand('languages unattested:quaternary')).out).toMatch(
      /Not neighborhood-distinct[^]*share a neighborhood/,
    );
    expect((await runCommand('forms heinz:pintupi --max-syllables 4')).out).toBe(
      '[L1]\n[L1 L]\n[L1 L L]\n[L1 L L2 L]\n',
    );
    expect((await runCommand('forms code:12/2R --shapes LH,HL')).out).toBe('[L H1]\n[H1 L]\n');
    expect(existsSync(archivePath)).toBe(false);
  });
});

describePublished("the authors' files", () => {
  it('give the same run as the built-in language', async () => {
    const [builtInRun, fileRun] = await createCliRunner().runJsonCommand(
      `learn ts:52 ${getPublishedPath('tableaux/ts52.csv')}`,
    );
    expect(fileRun.loss).toBeCloseTo(builtInRun.loss, 6);
    for (const [name, weight] of Object.entries(builtInRun.weights))
      expect(fileRun.weights[name]).toBeCloseTo(weight, 2);
  });

  it('agree with `reproduce heinz`, except for results that it marks and explains in a note', async () => {
    const tables = await createCliRunner().runJsonCommand('reproduce heinz');
    const patternTables = tables.filter(({ columns }) => columns[0] === 'Pattern' && columns.length === 8);
    const rows = new Map(patternTables.flatMap(({ rows, notes }) => rows.map((row) => [row[0].text, { row, notes }])));
    for (const { number, forward, backward, forward_backward } of readPublishedTable('heinz/patterns.tsv')) {
      const { row, notes } = rows.get(number);
      [forward, backward, forward_backward].forEach((entry, columnIndex) => {
        const [published, measured] = row.slice(2 + 2 * columnIndex);
        expect(published.text).toBe(entry === 'x' ? '✗' : `✓(${entry})`);
        expect(measured.differs).toBe(measured.text !== published.text);
        if (measured.differs) expect(notes.some((note) => note.startsWith(`${number},`))).toBe(true);
      });
    }
  });
});
