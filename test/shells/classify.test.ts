import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

const EVEN_A_ACCEPTOR = '0 1 a\n1 0 a\n0 0 b\n1 1 b\n0\n';

describe('ictus classify', () => {
  it('prints a line for each language, and keeps undecided classes and lists apart from negative answers', async () => {
    const { getFilePath, runJsonCommand } = createCliRunner();
    getFilePath('list.txt', 'L1 L\nL1 L L\n');
    getFilePath('even.att', EVEN_A_ACCEPTOR);
    const [initial, even, undecided, list] = await runJsonCommand('classify heinz:1 even.att ts:8 list.txt --explain');
    expect(initial).toMatchObject({
      language: 'heinz:1',
      strictlyLocal: 2,
      strictlyPiecewise: null,
      tierStrictlyLocal: { k: 2, tier: ['L', 'L1'] },
      locallyTestable: true,
      piecewiseTestable: true,
      starFree: true,
      distinct: true,
    });
    expect(initial.evidence.strictlyLocal.forbidden).toEqual(['[L', '[]', 'L L1', 'L1 L1']);
    expect(even).toMatchObject({
      strictlyLocal: null,
      starFree: false,
      evidence: { starFree: { countedString: 'a', modulus: 2 } },
    });
    expect(undecided).toMatchObject({ strictlyLocal: 'undecided', starFree: 'undecided', dependsOnRanking: true });
    expect([list.status, 'strictlyLocal' in list]).toEqual(['list', false]);
  });

  it('classifies a learned acceptor of any symbols, filters a table, and refuses a single list', async () => {
    const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
    getFilePath('list.txt', 'L1 L\n');
    getFilePath('even.att', EVEN_A_ACCEPTOR);
    const [{ id }] = await runJsonCommand('learn even.att --learner ngram');
    const { out } = await runCommand(`classify grammar:${id} even.att --class SL --csv`);
    expect(out.trim().split(/\r?\n/)).toEqual([
      'Language,SL,SP,TSL,LT,PT,SF,Distinct,Tier',
      expect.stringMatching(/^grammar:\w+,\d,/),
    ]);
    expect(await runCommand('classify list.txt')).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining('list.txt: It is only a finite list of words, so it has no class'),
    });
  });
});
