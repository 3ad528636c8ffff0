/** Queries on runs. */
import type { SuccessCounts } from '../analysis/success-counts.ts';
import type { Outcome } from '../learners/outcome.ts';
import { listTags } from './annotations.ts';
import type { Archive } from './archive.ts';
import { loadConditionsByKey, computeRunSeed, type StoredCondition } from './conditions.ts';
import { resolveIdPrefix } from './ids.ts';
import type { RunResult } from './results.ts';
import { buildWhereClause, type RunFilter } from './run-filter.ts';

export interface RunSummary extends Omit<RunResult, 'version' | 'outcome' | 'trajectory'> {
  readonly id: string;
  readonly condition: StoredCondition;
  readonly seed: number;
  readonly starred: boolean;
  readonly note: string;
  readonly tags: readonly string[];
  /** Increases in the order in which runs were stored. Absent from a run that was not read from the archive. */
  readonly key?: number;
  /** The time at which it was moved to the Trash, if it is there and that is known. */
  readonly deletedAt?: number | null;
}

export interface Run extends RunSummary {
  readonly version: string;
  readonly outcome: Outcome;
}

/** The SQL columns for each sort order. Ties are broken by insertion order. */
const SORT_COLUMNS = {
  created: ['r.key'],
  language: ['c.language_order', 'c.key', 'r.number'],
  learner: ['c.learner', 'r.key'],
  success: ['r.success', 'r.key'],
  loss: ['r.loss', 'r.key'],
  mistakes: ['r.mistakes', 'r.key'],
  milliseconds: ['r.milliseconds', 'r.key'],
  starred: ['r.starred', 'r.key'],
  deleted: ['r.deleted_at', 'r.key'],
};

export type RunOrder = keyof typeof SORT_COLUMNS;
export const RUN_ORDERS = Object.keys(SORT_COLUMNS) as RunOrder[];

export interface RunQuery {
  readonly filter?: RunFilter;
  readonly sort?: RunOrder;
  readonly descending?: boolean;
  readonly offset?: number;
  readonly limit?: number;
}

export function findRunKeys(
  archive: Archive,
  { filter = {}, sort = 'created', descending, offset = 0, limit = -1 }: RunQuery,
): number[] {
  const { where, parameters } = buildWhereClause(archive, filter);
  const orderTerms = SORT_COLUMNS[sort].map(
    (column) => column + (descending ? ' DESC' : '') + (column === 'r.loss' ? ' NULLS LAST' : ''),
  );
  const fromClause = orderTerms[0].startsWith('c.') ? 'conditions c JOIN runs r ON r.condition = c.key' : 'runs r';
  const sql = `SELECT r.key FROM ${fromClause} WHERE ${where} ORDER BY ${orderTerms.join()} LIMIT ? OFFSET ?`;
  return archive.queryColumn(sql, ...parameters, limit, offset);
}

interface RunRow extends Omit<RunSummary, 'condition' | 'seed' | 'success' | 'starred' | 'tags'> {
  readonly condition: number;
  readonly success: number;
  readonly starred: number;
  readonly tags: string;
}

export function loadSummariesByKey(archive: Archive, keys: readonly number[]): RunSummary[] {
  const rows = archive.queryRows<RunRow>(
    `SELECT r.key, r.id, deleted_at AS deletedAt, condition, number, success, loss, mistakes, milliseconds, starred, note,
       (SELECT json_group_array(tag) FROM tags WHERE run = r.key) AS tags
     FROM json_each(?) requested CROSS JOIN runs r ON r.key = requested.value`,
    JSON.stringify(keys),
  );
  const conditions = loadConditionsByKey(
    archive,
    rows.map(({ condition }) => condition),
  );
  return rows.map((row) => {
    const condition = conditions.get(row.condition) as StoredCondition;
    const [success, starred] = [row.success === 1, row.starred === 1];
    return {
      ...row,
      condition,
      success,
      starred,
      seed: computeRunSeed(condition, row.number),
      tags: JSON.parse(row.tags) as string[],
    };
  });
}

export const findRunSummaries = (archive: Archive, query: RunQuery): RunSummary[] =>
  loadSummariesByKey(archive, findRunKeys(archive, query));

const PAGE_SIZE = 1000;

/** Yields the runs that match `query` with their outcomes, reading `PAGE_SIZE` runs at a time. */
export function* findRuns(archive: Archive, query: RunQuery): Generator<Run> {
  const keys = findRunKeys(archive, query);
  for (let startIndex = 0; startIndex < keys.length; startIndex += PAGE_SIZE) {
    const pageKeys = keys.slice(startIndex, startIndex + PAGE_SIZE);
    const results = archive.queryRows<Pick<RunResult, 'version' | 'outcome'>>(
      'SELECT version, outcome FROM json_each(?) requested CROSS JOIN results ON run = requested.value',
      JSON.stringify(pageKeys),
    );
    yield* loadSummariesByKey(archive, pageKeys).map((summary, index) => {
      const { version, outcome } = results[index];
      return { ...summary, version, outcome: JSON.parse(outcome) as Outcome };
    });
  }
}

export const loadRun = (archive: Archive, idPrefix: string): Run =>
  findRuns(archive, { filter: { ids: [resolveIdPrefix(archive, 'run', idPrefix)] } }).toArray()[0];

export function countRuns(archive: Archive, filter: RunFilter): number {
  const { where, parameters } = buildWhereClause(archive, filter);
  return archive.queryColumn<number>(`SELECT count(*) FROM runs r WHERE ${where}`, ...parameters)[0];
}

/** Returns the greatest key of any run, or 0. With `RunFilter.maxKey` it excludes the runs that are stored later. */
export const getMaxRunKey = (archive: Archive): number =>
  archive.queryColumn<number>('SELECT coalesce(max(key), 0) FROM runs')[0];

/** Aggregate statistics of the matching runs of one condition. */
export interface ConditionSummary extends SuccessCounts {
  readonly condition: StoredCondition;
  readonly milliseconds: number;
  readonly minLoss: number | null;
}

export function summarizeConditions(archive: Archive, filter: RunFilter): ConditionSummary[] {
  const { where, parameters } = buildWhereClause(archive, filter);
  const rows = archive.queryRows<Omit<ConditionSummary, 'condition'> & { condition: number }>(
    `SELECT condition, count(*) AS runs, sum(success) AS successes, sum(milliseconds) AS milliseconds,
       sum(NOT has_result) AS noResults, min(loss) AS minLoss
     FROM runs r WHERE ${where} GROUP BY condition`,
    ...parameters,
  );
  const conditions = loadConditionsByKey(
    archive,
    rows.map(({ condition }) => condition),
  );
  return rows.map((row) => ({ ...row, condition: conditions.get(row.condition) as StoredCondition }));
}

/** Lists the distinct languages, learners and tags in the archive, for use as filter values. */
export const listFilterOptions = (archive: Archive): Record<'languages' | 'learners' | 'tags', string[]> => ({
  languages: archive.queryColumn('SELECT language FROM conditions GROUP BY language ORDER BY language_order'),
  learners: archive.queryColumn('SELECT DISTINCT learner FROM conditions ORDER BY learner'),
  tags: listTags(archive, {}),
});
