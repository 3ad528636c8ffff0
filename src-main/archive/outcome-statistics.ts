/** The figures in an experiment's outcomes that its summary needs beyond the counts of successes. */
import type { OutcomeStatistics } from '../presentation/format-experiment.ts';
import type { Archive } from './archive.ts';
import type { StoredCondition } from './conditions.ts';

const SAMPLE_FIELDS = ['slipCount', 'inputCount', 'heardInputCount', 'wrongInputCount', 'wrongUnheardCount'];

const SAMPLE_TOTALS_SQL = `iif(count(outcome -> 'sample') = 0, 'null', json_object(
  'runCount', count(outcome -> 'sample'),
  ${SAMPLE_FIELDS.map((field) => `'${field}', sum(outcome ->> '$.sample.${field}')`).join()},
  'rightWinnerRunCount',
  sum(json_array_length(outcome, '$.fit.wrongWinners') = 0) FILTER (WHERE outcome -> 'distributionFit' IS NULL)))`;

const JSON_FIELDS = ['dataToCriterion', 'sampleTotals'] as const;

/** Beside a single `min`, SQLite takes each bare column from the row that has the minimum. */
export const loadOutcomeStatistics = (archive: Archive, experimentId: string): OutcomeStatistics[] =>
  archive
    .queryRows<Record<(typeof JSON_FIELDS)[number], string>>(
      `SELECT r.condition,
         json_group_array(outcome ->> 'dataToCriterion') FILTER (WHERE outcome ->> 'dataToCriterion' IS NOT NULL)
           AS dataToCriterion,
         min(outcome ->> '$.distributionFit.meanAbsoluteError') AS meanAbsoluteError,
         outcome ->> '$.distributionFit.rSquared' AS rSquared,
         outcome ->> '$.distributionFit.logLikelihood' AS logLikelihood,
         outcome ->> 'judgedOn' AS judgedOn,
         sum(outcome ->> 'kind' = 'none') AS noResultCount,
         ${SAMPLE_TOTALS_SQL} AS sampleTotals
       FROM experiments e JOIN conditions c ON c.experiment = e.key JOIN runs r ON r.condition = c.key
         JOIN results ON run = r.key
       WHERE e.id = ? AND r.deletion IS NULL GROUP BY r.condition`,
      experimentId,
    )
    .map((row) => {
      const parsedFields = JSON_FIELDS.map((field): [string, unknown] => [field, JSON.parse(row[field])]);
      return { ...row, ...Object.fromEntries(parsedFields) } as unknown as OutcomeStatistics;
    });

/** Whether the saved runs of `condition` are acceptors that were judged on a list of words. The first one decides it. */
export const isJudgedOnList = (archive: Archive, { key, constraints }: StoredCondition): boolean =>
  constraints.length === 0 &&
  archive
    .queryColumn<string | null>(
      `SELECT outcome ->> 'judgedOn' FROM runs r JOIN results ON run = r.key
       WHERE condition = ? AND has_result AND deletion IS NULL LIMIT 1`,
      key,
    )
    .some((criterion) => criterion !== null && criterion !== 'language');
