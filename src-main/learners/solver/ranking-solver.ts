import type { Grammar } from '../../grammar/grammar.ts';
import type { ViolationDifference, ComparisonFitter, Inconsistency, GrammarSolver } from './grammar-solver.ts';

type Strata = readonly (readonly number[])[];

/**
 * Recursive Constraint Demotion (Tesar & Smolensky 2000). The next stratum is every constraint that prefers no loser in
 * the unresolved comparisons, and it resolves those in which it prefers the winner.
 */
function runRecursiveConstraintDemotion(
  constraintCount: number,
  comparisons: readonly ViolationDifference[],
): Strata | Inconsistency {
  const strata: number[][] = [];
  let unrankedConstraints = [...Array(constraintCount).keys()];
  let unresolvedRows = [...comparisons.keys()];
  while (unrankedConstraints.length > 0) {
    const blockingRows = unrankedConstraints.map((constraintIndex) =>
      unresolvedRows.find((rowIndex) => comparisons[rowIndex][constraintIndex] < 0),
    );
    const stratum = unrankedConstraints.filter((_, index) => blockingRows[index] === undefined);
    // One loser-preferring row for each unranked constraint proves that none of them can be ranked next.
    if (stratum.length === 0) return { conflictingRows: blockingRows as number[] };
    strata.push(stratum);
    unrankedConstraints = unrankedConstraints.filter((constraintIndex) => !stratum.includes(constraintIndex));
    unresolvedRows = unresolvedRows.filter((rowIndex) =>
      stratum.every((constraintIndex) => comparisons[rowIndex][constraintIndex] === 0),
    );
  }
  return unresolvedRows.length === 0 ? strata : { conflictingRows: [unresolvedRows[0]] };
}

const buildListedRanking = (strata: Strata): Grammar[] => [{ model: 'ot', ranking: strata.flat() }];

/**
 * Builds rankings in which each constraint is first in its stratum at least once. A candidate that wins under all of
 * them is best on every member of each stratum among the candidates not yet eliminated, so it wins under every order
 * within the strata.
 */
const buildRotatedRankings = (strata: Strata): Grammar[] =>
  Array.from({ length: Math.max(1, ...strata.map(({ length }) => length)) }, (_, offset) => ({
    model: 'ot',
    ranking: strata.flatMap((stratum) => [...stratum.slice(offset), ...stratum.slice(0, offset)]),
  }));

/** Creates the Optimality Theory solver. Its canonical rankings are valid for every order within their strata. */
export function createRankingSolver(constraintCount: number): GrammarSolver {
  const createFitter =
    (buildGrammars: (strata: Strata) => Grammar[]): ComparisonFitter =>
    (comparisons) => {
      const strata = runRecursiveConstraintDemotion(constraintCount, comparisons);
      return 'conflictingRows' in strata
        ? strata
        : { solution: { kind: 'ranking', strata }, grammars: buildGrammars(strata) };
    };
  return { findFeasible: createFitter(buildListedRanking), findCanonical: createFitter(buildRotatedRankings) };
}
