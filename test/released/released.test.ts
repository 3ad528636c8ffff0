// Compares the built command line with what release 0.1.0 printed (record.ts). `zcat fixtures/commands.json.gz` shows it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, it } from 'vitest';
import { isIntendedChange, upgradeCommand } from './changes/index.ts';
import {
  ARCHIVE_FIXTURE_PATH,
  ARCHIVE_NAME,
  createWorkingDirectory,
  RECORDING_FIXTURE_PATH,
  runCommand,
} from './cli.ts';

const CHECKOUT_PATH = join(import.meta.dirname, '../..');
const archive = gunzipSync(readFileSync(ARCHIVE_FIXTURE_PATH));
const { files, cases } = JSON.parse(gunzipSync(readFileSync(RECORDING_FIXTURE_PATH)).toString());

/** Free text, which may be reworded. */
const MESSAGE_FIELDS = ['reason', 'problem', 'summary', 'description', 'cautions', 'notes'];
/** Ids, seeds and times of newly created runs. */
const NEW_RUN_FIELDS = ['id', 'ids', 'experiment', 'typical', 'seed', 'milliseconds'];
/** Further fields that are compared by type only, by command name. */
const VARIABLE_FIELDS = {
  constraints: ['note'],
  rerun: ['milliseconds'],
  resume: ['milliseconds'],
  reproduce: ['title'],
  serve: ['url', 'archive'],
};
/** The fields that are compared by value even if the results depend on the run seeds. */
const SEED_INDEPENDENT_FIELDS = ['language', 'learner', 'model', 'run', 'constraints', 'settings'];

const getType = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** Lists where `actual` lacks or differs from `expected`. Under `typeOnlyFields`, primitives are compared by type. */
function findMismatches(expected, actual, typeOnlyFields, path = '', isTypeOnly = false) {
  const type = getType(expected);
  const formatMismatch = () => [`${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`];
  if (type !== getType(actual)) return formatMismatch();
  if (type !== 'array' && type !== 'object') return isTypeOnly || expected === actual ? [] : formatMismatch();
  if (type === 'array' && expected.length !== actual.length) {
    return [`${path}: expected ${expected.length} elements, got ${actual.length}`];
  }
  return Object.entries(expected).flatMap(([key, value]) =>
    findMismatches(value, actual[key], typeOnlyFields, `${path}/${key}`, isTypeOnly || typeOnlyFields.includes(key)),
  );
}

/** Lists the path and type of every field. Arrays of primitives may be empty, so their elements are omitted. */
function listFieldTypes(value, path = '') {
  if (Array.isArray(value)) return value.flatMap((element) => listFieldTypes(element, `${path}[]`));
  if (getType(value) !== 'object') return [];
  return Object.entries(value).flatMap(([key, field]) => [
    `${path}/${key}: ${getType(field)}`,
    ...listFieldTypes(field, `${path}/${key}`),
  ]);
}

/** Compares records whose values, and for `optima` whose count, depend on the run seeds. */
function findSeedIndependentMismatches(expected, actual) {
  const listTypes = (records) => new Set(records.flatMap((record) => listFieldTypes(record, record.learner)));
  const missingFields = listTypes(expected).difference(listTypes(actual));
  const commonRecords = 'analysis' in expected[0] ? [expected.slice(0, 1), actual.slice(0, 1)] : [expected, actual];
  const expectedValues = commonRecords[0].map((record) =>
    Object.fromEntries(Object.entries(record).filter(([key]) => SEED_INDEPENDENT_FIELDS.includes(key))),
  );
  return [
    ...Array.from(missingFields, (field) => `missing ${field}`),
    ...findMismatches(expectedValues, commonRecords[1], []),
  ];
}

const getRecordedRecords = (command) => cases.find((testCase) => testCase.command === command).records;

describe.concurrent('compatibility with release 0.1.0', () => {
  it.for(cases)('$command', async (testCase, { expect }) => {
    const { command, usesArchive, seedDependent, records: expected } = testCase;
    const archives = usesArchive ? { [ARCHIVE_NAME]: archive, 'source.sqlite': archive } : {};
    using directory = createWorkingDirectory({ ...files, ...archives });
    const { records, stderr, exitCode } = await runCommand(CHECKOUT_PATH, directory.path, {
      ...testCase,
      command: upgradeCommand(command),
    });
    const [commandName] = command.split(' ');
    // On Windows, a killed process has no exit code.
    if (commandName !== 'serve') expect(exitCode, stderr).toBe(testCase.exitCode);
    const typeOnlyFields = [
      ...MESSAGE_FIELDS,
      ...(usesArchive ? [] : NEW_RUN_FIELDS),
      ...(VARIABLE_FIELDS[commandName] ?? []),
    ];
    const mismatches = seedDependent
      ? findSeedIndependentMismatches(expected, records)
      : findMismatches(expected, records, typeOnlyFields);
    expect(mismatches.filter((mismatch) => !isIntendedChange(command, mismatch)).slice(0, 20)).toEqual([]);
    if (commandName === 'rerun') expect(records).toMatchObject([{ identical: true, differences: [] }]);
  });

  it('merges every run, language and constraint set into an empty archive', async ({ expect }) => {
    using directory = createWorkingDirectory({ 'source.sqlite': archive });
    const getRecords = async (command) => (await runCommand(CHECKOUT_PATH, directory.path, { command })).records;
    const sortById = (runs) => runs.toSorted((first, second) => first.id.localeCompare(second.id));
    const expectedRuns = sortById(getRecordedRecords('runs'));
    expect(await getRecords('merge source.sqlite')).toMatchObject([{ added: expectedRuns.length, known: 0 }]);
    expect(findMismatches(expectedRuns, sortById(await getRecords('runs')), MESSAGE_FIELDS)).toEqual([]);
    for (const command of ['forms latin', 'constraints show saved-grid']) {
      expect(await getRecords(command)).toMatchObject(getRecordedRecords(command));
    }
  });
});
