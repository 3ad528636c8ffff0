// Records fixtures/ from a built checkout of a release: `node test/released/record.ts CHECKOUT`.
// The committed fixtures are from 0.1.0 (470aa06). Never record from a development build to make a test pass.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import {
  ARCHIVE_FIXTURE_PATH,
  ARCHIVE_NAME,
  createWorkingDirectory,
  RECORDING_FIXTURE_PATH,
  runCommand,
  startCommand,
} from './cli.ts';

assert(process.argv[2], 'Missing argument CHECKOUT: the path of a built release.');
const checkoutPath = resolve(process.argv[2]);
const samplesPath = join(checkoutPath, 'resources/samples');
const files = {
  ...Object.fromEntries(readdirSync(samplesPath).map((name) => [name, readFileSync(join(samplesPath, name), 'utf8')])),
  'unparsable.txt': '[L1 L]\n[L L L]\n',
  'words.txt': 'ˈpa.ta\npa.ˈtaː.ka\npa.ta.ka\n',
};

const formatLearnerFlags = (names) => names.map((name) => `--learner ${name}`).join(' ');
const AUTOMATON_LEARNERS = ['forward', 'backward', 'forward-backward', 'ngram'];
const MAXENT_LEARNERS = ['maxent', 'annealed-maxent'];
const SAMPLING_LEARNERS = ['stochastic-ot', 'noisy-hg', 'online-maxent', 'noisy-maxent', 'edl', 'random-search'];
const TYPOLOGY = 'typology ts:6 ts:52 heinz:75 unattested:quaternary';

/** Experiments that are both archived and recorded. `seedDependent` marks results that depend on the run seeds. */
const EXPERIMENTS = {
  maxent: { command: `learn ts:1 ts:52 ${formatLearnerFlags(MAXENT_LEARNERS)}` },
  sampling: {
    command: `learn ts:52 ${formatLearnerFlags(SAMPLING_LEARNERS)} --data 5 --iterations 1 --samples 2 --runs 3`,
    seedDependent: true,
  },
  automata: { command: `learn heinz:75 ts:1 ${formatLearnerFlags(AUTOMATON_LEARNERS)} --longest-sample 6` },
  byHandOt: { command: 'learn ts:1 --learner by-hand --model ot --weights Iambic=2,Parse=1' },
  byHandHg: {
    command:
      'learn ts:1 --learner by-hand --model hg --weights FtBin=99,FootNonFin=99,MainLeft=99,Parse=4.5,AllFeetLeft=1',
  },
  overrides: {
    command: 'learn heinz:75 --constraints grid-constraints.csv --shapes 2-4 --frequencies LL=3 --without Lapse',
  },
  prior: { command: 'learn variable-deletion.csv --prior variable-deletion-prior.csv --prior-convention maxent-ot' },
  hidden: { command: 'learn hidden-feet.csv' },
  unparsable: { command: 'learn unparsable.txt' },
  solverHg: { command: 'solve ts:52 st2:178 unparsable.txt --footings 2' },
  solverOt: { command: 'solve ts:52 st2:178 --model ot' },
  undecided: { command: 'solve ts:52 --branches 1' },
  conflict: { command: 'learn st2:178' },
  optima: { command: 'optima ts:52 --runs 20', seedDependent: true },
  optimaChanged: { command: 'optima ts:52 --runs 2 --init 1 --without WSP' },
  typology: { command: `${TYPOLOGY} --learner maxent --learner forward-backward --longest-sample 6` },
  typologySampling: { command: 'typology ts:6 --learner noisy-hg --data 50 --runs 2', seedDependent: true },
  heinz: { command: 'reproduce heinz --quick' },
};

using source = createWorkingDirectory(files);
const cases = [];

async function recordCase(directory, testCase) {
  const start = performance.now();
  const { records, stderr, exitCode } = await runCommand(checkoutPath, directory, testCase);
  assert(records.length > 0, `"${testCase.command}" printed no records: ${stderr}`);
  console.log(`${Math.round(performance.now() - start)} ms, exit ${exitCode}: ${testCase.command}`);
  cases.push({ ...testCase, exitCode, records });
  return records;
}

