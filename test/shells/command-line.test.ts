import { cpSync, mkdirSync } from 'node:fs';
import { split } from 'shlex';
import { describe, expect, it } from 'vitest';
import { findOrCreatePaperExperiment } from '../../src-main/studies/papers/experiment.ts';
import { createCliRunner } from '../support/cli-runner.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

const FILES = {
  'words.txt': 'ˈpatrem\nˈtenebrae\naˈmantem\nˈdominus\nmaˈgister\nˈrosa\n',
  'chart.txt': ['\tsyllabic', ...[...'aeiou'].map((v) => `${v}\t+`), ...[...'ptrmnbdsg'].map((c) => `${c}\t-`)].join(
    '\n',
  ),
  'set.csv': 'constraint,definition,description\nIambic,,\nParse,,\nWSP,,\nFtBin,,\n',
  'prior.csv': 'Constraint,Mu,Sigma\nIambic,1.5,2\nWSP,0,0.25\nFtBin,1,1\n',
  'tableaux.txt': [
    '\t\t\tAlign(Ft, L)\tLex=Pr\t*a,b\tIdent',
    '\t\t\tAl\tLP\tAB\tId',
    '/rad/\trat\t1\t0\t1\t0\t1',
    '\trad\t0\t1\t0\t1\t0',
    '/rat/\trat\t1\t0\t0\t0\t0',
    '\trad\t0\t1\t1\t1\t1',
  ].join('\n'),
};

function createWorkspace() {
  const runner = createCliRunner();
  mkdirSync(runner.getFilePath('data'));
  for (const [name, content] of Object.entries(FILES)) runner.getFilePath(`data/${name}`, content);
  return runner;
}

async function runSuccessfully(runner, commandArguments) {
  const { code, err } = await runner.runCommand(commandArguments);
  expect(code, err).toBe(0);
}

/** Loads the newest experiment of the runner's archive, and the content and results of its runs. */
function loadNewestExperiment({ archivePath }) {
  const context = createTestContext(archivePath);
  const experiment = operations.getExperiment(context, { id: operations.listExperiments(context, {})[0].id });
  const { rows } = operations.listRuns(context, { filter: { experiment: experiment.id }, sort: 'language' });
  const runs = rows.map(({ id, number, condition }) => ({
    number,
    content: [condition.language, condition.faces, condition.constraintDocument, condition.changes],
    learner: [condition.learner, condition.settings],
    outcome: operations.getRun(context, { id }).run.outcome,
  }));
  expect(runs.length).toBeGreaterThan(0);
  return { ...experiment, runs };
}

async function expectRepetition(runner, commandLine, original) {
  await runSuccessfully(runner, split(commandLine).slice(1));
  const repetition = loadNewestExperiment(runner);
  expect(repetition.runs).toEqual(original.runs);
  return repetition;
}

const WORD_LIST = 'data/words.txt --codas heavy --onsets obstruent-liquid --data-file data/chart.txt';

