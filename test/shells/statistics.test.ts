import { writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';
import { describePublished, getPublishedPath } from '../support/requirements.ts';

describePublished("White's saltation data", () => {
  const getWhitePath = (name) => getPublishedPath(`peer-files/maxent-ot/sample_whiteSalt_${name}_file.txt`);

  it.each([
    ['Mp1=1.3,Mp2=3.65', [91, 78]],
    ['Mp1=2.27,Mp2=2.27', [93, 45]],
  ])("give maxent.ot's predictions under μ %s", async (mu, expectedPercentages) => {
    const { runCommand } = createCliRunner();
    const runJsonCommand = async (...args) => (await runCommand([...args, '--json'])).parseRecords();
    const [{ id }] = await runJsonCommand('learn', getWhitePath('data'), '--mu', mu, '--sigma', `${Math.sqrt(0.6)}`);
    const records = (await runJsonCommand('predict', id, getWhitePath('test'))).filter(({ form }) => form === 'VvV');
    expect(records.map(({ probability }) => Math.round(100 * probability))).toEqual(expectedPercentages);
    expect(records).toMatchObject([
      { input: 'VpV', observed: expect.closeTo(0.95), isTrainingInput: true },
      { input: 'VbV', observed: expect.closeTo(0.73), isTrainingInput: false },
    ]);
  });
});

describe('the statistics commands', () => {
  it('refuse more than 500 constraints, and compare such runs without a test', async () => {
    const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
    const names = Array.from({ length: 501 }, (_, index) => `C${index}`);
    const header = ['', '', '', ...names];
    const rows = [header, header, ['x', 'p', 3, ...names.map(() => 0)], ['', 'q', 1, ...names.map(() => 1)]];
    writeFileSync(getFilePath('data.txt'), rows.map((row) => row.join('\t')).join('\n'));
    const [{ id }] = await runJsonCommand('learn data.txt');
    expect((await runCommand(`statistics ${id}`)).err).toContain('limited to 500 constraints, and this run has 501');
    expect((await runCommand(`compare ${id} ${id}`)).out).toContain('test: it is limited to 500 constraints');
  });

  it('compare nested runs, bootstrap weights, and print predictions', async () => {
    const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
    const rows = ['\t\t\tA\tB', '\t\t\tA\tB', 'x\tp\t60\t\t', '\tq\t40\t1\t', 'y\tp\t90\t\t', '\tq\t10\t1\t1'];
    writeFileSync(getFilePath('data.txt'), rows.join('\n'));
    const [full] = await runJsonCommand('learn data.txt');
    const [reduced] = await runJsonCommand('learn data.txt --without B');
    const [{ modelComparison }] = await runJsonCommand(`compare ${reduced.id} ${full.id}`);
    expect(modelComparison.likelihoodRatioTest).toMatchObject({
      fullIndex: 1,
      addedConstraints: ['B'],
      chiSquared: expect.closeTo(25.315, 2),
    });
    const [{ bootstrap }] = await runJsonCommand(`statistics ${full.id} --replicates 100 --seed 3`);
    expect(bootstrap).toMatchObject({ replicates: 100, resample: 'tokens', seed: 3 });
    expect(bootstrap.estimates[1].interval.low).toBeGreaterThan(0.5);
    const { out } = await runCommand(`predict ${reduced.id} data.txt`);
    expect(out).toMatch(/y\s+p\s+0\.750\s+0\.900\s+90/);
  });
});
