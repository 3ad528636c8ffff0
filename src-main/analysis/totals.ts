import { sumValues } from '../numerics/vectors.ts';

/** The run and success counts of one condition. */
interface RunCounts {
  readonly condition: unknown;
  readonly runs: number;
  readonly successes: number;
}

export interface GroupTotal<Summary extends RunCounts> extends RunCounts {
  readonly label: string;
  readonly summaries: readonly Summary[];
  /** The first of the group's conditions. */
  readonly condition: Summary['condition'];
}

/** Sums the `summaries` for which `getLabel` returns the same label, in order of first appearance. */
export const computeGroupTotals = <Summary extends RunCounts>(
  summaries: readonly Summary[],
  getLabel: (condition: Summary['condition']) => string,
): GroupTotal<Summary>[] =>
  Array.from(
    Map.groupBy(summaries, ({ condition }) => getLabel(condition)),
    ([label, group]) => ({
      label,
      summaries: group,
      condition: group[0].condition,
      runs: sumValues(group.map(({ runs }) => runs)),
      successes: sumValues(group.map(({ successes }) => successes)),
    }),
  );