describe("an experiment's command line", () => {
  it.each([
    `learn ts:1-2 ${WORD_LIST} --constraints data/set.csv --prior data/prior.csv --without FtBin --init random --runs 2`,
    `learn data/tableaux.txt --without '*a,b' --init 'Lex=Pr=2,Al=1' --frequencies rad=3 --runs 3 --seed 1 --shard 2/2`,
    `solve ts:52 ${WORD_LIST} --model ot --footings 2`,
    `typology heinz:1 ${WORD_LIST} --runs 2 --sigma 3 --longest-sample 4`,
    'optima ts:52 --runs 3',
    `learn ts:1 --learner maxent --learner ngram --order 2 --order 3 --constraints data/set.csv --constraints ts --shapes 2-3 --shapes 2-4`,
    'learn ts:1 --frequencies-from data/words.txt --tokens 20 --tokens 50 --error-rate 0 --error-rate 0.1',
  ])('repeats "%s" in another archive', async (command) => {
    const runner = createWorkspace();
    await runSuccessfully(runner, split(command));
    const original = loadNewestExperiment(runner);
    await expectRepetition(createWorkspace(), original.commandLine, original);
  });

  it('names the seed and size of a reproduction', () => {
    const context = createTestContext();
    const id = findOrCreatePaperExperiment(context, { paper: 'heinz', quick: true, fresh: false });
    const { commandLine, seed } = operations.getExperiment(context, { id });
    expect(commandLine).toBe(`ictus reproduce heinz --quick --seed ${seed} --fresh`);
  });

  it('is in the report without directories, and then runs beside its files or on its archive', async () => {
    const runner = createWorkspace();
    const command = `typology ${WORD_LIST} --constraints data/set.csv --learner maxent`;
    await runSuccessfully(
      runner,
      split(command).map((word) => (word.startsWith('data/') ? runner.getFilePath(word) : word)),
    );
    const original = loadNewestExperiment(runner);
    const { out: report } = await runner.runCommand(`export ${original.id} --format report`);
    expect(report).not.toContain(runner.getFilePath());
    const reportedCommand = /<pre>(.*)<\/pre>/.exec(report)[1].replaceAll('&#39;', "'");
    const colleague = createCliRunner();
    cpSync(runner.getFilePath('data'), colleague.getFilePath(), { recursive: true });
    await expectRepetition(colleague, reportedCommand, original);
    expect((await expectRepetition(runner, reportedCommand, original)).id).not.toBe(original.id);
  });

  it('never runs on an edited file', async () => {
    const [runner, colleague] = [createWorkspace(), createWorkspace()];
    await runSuccessfully(runner, 'learn data/words.txt --constraints data/set.csv');
    const original = loadNewestExperiment(runner);
    for (const { getFilePath } of [runner, colleague]) getFilePath('data/words.txt', 'roˈsa\n');
    runner.getFilePath('data/set.csv', 'constraint,definition,description\nParse,,\n');
    await expectRepetition(runner, original.commandLine, original);
    const { code, err } = await colleague.runCommand(split(original.commandLine).slice(1));
    expect([code, err]).toEqual([1, expect.stringContaining('"data/words.txt" has different content')]);
  });

  it('repeats learners whose settings differ, as the window can request', async () => {
    const runner = createCliRunner();
    const learners = [
      { name: 'maxent', settings: { init: { WSP: 2 }, negativeWeights: true } },
      { name: 'maxent' },
      { name: 'solver', settings: { model: 'ot' } },
    ];
    await operations.runExperiment(createTestContext(runner.archivePath), { languages: ['ts:1'], learners });
    const original = loadNewestExperiment(runner);
    await expectRepetition(createCliRunner(), original.commandLine, original);
  });
});

describe('names in flags', () => {
  it('can hold commas and equals signs, be abbreviated, and omit the delimiters of an input', async () => {
    const { runCommand } = createWorkspace();
    const flags = `--without 'Align(Ft,L),*a,b' --init 'Lex=Pr=2,Id=3' --iterations 0 --frequencies rad=0`;
    const { parseRecords, err } = await runCommand(split(`learn data/tableaux.txt ${flags} --json`));
    expect(parseRecords(), err).toMatchObject([
      { without: ['Align(Ft, L)', '*a,b'], weights: { 'Lex=Pr': 2, Ident: 3 }, success: true },
    ]);
  });

  it.each([
    [`--without 'Align(Ft,R)'`, '--without: tableaux.txt: There is no constraint "Align(Ft,R)"'],
    ['--seed 1 --seed 2', '--seed: This flag takes one value here, but was given "1" and "2".'],
    ['--without Id --without Al', 'Give it once, with commas between the items.'],
    ['--archive other.sqlite', '--archive: This flag takes one value here'],
    ['--init Id=1,Ident=2', '--init: The constraint "Ident" is given two values.'],
    [`--learner 'maxent --order 2'`, `--learner: "maxent --order 2" is not a learner with its flags: unknown option`],
  ])('rejects %s', async (flags, message) => {
    const { code, err } = await createWorkspace().runCommand(split(`learn data/tableaux.txt ${flags}`));
    expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  });
});

it("lists a learner's own flags only in the help for that learner", async () => {
  const { runCommand } = createCliRunner();
  const { out: generalHelp } = await runCommand('learn --help');
  expect(generalHelp).toMatch(/--runs[^]*--codas[^]*\n {2}noisy-hg/);
  expect(generalHelp).not.toContain('--optimizer');
  const { out: learnerHelp } = await runCommand('learn --learner maxent --help');
  expect(learnerHelp).toContain('--optimizer');
  expect(learnerHelp).not.toMatch(/--order|--codas/);
});

it('exits with 0 when the solver does not apply to some languages of a suite', async () => {
  const records = await createCliRunner().runJsonCommand('solve heinz:11,1');
  expect(records.map(({ representable }) => representable)).toEqual([null, true]);
});
