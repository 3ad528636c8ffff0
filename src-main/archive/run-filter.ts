import { z } from 'zod';
import { getVariantKey } from '../analysis/condition-groups.ts';
import { listNamesWithVariants } from '../languages/variants.ts';
import { parseVersionReference } from '../languages/version-reference.ts';
import type { Archive } from './archive.ts';
import { loadConditionsByKey } from './conditions.ts';
import { resolveIdPrefix } from './ids.ts';
import { findFileLanguages } from './language-paths.ts';
import { buildSearchClauses, type SqlClause } from './run-search.ts';
import { findVariableConditionKeys } from './variable-data.ts';

const alternativesSchema = z.union([z.string(), z.array(z.string())]).optional();

/** A run matches if it satisfies every field that is set. */
export const runFilterSchema = z.strictObject({
  ids: z.array(z.string()).optional(),
  excludedIds: z.array(z.string()).optional(),
  /** Excludes the runs that were stored after the run with this key. */
  maxKey: z.int().optional(),
  experiment: z.string().optional(),
  part: z.string().optional(),
  /** The key of a condition, as found in a `Run` or a `ConditionSummary`. */
  condition: z.int().optional(),
  /** Matches runs with the same language, constraints and overrides as the condition with this key. */
  sameProblemAs: z.int().optional(),
  /** Matches runs with the same learner, settings, constraint set and overrides as the condition with this key. */
  sameSettingsAs: z.int().optional(),
  /** Matches every version of the languages with exactly these names. `NAME@HASH` matches one version. */
  language: alternativesSchema,
  /** Like `language`, but also matches the variants that studies derive, such as "heinz:75 on L and H", and a file by its path. */
  languageFamily: alternativesSchema,
  /** Matches the languages with these content hashes, under any name. */
  languageHash: alternativesSchema,
  learner: z.string().optional(),
  constraintSet: z.string().optional(),
  success: z.boolean().optional(),
  /** A run that could not start or was undecided has no result, and its `success` is false. */
  hasResult: z.boolean().optional(),
  /** A constraint learner's run on variable data has a fit. Its `success` says only whether that matches every input. */
  hasVariableData: z.boolean().optional(),
  /** Whether `dataToCriterion` is a number or null. A run without that field matches neither. */
  reachedCriterion: z.boolean().optional(),
  /** Whether every winner is right, whatever its probability. Only runs of batch MaxEnt match. */
  hasRightWinners: z.boolean().optional(),
  starred: z.boolean().optional(),
  /** Whether the run has a star, a tag or a note. */
  annotated: z.boolean().optional(),
  tag: z.string().optional(),
  /**
   * Each search term must be a prefix of the run's id, or a substring of its language, learner, settings, note, a tag,
   * or the title of its experiment.
   */
  search: z.string().max(200).optional(),
  /** Matches the runs in the Trash, instead of those outside it. */
  trashed: z.boolean().optional(),
});

export type RunFilter = z.output<typeof runFilterSchema>;

export const IS_ANNOTATED_SQL = "(r.starred OR r.note <> '' OR r.key IN (SELECT run FROM tags))";

export const buildOutcomeSql = (expression: string): string => `(SELECT ${expression} FROM results WHERE run = r.key)`;

export const HAS_RIGHT_WINNERS_SQL = buildOutcomeSql("json_array_length(outcome, '$.fit.wrongWinners') = 0");

const buildInClause = (column: string): string => `${column} IN (SELECT value FROM json_each(?))`;
const buildConditionClause = (predicate: string): string =>
  `r.condition IN (SELECT x.key FROM conditions x JOIN experiments e ON e.key = x.experiment WHERE ${predicate})`;

const PROBLEM_COLUMNS = 'faces, constraint_document, constraints, changes';

const toSqlBoolean = (flag?: boolean): number | undefined => (flag === undefined ? undefined : Number(flag));
const toSqlList = (values?: string | readonly unknown[]): string | undefined =>
  values === undefined ? undefined : JSON.stringify([values].flat());

