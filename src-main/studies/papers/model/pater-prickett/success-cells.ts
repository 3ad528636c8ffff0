/** Table cells for success rates. */
import type { Condition } from '../../../../archive/conditions.ts';
import type { Run } from '../../../../archive/runs.ts';
import { computeWilsonInterval } from '../../../../numerics/interval.ts';
import { sumValues } from '../../../../numerics/vectors.ts';
import { formatDecimal } from '../../../../text/format-numbers.ts';
import { formatPercent } from '../../../../text/format-text.ts';
import {
  PENDING_CELL,
  createNumberHeadings,
  createTextCell,
  createTextHeadings,
  groupHeadings,
  type PaperCell,
  type PaperHeading,
  type PaperRunFilter,
  type Reproduction,
} from '../paper.ts';

/** A subset of the experiment's runs that have a result, and the filter that selects it. */
export interface PaperRunSelection {
  readonly runs: readonly Run[];
  readonly filter: PaperRunFilter;
  /** The number of planned runs that match `filter` and are not in `runs`. */
  readonly missingRunCount: number;
}

export type RunSelector = (filter: Pick<PaperRunFilter, 'part' | 'learner' | 'language'>) => PaperRunSelection;

export const createRunSelector =
  ({ conditions, runs }: Reproduction): RunSelector =>
  (filter) => {
    const { part, learner } = filter;
    const languages = filter.language === undefined ? undefined : new Set([filter.language].flat());
    const isMatch = (condition: Condition): boolean =>
      condition.part === (part ?? condition.part) &&
      condition.learner === (learner ?? condition.learner) &&
      (languages?.has(condition.language) ?? true);
    const matchingRuns = runs.filter(({ condition }) => isMatch(condition));
    const plannedRunCount = sumValues(conditions.filter(isMatch).map((condition) => condition.runs));
    return { runs: matchingRuns, filter, missingRunCount: plannedRunCount - matchingRuns.length };
  };

export const countSuccesses = ({ runs }: PaperRunSelection): number => runs.filter(({ success }) => success).length;

const UNREPORTED_CELL = createTextCell('–');

export const buildPublishedCell = (proportion?: number): PaperCell =>
  proportion === undefined ? UNREPORTED_CELL : createTextCell(formatPercent(proportion));

export const DIFFERENCE_CRITERION_NOTE =
  "A sampled rate differs if its 95% interval does not overlap the interval around the paper's.";

/** Compares the Wilson intervals of both rates. `publishedRate` is also treated as a sample of `runCount` runs. */
export function areIntervalsDisjoint(successCount: number, runCount: number, publishedRate: number): boolean {
  const [measuredInterval, publishedInterval] = [successCount, publishedRate * runCount].map((count) =>
    computeWilsonInterval(count, runCount),
  );
  return measuredInterval.high < publishedInterval.low || publishedInterval.high < measuredInterval.low;
}

/** Creates the headings of the cells of `buildRateCells`. */
export const createRateHeadings = (group: string): PaperHeading[] =>
  groupHeadings(group, [...createNumberHeadings('paper', 'Ictus'), ...createTextHeadings('95% interval')]);

/** Builds cells for the published rate, the measured rate and its interval. `isComparable` is false in quick mode. */
export function buildRateCells(
  selection: PaperRunSelection,
  publishedRate: number | undefined,
  isComparable: boolean,
): PaperCell[] {
  const [successCount, runCount] = [countSuccesses(selection), selection.runs.length];
  if (runCount === 0) return [buildPublishedCell(publishedRate), PENDING_CELL, PENDING_CELL];
  const { low, high } = computeWilsonInterval(successCount, runCount);
  const measured = successCount / runCount;
  return [
    buildPublishedCell(publishedRate),
    {
      text: formatPercent(measured),
      runs: selection.filter,
      missingRunCount: selection.missingRunCount,
      differs:
        isComparable && publishedRate !== undefined && areIntervalsDisjoint(successCount, runCount, publishedRate),
    },
    {
      text: `${formatDecimal(100 * low, 0)}–${formatPercent(high)}`,
      estimate: { low, high, measured, published: publishedRate },
    },
  ];
}

/** Builds a cell that shows whether the first selected run succeeded. */
export function buildSuccessCell({ runs }: PaperRunSelection, isPublishedSuccess: boolean): PaperCell {
  const run = runs.at(0);
  return run
    ? { text: formatSuccess(run.success), runs: { ids: [run.id] }, differs: run.success !== isPublishedSuccess }
    : PENDING_CELL;
}

export const formatSuccess = (isSuccess: boolean): string => (isSuccess ? '✓ learned' : '✗ failed');
