import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

describe('ictus solve', () => {
  it('returns weights or a conflict for each language, and archives them as runs', async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const [solvedRun, latinRun] = await runJsonCommand('solve ts:52 heinz:latin-classical');
    expect(solvedRun).toMatchObject({
      language: 'ts:52',
      representable: true,
      weights: { Iambic: expect.any(Number) },
    });
    expect(latinRun).toMatchObject({ representable: false, conflict: expect.any(Array), minimal: true });
    const [failedRun] = await runJsonCommand('learn ts:52');
    expect((await runCommand(`compare ${failedRun.id} ${solvedRun.id}`)).out).toMatch(/✗ \[\(L1 L\)\] +✓ \[\(L L1\)\]/);
    expect(await runJsonCommand(`rerun ${solvedRun.id}`)).toMatchObject([{ identical: true }]);
  });

  it('prints a ranking and its footings as text', async () => {
    const { out } = await createCliRunner().runCommand('solve ts:92 --model ot --footings 9');
    expect(out).toMatch(/ts:92 +\w+ +yes +.* ≫ /);
    expect(out).toMatch(/has exactly 4 footings:\n +1\. /);
  });

  it('returns null when it is undecided or the data vary, and false when a word has no candidate', async () => {
    const { getFilePath, runCommand } = createCliRunner();
    const [variationPath, stresslessPath] = [
      getFilePath('varying.txt', '[L1 L]\n[L L1]\n'),
      getFilePath('stressless.txt', '[L1 L]\n[L L L]\n'),
    ];
    const { parseRecords, code, err } = await runCommand([
      'solve',
      'ts:52',
      variationPath,
      stresslessPath,
      '--branches',
      '1',
      '--json',
    ]);
    expect(parseRecords()).toMatchObject([
      { representable: null, reason: expect.stringMatching(/^Undecided/) },
      { representable: null, reason: expect.stringMatching(/does not apply/) },
      { representable: false, conflict: ['[L L L]'] },
    ]);
    expect([code, err]).toEqual([1, expect.stringMatching(/varying.txt: \[L L\] varies/)]);
  });
});

describe('--verify-syllables', () => {
  it('archives the added words, and reopens, repeats and exports the run with them', async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const [run] = await runJsonCommand('learn heinz:pintupi --verify-syllables 16');
    const form = `[L1 L${' L2 L'.repeat(7)}]`;
    expect(run).toMatchObject({ verifySyllables: 16, verified: true, addedWords: [form], sampleSyllables: 16 });
    expect(await runJsonCommand(`rerun ${run.id}`)).toMatchObject([{ identical: true }]);
    for (const command of [`show ${run.id}`, `export ${run.id} --format html`]) {
      const { out } = await runCommand(command);
      expect(out).toMatch(
        /Right on all 63 inputs\. Verified: .* every word of 2 to 16 L or H syllables[^]*Added words/,
      );
    }
    expect((await runCommand(`export ${run.id} --format results-csv`)).out).toContain(`,16,TRUE,${form},1,16,`);
  });

  it('gives the verdict on a failed run, and the answer of solve, for all words up to the length', async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const flags = 'st2:144 --constraints world --verify-syllables 9';
    const [run] = await runJsonCommand(`learn ${flags}`);
    expect((await runCommand(`show ${run.id}`)).out).toMatch(/cannot express this language[^]*\n {2}\[(L\d? ){8}L\]/);
    expect(await runJsonCommand(`solve ${flags}`)).toMatchObject([{ representable: false, verifySyllables: 9 }]);
  });

  it('refuses a list of words, and archives nothing', async () => {
    const { getFilePath, runCommand, archivePath } = createCliRunner();
    const { code, err } = await runCommand(['solve', getFilePath('list.txt', '[L1 L]\n'), '--verify-syllables', '5']);
    expect([code, err]).toEqual([1, expect.stringMatching(/--verify-syllables: .*is a list of words/)]);
    expect(existsSync(archivePath)).toBe(false);
  });
});

describe('ictus show', () => {
  it("prints a failed run's diagnosis", async () => {
    const { runJsonCommand, runCommand } = createCliRunner();
    const [failedRun, latinRun] = await runJsonCommand('learn ts:52 heinz:latin-classical');
    expect((await runCommand(`show ${failedRun.id}`)).out).toMatch(
      /A grammar exists, and the learner missed it\..*\n +\w+ \d/,
    );
    expect(await runJsonCommand(`show ${latinRun.id}`)).toMatchObject([
      { verdict: { model: 'hg', representable: false } },
    ]);
  });
});

describe('ictus optima', () => {
  it('finds the trochaic optimum of language 52 in 80 to 90% of 1,000 restarts', async () => {
    const [trochaicAnalysis, correctAnalysis, ...otherAnalyses] = await createCliRunner().runJsonCommand(
      'optima ts:52 --runs 1000 --seed 1',
    );
    expect(trochaicAnalysis).toMatchObject({
      success: false,
      loss: expect.closeTo(0.1335, 3),
      wrong: ['[L L]', '[L H]'],
    });
    expect(trochaicAnalysis.runs).toBeGreaterThanOrEqual(800);
    expect(trochaicAnalysis.runs).toBeLessThanOrEqual(900);
    expect(correctAnalysis).toMatchObject({ success: true, wrong: [] });
    expect(otherAnalyses.reduce((total, { runs }) => total + runs, trochaicAnalysis.runs + correctAnalysis.runs)).toBe(
      1000,
    );
  });

  it('compares a modified problem with the original', async () => {
    const { out } = await createCliRunner().runCommand('optima ts:52 --runs 100 --seed 1 --without Iambic');
    expect(out).toMatch(/Change in shares[^]*Correct +\d+\.\d% +0\.0% +−\d/);
  });

  it.each([
    ['ts:1-3', /is 3 languages/],
    ['ts:1 --learner forward', /learns an automaton/],
    ['ts:1 --learner maxent --learner annealed-maxent', /one learner at a time/],
    ['ts:1 --runs 100001', /--runs: Expected at most 100000/],
    ['ts:1 --without Iambik', /no constraint "Iambik"/],
  ])('rejects %s, and archives nothing', async (args, message) => {
    const { runCommand, archivePath } = createCliRunner();
    expect(await runCommand(`optima ${args}`)).toMatchObject({ code: 1, err: expect.stringMatching(message) });
    expect(existsSync(archivePath)).toBe(false);
  });
});
