import { expect, it } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';

const CUSTOM_SET_CSV = 'candidates,grid\nOneStress\nMainStressRight\nLast,X1 #\n';

it('lists the sets and the library', async () => {
  const records = await createCliRunner().runJsonCommand('constraints');
  expect(records.find(({ set }) => set === 'ts').constraints).toHaveLength(12);
  expect(records.find(({ constraint }) => constraint === 'Clash')).toMatchObject({
    definition: "X' X'",
    source: 'Prince 1983',
  });
});

it('uses a constraint file to learn and to count violations, and rejects saving it twice', async () => {
  const { getFilePath, runJsonCommand, runCommand } = createCliRunner();
  getFilePath('mine.csv', CUSTOM_SET_CSV);
  const [learnedRun] = await runJsonCommand('learn code:2R --constraints mine.csv');
  expect([learnedRun.success, Object.keys(learnedRun.weights)]).toEqual([
    true,
    ['OneStress', 'MainStressRight', 'Last'],
  ]);
  expect(await runJsonCommand('constraints save mine.csv')).toEqual([{ set: 'mine', constraints: 3 }]);
  expect((await runCommand('constraints save mine.csv')).err).toContain(
    '--name: A constraint set named "mine" already exists',
  );
  expect(await runJsonCommand('constraints count mine L2L1L')).toEqual([
    { candidate: '[L2 L1 L]', violations: { OneStress: 1, MainStressRight: 1, Last: 0 } },
  ]);
  await runJsonCommand('constraints delete mine');
  expect((await runCommand('constraints show mine')).code).toBe(1);
  expect((await runCommand(`constraints export run:${learnedRun.id}`)).out).toContain('Last,X1 #');
});

it('reports the coverage of languages, and saves a minimum covering extension of the set', async () => {
  const { getFilePath, runJsonCommand } = createCliRunner();
  getFilePath('mine.csv', CUSTOM_SET_CSV);
  const rows = await runJsonCommand('constraints search code:2R code:1L --constraints mine.csv --longest 6');
  expect(rows.map(({ representable }) => representable)).toEqual([true, false]);
  const [coverRecord] = await runJsonCommand(
    'constraints search code:2R code:1L --constraints mine.csv --cover --keep --save wider',
  );
  expect(coverRecord).toMatchObject({ least: 4, smallest: true, covered: 2 });
  expect(rows[1].rescuers).toContain(coverRecord.constraints[3]);
  expect(await runJsonCommand('solve code:1L --constraints wider')).toMatchObject([{ representable: true }]);
});

it.each([
  ['constraints search --keep', '--cover: The setting "keep" applies only to a cover search.'],
  ['constraints search --cover --save ts', '"ts" is a built-in set.'],
  ['constraints show ./none.csv', 'There is no file "./none.csv".'],
])('rejects "%s"', async (args, message) => {
  expect(await createCliRunner().runCommand(args)).toMatchObject({ code: 1, err: expect.stringContaining(message) });
});