function queryArchive(sql, ...parameters) {
  const database = new Database(join(source.path, ARCHIVE_NAME));
  try {
    return database
      .prepare(sql)
      .pluck()
      .all(...parameters);
  } finally {
    database.close();
  }
}

const getLatestExperimentId = () => queryArchive('SELECT id FROM experiments ORDER BY key DESC')[0];
const findRunId = (experimentId, learner = '%', language = '%') =>
  queryArchive(
    `SELECT r.id FROM runs r JOIN conditions c ON c.key = r.condition JOIN experiments e ON e.key = c.experiment
     WHERE e.id = ? AND learner LIKE ? AND language LIKE ? ORDER BY position, number`,
    experimentId,
    learner,
    language,
  )[0];

/** Runs `command`, cancels it once `runCount` runs are saved, and returns the experiment's id. */
async function archiveCancelledExperiment(command, runCount) {
  const previousId = getLatestExperimentId();
  const { child, result } = startCommand(checkoutPath, source.path, `${command} --seed 1 --threads 1`);
  const getSavedCount = () => queryArchive('SELECT saved FROM experiments ORDER BY key DESC')[0];
  while (getLatestExperimentId() === previousId || getSavedCount() < runCount) {
    assert(child.exitCode === null && child.signalCode === null, `"${command}" exited before cancellation.`);
    await setTimeout(20);
  }
  child.kill('SIGINT');
  await result;
  return getLatestExperimentId();
}

// Build the archive. The tests repeat these commands on an empty one.
const ids = {};
for (const [name, { command, seedDependent }] of Object.entries(EXPERIMENTS)) {
  const hasSeedFlag = !command.startsWith('solve');
  await recordCase(source.path, { command: hasSeedFlag ? `${command} --seed 1` : command, seedDependent });
  ids[name] = getLatestExperimentId();
}
await recordCase(source.path, { command: 'learn ts:1-2 --runs 2 --seed 1 --shard 1/2 --title Shard' });
ids.shard = getLatestExperimentId();
await recordCase(source.path, { command: 'import latin-words.tsv --name latin --words' });
await recordCase(source.path, { command: 'constraints save grid-constraints.csv --name saved-grid' });
ids.paterPrickett = await archiveCancelledExperiment('reproduce pater-prickett --quick', 70);
ids.cancelled = await archiveCancelledExperiment(
  'learn ts:52 --learner maxent --learner stochastic-ot --init random --data 300000 --no-early-stop',
  1,
);

// Annotation and deletion have no command, so they use the release's HTTP API.
const server = startCommand(checkoutPath, source.path, 'serve --json');
try {
  const url = new URL(JSON.parse((await once(server.child.stdout, 'data'))[0]).url);
  const callOperation = async (name, input) => {
    const headers = { authorization: `Bearer ${url.searchParams.get('secret')}` };
    const response = await fetch(new URL(`/api/${name}`, url), {
      method: 'POST',
      headers,
      body: JSON.stringify(input),
    });
    assert.equal((await response.json()).refusal, undefined);
  };
  const annotation = { starred: true, note: 'A local optimum, "trochaic"', addTags: ['optimum', 'talk'] };
  await callOperation('annotateRuns', { filter: { ids: [findRunId(ids.maxent, 'maxent', 'ts:52')] }, ...annotation });
  await callOperation('deleteRuns', { filter: { ids: [findRunId(ids.optima)] } });
} finally {
  server.child.kill();
  await server.result;
}
const compactPath = join(source.path, 'compact.sqlite');
new Database(join(source.path, ARCHIVE_NAME)).exec(`VACUUM INTO '${compactPath}'`).close();
const archive = readFileSync(compactPath);