function buildLanguageClause(references: string | string[] | undefined): SqlClause {
  const versions = [references ?? []].flat().flatMap((reference) => parseVersionReference(reference) ?? []);
  const versionPredicate = `EXISTS (
    SELECT 1 FROM json_each(?) WHERE value ->> 'name' = language AND faces GLOB (value ->> 'hash') || '*')`;
  return [
    buildConditionClause(`${buildInClause('language')} OR ${versionPredicate}`),
    toSqlList(references),
    toSqlList(versions),
  ];
}

function findConditionsWithSameSettings(archive: Archive, conditionKey: number): number[] {
  const keyGroups = archive
    .queryColumn<string>(
      'SELECT json_group_array(key) FROM conditions GROUP BY learner, settings, constraint_document, changes',
    )
    .map((json) => JSON.parse(json) as number[]);
  const conditions = loadConditionsByKey(archive, [conditionKey, ...keyGroups.map(([key]) => key)]);
  const variantKeys = new Map(Array.from(conditions, ([key, condition]) => [key, getVariantKey(condition)]));
  return keyGroups.filter(([key]) => variantKeys.get(key) === variantKeys.get(conditionKey)).flat();
}

/** Converts `filter` to an SQL predicate on `runs r`. User input appears only in the bound `parameters`. */
export function buildWhereClause(archive: Archive, filter: RunFilter): { where: string; parameters: unknown[] } {
  const { experiment, sameSettingsAs, languageFamily, hasVariableData } = filter;
  const experimentId = experiment && resolveIdPrefix(archive, 'experiment', experiment);
  const variableKeys = hasVariableData === undefined ? undefined : findVariableConditionKeys(archive, experimentId);
  const sameSettingsKeys =
    sameSettingsAs === undefined ? undefined : findConditionsWithSameSettings(archive, sameSettingsAs);
  const familyNames =
    languageFamily === undefined
      ? undefined
      : [languageFamily]
          .flat()
          .flatMap((name) => [...listNamesWithVariants(name), ...findFileLanguages(archive, name)]);
  const clauses: SqlClause[] = [
    [buildInClause('r.id'), toSqlList(filter.ids)],
    [`NOT ${buildInClause('r.id')}`, toSqlList(filter.excludedIds)],
    ['r.key <= ?', filter.maxKey],
    [buildConditionClause('e.id = ?'), experimentId],
    [buildConditionClause('part = ?'), filter.part],
    ['r.condition = ?', filter.condition],
    [
      buildConditionClause(`(${PROBLEM_COLUMNS}) IS (SELECT ${PROBLEM_COLUMNS} FROM conditions WHERE key = ?)`),
      filter.sameProblemAs,
    ],
    [buildInClause('r.condition'), toSqlList(sameSettingsKeys)],
    buildLanguageClause(filter.language),
    buildLanguageClause(familyNames),
    [buildConditionClause(buildInClause('faces')), toSqlList(filter.languageHash)],
    [buildConditionClause('learner = ?'), filter.learner],
    [buildConditionClause('constraint_set = ?'), filter.constraintSet],
    ['r.success = ?', toSqlBoolean(filter.success)],
    ['r.has_result = ?', toSqlBoolean(filter.hasResult)],
    [`(${buildInClause('r.condition')}) = ?`, toSqlList(variableKeys), toSqlBoolean(hasVariableData)],
    [
      `${buildOutcomeSql("json_type(outcome, '$.dataToCriterion') <> 'null'")} = ?`,
      toSqlBoolean(filter.reachedCriterion),
    ],
    [`${HAS_RIGHT_WINNERS_SQL} = ?`, toSqlBoolean(filter.hasRightWinners)],
    ['r.starred = ?', toSqlBoolean(filter.starred)],
    [`${IS_ANNOTATED_SQL} = ?`, toSqlBoolean(filter.annotated)],
    ['r.key IN (SELECT run FROM tags WHERE tag = ?)', filter.tag],
    ...buildSearchClauses(archive, filter.search ?? ''),
  ];
  const activeClauses = clauses.filter(([, value]) => value !== undefined);
  const trashPredicate = filter.trashed ? 'r.deletion IS NOT NULL' : 'r.deletion IS NULL';
  return {
    where: [trashPredicate, ...activeClauses.map(([predicate]) => predicate)].join(' AND '),
    parameters: activeClauses.flatMap(([, ...values]) => values),
  };
}
