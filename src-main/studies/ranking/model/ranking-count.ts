/** The exact number of total rankings that satisfy a set of ERCs. The problem is #P-complete. */
import { computeFactorial } from '../../../numerics/factorial.ts';
import { getBit, getLoserPreferrers, getWinnerPreferrers, listIndices, type Erc } from './erc.ts';

/** The maximum number of distinct subsets of a basis that one count may visit. */
export const MAX_COUNT_STATE_COUNT = 100_000;

interface NumberedErc extends Erc {
  readonly bit: bigint;
  readonly support: bigint;
}

/** Partitions `rows` into groups that share no constraint. */
function splitComponents(rows: readonly NumberedErc[]): NumberedErc[][] {
  if (rows.length === 0) return [];
  let support = rows[0].support;
  for (let previousSupport = 0n; support !== previousSupport;) {
    previousSupport = support;
    for (const row of rows) if (row.support & support) support |= row.support;
  }
  return [
    rows.filter((row) => row.support & support),
    ...splitComponents(rows.filter((row) => !(row.support & support))),
  ];
}

/**
 * Counts the rankings that satisfy `basis`, or returns null past `MAX_COUNT_STATE_COUNT`. In a uniformly random ranking,
 * each constraint that the unresolved rows R mention is equally likely to come next, so the satisfying proportion is
 * P(R) = Σ P(R without the rows in which c is W) / |mentioned|, over the mentioned c that are L in no row of R.
 * Without disjunctions the same holds from the bottom, and the end with fewer choices is taken.
 * Components are independent. Each P is stored as a multiple of 1 / `constraintCount`!, so every division is exact.
 */
export function countRankings(basis: readonly Erc[], constraintCount: number): bigint | null {
  const totalCount = computeFactorial(constraintCount);
  const countByRows = new Map<bigint, bigint>();
  const countRows = (rows: readonly NumberedErc[]): bigint =>
    splitComponents(rows).reduce((count, component) => (count * countComponent(component)) / totalCount, totalCount);

  function countComponent(rows: readonly NumberedErc[]): bigint {
    if (countByRows.size > MAX_COUNT_STATE_COUNT) return 0n;
    const key = rows.reduce((mask, { bit }) => mask | bit, 0n);
    return countByRows.getOrInsertComputed(key, () => {
      const winnerPreferrers = getWinnerPreferrers(rows);
      const loserPreferrers = getLoserPreferrers(rows);
      const highest = listIndices(winnerPreferrers & ~loserPreferrers);
      const lowest = listIndices(loserPreferrers & ~winnerPreferrers);
      const isBottomUp = lowest.length < highest.length && rows.every(({ w }) => (w & (w - 1n)) === 0n);
      let sum = 0n;
      for (const bit of (isBottomUp ? lowest : highest).map(getBit))
        sum += countRows(rows.filter(({ support }) => !(support & bit)));
      return sum / BigInt(listIndices(winnerPreferrers | loserPreferrers).length);
    });
  }

  const singleLoserErcs = basis.flatMap(({ w, l }) => listIndices(l).map((index) => ({ w, l: getBit(index) })));
  const count = countRows(singleLoserErcs.map(({ w, l }, index) => ({ w, l, bit: getBit(index), support: w | l })));
  return countByRows.size > MAX_COUNT_STATE_COUNT ? null : count;
}
