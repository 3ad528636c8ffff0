import type { ProblemOverrides } from '../languages/conversions.ts';
import type { FrequencyTable } from '../languages/sampling/settings.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import type { Archive } from './archive.ts';

/** One language with one learner and its settings: a row of an experiment's plan. */
export interface Condition {
  /** The zero-based index in the plan. */
  readonly position: number;
  /** The name of the group of conditions, in an experiment that has several designs. */
  readonly part: string;
  readonly language: string;
  readonly title: string;
  readonly description: string;
  /** The hash of the language's document. */
  readonly faces: string;
  /** The name and document hash of the constraint set that generated the candidates, or null if none did. */
  readonly constraintSet: string | null;
  readonly constraintDocument: string | null;
  /** The constraint names, in the order of the outcomes' constraint indices. */
  readonly constraints: readonly string[];
  readonly changes: ProblemOverrides;
  readonly learner: string;
  /** Every setting, defaults included. */
  readonly settings: SettingValues;
  /** The seed of run number n is `firstSeed + n`. */
  readonly firstSeed: number;
  readonly runs: number;
}

export interface StoredCondition extends Condition {
  readonly key: number;
  /** The id of its experiment. `experimentTitle` and `createdAt` also describe the experiment. */
  readonly experiment: string;
  readonly experimentTitle: string;
  readonly createdAt: number;
}

export const computeRunSeed = ({ firstSeed }: Pick<Condition, 'firstSeed'>, runNumber: number): number =>
  (firstSeed + runNumber) >>> 0;

/** Zero-pads the numbers in `name`, so that ts:2 sorts before ts:10. */
const buildNaturalSortKey = (name: string): string =>
  name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(6, '0'));

const JSON_FIELDS = ['constraints', 'changes', 'settings'] as const;

/** Does nothing if the experiment already has a condition at that position. */
export function storeCondition(archive: Archive, experimentKey: number, condition: Condition): void {
  archive.executeStatement(
    `INSERT INTO conditions VALUES (NULL, @experiment, @position, @part, @language, @order, @title, @description, @faces,
       @constraintSet, @constraintDocument, @constraints, @changes, @learner, @settings, @firstSeed, @runs)
     ON CONFLICT (experiment, position) DO NOTHING`,
    {
      ...condition,
      ...Object.fromEntries(JSON_FIELDS.map((field) => [field, JSON.stringify(condition[field])])),
      experiment: experimentKey,
      order: buildNaturalSortKey(condition.language),
    },
  );
}

function queryConditions(archive: Archive, predicate: string, parameter: string): StoredCondition[] {
  const rows = archive.queryRows<Record<(typeof JSON_FIELDS)[number], string>>(
    `SELECT c.key, e.id AS experiment, e.title AS experimentTitle, created_at AS createdAt, position, part, language,
       c.title, description, faces, constraint_set AS constraintSet, constraint_document AS constraintDocument,
       constraints, changes, learner, settings, first_seed AS firstSeed, runs
     FROM conditions c JOIN experiments e ON e.key = c.experiment WHERE ${predicate} ORDER BY c.experiment, position`,
    parameter,
  );
  return rows.map((row) => {
    const parsedFields = Object.fromEntries(
      JSON_FIELDS.map((field): [string, unknown] => [field, JSON.parse(row[field])]),
    );
    return { ...row, ...parsedFields } as unknown as StoredCondition;
  });
}

/** Loads an experiment's conditions in plan order. */
export const loadConditions = (archive: Archive, experimentId: string): StoredCondition[] =>
  queryConditions(archive, 'e.id = ?', experimentId);

export function loadConditionsByKey(archive: Archive, keys: Iterable<number>): Map<number, StoredCondition> {
  const conditions = queryConditions(
    archive,
    'c.key IN (SELECT value FROM json_each(?))',
    JSON.stringify([...new Set(keys)]),
  );
  return new Map(conditions.map((condition) => [condition.key, condition]));
}

/** Finds the word-list frequencies of an archived condition by the start of their hash. */
export function findFrequencyTable(archive: Archive, hashPrefix: string): FrequencyTable | undefined {
  const tableJson = archive
    .queryColumn<string>(
      "SELECT changes -> 'frequencyTable' FROM conditions WHERE changes ->> '$.frequencyTable.hash' GLOB ? LIMIT 1",
      `${hashPrefix}*`,
    )
    .at(0);
  return tableJson === undefined ? undefined : (JSON.parse(tableJson) as FrequencyTable);
}

/** Returns the key of a condition with the language and constraints of `condition`, and with exactly `changes`. */
export const findConditionWithOverrides = (
  archive: Archive,
  condition: StoredCondition,
  changes: ProblemOverrides,
): number | undefined =>
  changes === condition.changes
    ? condition.key
    : archive
        .queryColumn<number>(
          `SELECT key FROM conditions WHERE changes = ? AND (faces, constraint_document, constraints) IS
             (SELECT faces, constraint_document, constraints FROM conditions WHERE key = ?) LIMIT 1`,
          JSON.stringify(changes),
          condition.key,
        )
        .at(0);
