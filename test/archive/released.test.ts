import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { buildProblem } from '../../src-main/languages/conversions.ts';
import { operations } from '../support/operations.ts';
import { createCliRunner } from '../support/cli-runner.ts';
import { createTestContext } from '../support/temporary-directory.ts';

const getFixturePath = (name) => join(import.meta.dirname, 'fixtures', name);

const RELEASED_FORMATS = [1, 2];

// Each archive fixture has a file with the output of `ictus runs --json` at its creation. Neither file is ever
// regenerated.
describe.each(RELEASED_FORMATS)('an archive of format %i', (formatVersion) => {
  const expectedRecords = readFileSync(getFixturePath(`format-${formatVersion}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const createCliWithFixture = () => {
    const cli = createCliRunner();
    copyFileSync(getFixturePath(`format-${formatVersion}.sqlite`), cli.archivePath);
    return cli;
  };

  it('returns the recorded runs, both when opened and when merged into a new archive', async () => {
    const [fixtureCli, emptyCli] = [createCliWithFixture(), createCliRunner()];
    expect(await fixtureCli.runJsonCommand('runs')).toMatchObject(expectedRecords);
    await emptyCli.runJsonCommand(`merge ${fixtureCli.archivePath}`);
    expect(await emptyCli.runJsonCommand('runs')).toMatchObject(expectedRecords);
  });

  it('has a run of every kind, with its language, constraints and trajectory', () => {
    const context = createTestContext(createCliWithFixture().archivePath);
    const details = expectedRecords.map(({ id }) => operations.getRun(context, { id }));
    const kinds = new Set(details.map(({ run }) => run.outcome.kind));
    expect(kinds).toEqual(new Set(['weights', 'ranking', 'ranking-probabilities', 'acceptor', 'conflict', 'none']));
    for (const { run, language, setup, trajectory } of details.filter(({ run }) => run.outcome.fit)) {
      expect(buildProblem(language, setup).constraints).toEqual(run.condition.constraints);
      expect(trajectory.at(-1).values).toEqual(run.outcome.weights.map(Math.fround));
    }
  });

  it('loads saved languages and constraint sets, restores deleted runs, and resumes an unfinished experiment', async () => {
    const context = createTestContext(createCliWithFixture().archivePath);
    expect(operations.getLanguage(context, { name: 'latin' }).forms).toHaveLength(26);
    expect(operations.listConstraintSets(context, {}).at(-1).name).toBe('grid-constraints');
    const [deletion] = context.archive.queryColumn('SELECT deletion FROM runs WHERE deletion IS NOT NULL');
    expect(operations.restoreRuns(context, { deletion })).toEqual({ count: 1 });
    const { id } = operations.listExperiments(context, {}).find(({ status }) => status === 'cancelled');
    await context.executeExperiment(id);
    expect(operations.getExperiment(context, { id })).toMatchObject({ status: 'done', saved: 2 });
  });
});

/** Makes each number in a record match within rounding, since a study computes some of its figures on reading. */
const allowRounding = (_key, value) => (typeof value === 'number' ? expect.closeTo(value, 9) : value);

it('shows the typologies, chains, sample and sweep of a format 2 archive as they were recorded', async () => {
  const cli = createCliRunner();
  copyFileSync(getFixturePath('format-2.sqlite'), cli.archivePath);
  for (const line of readFileSync(getFixturePath('format-2-studies.jsonl'), 'utf8').trim().split('\n')) {
    const { command, records } = JSON.parse(line, allowRounding);
    expect(await cli.runJsonCommand(command), command).toMatchObject(records);
  }
});
