import Database from 'better-sqlite3';
import { setTimeout as delay } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src-main/numerics/random.ts';
import { operations } from '../support/operations.ts';
import { createCliRunner } from '../support/cli-runner.ts';
import { createTestContext } from '../support/temporary-directory.ts';

const KILL_COUNT = Number(process.env.ICTUS_KILLS ?? 24);
/** The archive is replaced periodically, because after a merge or import completes, repeating it writes nothing. */
const KILLS_PER_ARCHIVE = 12;
const LEARN_COMMAND = 'learn ts:50-53 --init random --runs 150 --seed 3 --threads 1';

const getRunIds = (runs) => runs.map(({ id }) => id);
const pickDeterministicFields = ({ language, run, seed, weights }) => ({ language, run, seed, weights });

function inspectArchive(path) {
  const database = new Database(path);
  const hasTables = database.pragma('user_version', { simple: true }) > 0;
  const queryColumn = (sql) => (hasTables ? database.prepare(sql).pluck().all() : []);
  const checks = {
    integrity: database.pragma('integrity_check', { simple: true }),
    foreignKeyViolations: database.pragma('foreign_key_check'),
    miscountedExperiments: queryColumn(
      `SELECT id FROM experiments e WHERE saved <> (
         SELECT count(*) FROM conditions c JOIN runs r ON r.condition = c.key JOIN results ON run = r.key
         WHERE c.experiment = e.key)`,
    ),
  };
  const ids = new Set(queryColumn('SELECT id FROM runs'));
  database.close();
  return { checks, ids };
}

describe('an archive', () => {
  it(`is consistent and contains every reported run after each of ${KILL_COUNT} kills at random times`, async () => {
    const random = new Random(7);
    const sourceCli = createCliRunner();
    const expectedRuns = await sourceCli.runJsonCommand(LEARN_COMMAND);
    await sourceCli.runJsonCommand('learn ts:1-8 --init random --runs 400');
    const formsPath = sourceCli.getFilePath(
      'forms.txt',
      (await sourceCli.runCommand('forms heinz:latin-classical --max-syllables 10')).out,
    );
    const commands = [LEARN_COMMAND, `merge ${sourceCli.archivePath}`, `import ${formsPath}`];

    // Kill times are distributed over each command's measured duration, after startup.
    const measureDuration = async (args) => {
      const startTime = performance.now();
      await createCliRunner().runJsonCommand(args);
      return performance.now() - startTime;
    };
    const startupMs = await measureDuration('runs');
    const durationsMs = [];
    for (const args of commands) durationsMs.push(await measureDuration(args));

    let start, json, archive, reportedRunIds;
    for (let killIndex = 0; killIndex < KILL_COUNT; killIndex++) {
      if (killIndex % KILLS_PER_ARCHIVE === 0)
        [{ startCommand: start, runJsonCommand: json, archivePath: archive }, reportedRunIds] = [createCliRunner(), []];
      const commandIndex = killIndex % commands.length;
      const { child, exitResult } = start(`${commands[commandIndex]} --json`);
      await delay(0.8 * startupMs + random.sampleUniform() * (durationsMs[commandIndex] - 0.8 * startupMs));
      child.kill('SIGKILL');
      const { parseRecords } = await exitResult;
      if (commandIndex === 0) reportedRunIds.push(...getRunIds(parseRecords()));
      const { checks, ids } = inspectArchive(archive);
      expect(checks).toEqual({ integrity: 'ok', foreignKeyViolations: [], miscountedExperiments: [] });
      expect(reportedRunIds.filter((id) => !ids.has(id))).toEqual([]);
    }

    const { child, waitForOutput, exitResult } = start(`${LEARN_COMMAND.replace('150', '5000')} --json`);
    const [, lastExperimentId] = await waitForOutput(/"experiment":"(\w+)"/);
    child.kill('SIGKILL');
    await exitResult;
    const experiments = await json('experiments');
    expect(experiments.find(({ id }) => id === lastExperimentId).status).toBe('interrupted');
    const interruptedExperiments = experiments.filter(
      ({ planned, status }) => planned === expectedRuns.length && status !== 'done',
    );
    for (const { id, status } of interruptedExperiments) {
      expect(status).toBe('interrupted');
      await json(`resume ${id}`);
      expect((await json(`runs --experiment ${id} --sort language`)).map(pickDeterministicFields)).toEqual(
        expectedRuns.map(pickDeterministicFields),
      );
    }
  }, 300_000);

  it('stores every run when two commands and the service create it and write to it concurrently', async () => {
    const { runJsonCommand, archivePath } = createCliRunner();
    const context = createTestContext(archivePath);
    const request = { languages: ['ts:1-30'], runs: 40, learners: [{ name: 'maxent', settings: { init: 'random' } }] };
    const commands = [runJsonCommand(LEARN_COMMAND), runJsonCommand(LEARN_COMMAND)];
    const [firstRuns, secondRuns] = await Promise.all([...commands, operations.runExperiment(context, request)]);
    expect(operations.listRuns(context, {}).total).toBe(600 + 600 + 1200);
    expect(operations.listRuns(context, { filter: { ids: getRunIds([...firstRuns, ...secondRuns]) } }).total).toBe(
      1200,
    );
  });
});