const failedRun = findRunId(ids.maxent, 'maxent', 'ts:52');
const successfulRun = findRunId(ids.maxent, 'maxent', 'ts:1');
const [forwardRun, ngramRun] = ['forward', 'ngram'].map((learner) => findRunId(ids.automata, learner));
const rerunIds = [
  ...MAXENT_LEARNERS.map((learner) => findRunId(ids.maxent, learner, 'ts:52')),
  ...AUTOMATON_LEARNERS.map((learner) => findRunId(ids.automata, learner)),
  ...SAMPLING_LEARNERS.map((learner) => findRunId(ids.sampling, learner)),
  ...['overrides', 'prior', 'cancelled', 'heinz'].map((name) => findRunId(ids[name])),
];
const exportedIds = ['maxent', 'sampling', 'automata', 'overrides', 'solverHg'].map((name) => ids[name]).join(' ');

/** Commands that each run on a copy of the archive. `source.sqlite` is a second copy. */
const ARCHIVE_COMMANDS = [
  'runs',
  'experiments',
  ...[failedRun, forwardRun, findRunId(ids.conflict), findRunId(ids.sampling)].map((id) => `show ${id}`),
  ...[ids.shard, ids.typology].map((id) => `show ${id}`),
  `compare ${failedRun} ${successfulRun}`,
  `compare ${forwardRun} ${ngramRun}`,
  ...rerunIds.map((id) => `rerun ${id}`),
  `resume ${ids.cancelled}`,
  `statistics ${findRunId(ids.prior)} --folds 2 --sigmas 1,10`,
  `statistics ${findRunId(ids.hidden)} --restarts 1`,
  `statistics ${failedRun} --no-tests`,
  `typology --show ${ids.typologySampling}`,
  'reproduce heinz --quick --show',
  'reproduce pater-prickett --quick --show',
  ...['', ' ts:52', ' heinz:75', ' unattested:quaternary', ' code:12/2R', ' latin', ` grammar:${failedRun}`].map(
    (search) => `languages${search}`,
  ),
  `languages grammar:${findRunId(ids.byHandHg)}`,
  'forms latin',
  'forms heinz:75 --max-syllables 3',
  'constraints list',
  'constraints show saved-grid',
  'constraints count ts [(H1)]',
  'constraints delete saved-grid',
  'constraints search ts:1 ts:52 st2:182 unparsable.txt',
  'constraints search ts:1 unparsable.txt --cover --keep',
  'import words.txt --words --dry-run',
  'import final-devoicing.OTGrammar --data-file final-devoicing.PairDistribution',
  'import no-clash.att',
  'merge source.sqlite',
  `export ${ids.maxent} --format archive --output exported.sqlite`,
  'serve',
];
const EXPORT_CASES = [
  { command: `export ${exportedIds} --format results-json`, format: 'json' },
  { command: `export ${exportedIds} --format results-csv`, format: 'csv' },
  { command: `export ${exportedIds} --format weights-csv`, format: 'csv' },
  { command: 'export ts:1 --shapes 2-3 --format csv', format: 'csv' },
  { command: 'constraints export saved-grid', format: 'csv' },
  { command: `typology --show ${ids.typology} --csv`, format: 'csv' },
];
for (const testCase of [...ARCHIVE_COMMANDS.map((command) => ({ command })), ...EXPORT_CASES]) {
  using copy = createWorkingDirectory({ ...files, [ARCHIVE_NAME]: archive, 'source.sqlite': archive });
  const records = await recordCase(copy.path, { ...testCase, usesArchive: true });
  if (testCase.command === 'serve') Object.assign(records[0], { url: 'URL', archive: ARCHIVE_NAME });
}

for (const [path, content] of [
  [ARCHIVE_FIXTURE_PATH, archive],
  [RECORDING_FIXTURE_PATH, JSON.stringify({ files, cases }, null, 1)],
]) {
  for (const machinePath of [checkoutPath, `${tmpdir()}/`, `${homedir()}/`]) {
    assert(!content.includes(machinePath), `${path} would contain the machine path ${machinePath}.`);
  }
  writeFileSync(path, gzipSync(content, { level: 9 }));
}
