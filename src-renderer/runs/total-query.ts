import type { ConditionSummary } from '../../src-main/archive/runs.ts';
import type { RunTotal } from '../../src-main/presentation/format-totals.ts';
import type { RunsQuery } from '../routes.ts';

/** Narrows `query` to the learner variant of `total`. */
export function narrowQueryToTotal(query: RunsQuery, { summaries }: RunTotal<ConditionSummary>): RunsQuery {
  const { key, learner } = summaries[0].condition;
  return { ...query, learner, sameSettingsAs: key };
}
