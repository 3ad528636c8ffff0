import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';
import { describePublished, getPublishedPath, readPublishedFile } from '../support/requirements.ts';

const getOtsoftPath = (name) => getPublishedPath(`peer-files/otsoft/${name}.txt`);

/** Reads the strata, the ranking arguments and the unnecessary constraints of one of OTSoft's reports, by full name. */
function readOtsoftReport(name) {
  const text = readPublishedFile(`peer-files/otsoft/results/${name}.txt`).replaceAll('\r', '');
  const strata = Array.from(text.matchAll(/Stratum #\d+\n((?: {6}.*\n)+)/g), ([, lines]) =>
    lines
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/ {2,}/)),
  );
  const getFullName = (abbreviation) => strata.flat().find((names) => names[1] === abbreviation.trim())[0];
  const conditions = Array.from(text.matchAll(/^ +(.+) >> \{?([^}\n]+)/gm), ([, higher, lower]) =>
    [getFullName(higher), lower.split(',').map(getFullName)].join(' >> '),
  );
  return {
    strata: strata.map((stratum) => stratum.map(([fullName]) => fullName)),
    conditions: conditions.sort(),
    unnecessary: Array.from(text.matchAll(/^ +(.+?) +Not necessary/gm), (match) => getFullName(match[1])).sort(),
  };
}

const summarizeRecord = ({ strata, basis, unnecessary }) => ({
  strata,
  conditions: basis.map(({ higher, lower }) => [higher, lower].join(' >> ')).sort(),
  unnecessary: unnecessary.toSorted(),
});

describePublished("ictus rank on OTSoft's examples", () => {
  const cases = ['TinyIllustrativeFile', 'IlokanoHiatusResolution'].flatMap((name) =>
    ['rcd', 'bcd', 'lfcd'].map((algorithm) => [name, algorithm]),
  );
  it.each(cases)("gives OTSoft's report of %s under %s", async (name, algorithm) => {
    const records = await createCliRunner().runJsonCommand(`rank ${getOtsoftPath(name)} --algorithm ${algorithm}`);
    expect(records.map(summarizeRecord)).toEqual([readOtsoftReport(`${name}.${algorithm}`)]);
  });

  it('reads an a-priori file', async () => {
    const [record] = await createCliRunner().runJsonCommand(
      `rank ${getOtsoftPath('TinyIllustrativeFile')} --a-priori ${getOtsoftPath('TinyIllustrativeFile_apriori')}`,
    );
    // OTSoft also calls *No Onset and *Coda unnecessary, though without either a loser bounds a winner.
    expect(summarizeRecord(record)).toEqual({
      ...readOtsoftReport('TinyIllustrativeFile.rcd-apriori'),
      unnecessary: ['Dep(?)', 'Max(t)'],
    });
    expect(record.rankingCount).toBe('5');
  });
});

describe('ictus rank', () => {
  const TABLEAUX = '\t\t\tA<&\tB\tC\n\t\t\tA<&\tB\tC\nin\twin\t1\t0\t1\t0\n\tlose\t\t1\t0\t0\n\tworse\t\t1\t1\t1\n';

  it('explains a conflict with a fixed ranking, refuses a cycle, and escapes names in a diagram', async () => {
    const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
    getFilePath('data.txt', TABLEAUX);
    expect(await runJsonCommand('rank data.txt')).toMatchObject([
      { dominations: [['A<&', 'B']], rankingCount: '3', harmonicallyBounded: [{ input: 'in', form: 'worse' }] },
    ]);
    expect((await runCommand('rank data.txt --fixed B>>A<&')).out).toContain('depends on the fixed B ≫ A<&.');
    expect((await runCommand('rank data.txt --fixed B>>C --fixed C>>B')).err).toMatch(/--fixed: .* cycle/);
    expect((await runCommand('rank data.txt --diagram svg')).out).toContain('>A&lt;&amp;</text>');
    expect((await runCommand('rank data.txt --diagram tikz')).out).toContain('\\draw (c0.south) -- (c1.north);');
  });

  it('takes the words and constraints of a run, and by-hand accepts its strata', async () => {
    const { runCommand, runJsonCommand } = createCliRunner();
    const [{ id }] = await runJsonCommand('solve ts:52 --model ot --shapes 2-3 --constraints ts-revised');
    const [record] = await runJsonCommand(`rank run:${id}`);
    expect(record.parses).toHaveLength(12);
    const evaluateRanking = async (strata) => {
      const args = 'learn ts:52 --learner by-hand --shapes 2-3 --constraints ts-revised --json --ranking'.split(' ');
      return (await runCommand([...args, strata.join(' >> ')])).parseRecords()[0].success;
    };
    expect(await evaluateRanking(record.strata)).toBe(true);
    expect(await evaluateRanking(record.strata.toReversed())).toBe(false);
  });
});
