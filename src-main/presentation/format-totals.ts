/** The totals of runs by learner variant and language version, for the window and the HTML report. */
import {
  createVariantLabeler,
  getLanguageKey,
  type HashedLanguage,
  type HashedVariant,
} from '../analysis/condition-groups.ts';
import { computeSuccessRate, countResults, sumSuccessCounts, type SuccessCounts } from '../analysis/success-counts.ts';
import { formatInteger, formatPercent } from '../text/format-text.ts';
import type { ColumnDefinition } from './blocks.ts';

export interface ConditionCounts extends SuccessCounts {
  readonly condition: HashedVariant & HashedLanguage;
}

export interface RunTotal<Summary extends ConditionCounts = ConditionCounts> extends SuccessCounts {
  readonly label: string;
  readonly summaries: readonly Summary[];
}

/** Sums the `summaries` that have the same label, in order of first appearance. By default it labels learner variants. */
export const buildRunTotals = <Summary extends ConditionCounts>(
  summaries: readonly Summary[],
  getLabel: (condition: Summary['condition']) => string = createVariantLabeler(
    summaries.map(({ condition }) => condition),
  ),
): RunTotal<Summary>[] =>
  Array.from(
    Map.groupBy(summaries, ({ condition }) => getLabel(condition)),
    ([label, group]) => ({ ...sumSuccessCounts(group), label, summaries: group }),
  );

/** Returns the success rate on each version of a language that has a result. */
export const listLanguageRates = ({ summaries }: RunTotal): number[] =>
  buildRunTotals(summaries, getLanguageKey).flatMap((total) => computeSuccessRate(total) ?? []);

export const LEARNER_COLUMN: ColumnDefinition<RunTotal> = { title: 'Learner', getValue: ({ label }) => label };

export const SUCCESS_COUNT_COLUMN: ColumnDefinition<SuccessCounts> = {
  title: 'Successful runs',
  getValue: (counts) => `${counts.successes} of ${countResults(counts)}`,
  formatText: (counts) =>
    countResults(counts) === 0 ? '–' : `${formatInteger(counts.successes)} of ${formatInteger(countResults(counts))}`,
};

export const SUCCESS_RATE_COLUMN: ColumnDefinition<SuccessCounts> = {
  title: 'Rate',
  getValue: computeSuccessRate,
  formatText: (counts) => {
    const rate = computeSuccessRate(counts);
    return rate === null ? '–' : formatPercent(rate, 1);
  },
  kind: 'number',
};

/** Returns the column of runs without a result, if any of `rows` has some. */
export const listNoResultColumns = (rows: readonly SuccessCounts[]): ColumnDefinition<SuccessCounts>[] =>
  rows.some(({ noResults }) => noResults > 0)
    ? [
        {
          title: 'No result',
          getValue: ({ noResults }) => noResults,
          formatText: ({ noResults }) => formatInteger(noResults),
          kind: 'number',
        },
      ]
    : [];
