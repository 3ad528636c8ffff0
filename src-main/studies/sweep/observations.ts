/** Loads the values of a measure from the archive. */
import type { Archive } from '../../archive/archive.ts';
import type { ConditionProgress } from '../../archive/condition-progress.ts';
import { isJudgedOnList } from '../../archive/outcome-statistics.ts';
import { buildOutcomeSql, HAS_RIGHT_WINNERS_SQL } from '../../archive/run-filter.ts';
import { isVariableCondition } from '../../archive/variable-data.ts';
import { MEASURES, type MeasureName } from './model/measures.ts';
import type { ConditionObservations } from './model/sweep.ts';

/** The value of each measure for `runs r` with a result, or NULL if it has none. 9e999 is Infinity. */
const VALUE_SQL: Readonly<Record<MeasureName, string>> = {
  success: 'r.success',
  winners: HAS_RIGHT_WINNERS_SQL,
  loss: 'r.loss',
  'data-to-criterion': buildOutcomeSql(
    `iif(json_type(outcome, '$.dataToCriterion') = 'null', 9e999, outcome ->> 'dataToCriterion')`,
  ),
  'mean-error': buildOutcomeSql(`outcome ->> '$.distributionFit.meanAbsoluteError'`),
};

const queryValues = (archive: Archive, measure: MeasureName, conditionKey: number, limit = -1): number[] =>
  archive
    .queryColumn<number | null>(
      `SELECT ${VALUE_SQL[measure]} FROM runs r WHERE condition = ? AND has_result AND deletion IS NULL
       ORDER BY number LIMIT ?`,
      conditionKey,
      limit,
    )
    .filter((value) => value !== null);

/** Returns the `rows` whose learner and data have `measure`. One run with a result decides it for each learner. */
export function filterMeasuredRows(
  archive: Archive,
  rows: readonly ConditionProgress[],
  measure: MeasureName,
): ConditionProgress[] {
  const requiredVariation = MEASURES[measure].hasVariableData;
  const eligibleRows = rows.filter(
    ({ condition }) => requiredVariation === undefined || isVariableCondition(archive, condition) === requiredVariation,
  );
  if (measure === 'success') return eligibleRows;
  return [...Map.groupBy(eligibleRows, ({ condition }) => condition.learner).values()].flatMap((learnerRows) => {
    const row = learnerRows.find(({ saved, noResults }) => saved > noResults);
    return row && queryValues(archive, measure, row.condition.key, 1).length > 0 ? learnerRows : [];
  });
}

export function loadObservations(
  archive: Archive,
  rows: readonly ConditionProgress[],
  measure: MeasureName,
): ConditionObservations[] {
  const measuredRows = new Set(filterMeasuredRows(archive, rows, measure));
  return rows.map((row) => ({
    ...row,
    isMeasured: measuredRows.has(row),
    isJudgedOnList: measuredRows.has(row) && isJudgedOnList(archive, row.condition),
    observations: measuredRows.has(row) && row.saved > 0 ? queryValues(archive, measure, row.condition.key) : [],
  }));
}
