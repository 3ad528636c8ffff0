/** Elementary ranking conditions (Prince 2002), and entailment between them. */
import type { Domination } from '../../../languages/ranking-notation.ts';

/** A set of constraints, in which bit i is the constraint with index i. */
export type ConstraintMask = bigint;

/** Some constraint of `w` dominates every constraint of `l`. Without any `w` it is unsatisfiable, as for a tie. */
export interface Erc {
  readonly w: ConstraintMask;
  readonly l: ConstraintMask;
}

export const getBit = (index: number): ConstraintMask => 1n << BigInt(index);

export const hasBit = (mask: ConstraintMask, index: number): boolean => (mask & getBit(index)) !== 0n;

export const buildMask = (indices: readonly number[]): ConstraintMask =>
  indices.reduce((mask, index) => mask | getBit(index), 0n);

export function listIndices(mask: ConstraintMask): number[] {
  const indices: number[] = [];
  for (let index = 0, rest = mask; rest !== 0n; index++, rest >>= 1n) if (rest & 1n) indices.push(index);
  return indices;
}

export function buildErc(winnerViolations: readonly number[], loserViolations: readonly number[]): Erc {
  let w = 0n;
  let l = 0n;
  for (let index = 0; index < winnerViolations.length; index++) {
    if (winnerViolations[index] < loserViolations[index]) w |= getBit(index);
    else if (winnerViolations[index] > loserViolations[index]) l |= getBit(index);
  }
  return { w, l };
}

export const buildDominationErc = ([higher, lower]: Domination): Erc => ({ w: getBit(higher), l: getBit(lower) });

export const getErcKey = ({ w, l }: Erc): string => `${w.toString(32)} ${l.toString(32)}`;

export const removeDuplicateErcs = <Row extends Erc>(ercs: readonly Row[]): Row[] =>
  Array.from(Map.groupBy(ercs, getErcKey).values(), ([firstErc]) => firstErc);

/** Returns the ERCs that ranking `stratum` next leaves unsatisfied. */
export const listUnresolvedErcs = (ercs: readonly Erc[], stratum: ConstraintMask): Erc[] =>
  ercs.filter(({ w }) => (w & stratum) === 0n);

export const getLoserPreferrers = (ercs: readonly Erc[]): ConstraintMask => ercs.reduce((mask, { l }) => mask | l, 0n);

export const getWinnerPreferrers = (ercs: readonly Erc[]): ConstraintMask => ercs.reduce((mask, { w }) => mask | w, 0n);

/** Runs Recursive Constraint Demotion without ever ranking `excluded`, and returns the ERCs that stay unsatisfied. */
function findResidualErcs(ercs: readonly Erc[], excluded: ConstraintMask): readonly Erc[] {
  const unresolvedErcs = listUnresolvedErcs(ercs, ~(excluded | getLoserPreferrers(ercs)));
  return unresolvedErcs.length === ercs.length ? ercs : findResidualErcs(unresolvedErcs, excluded);
}

export const isConsistent = (ercs: readonly Erc[]): boolean => findResidualErcs(ercs, 0n).length === 0;

/** Returns the constraints that are below some member of `higher` in every ranking that satisfies consistent `ercs`. */
export const findDominatedConstraints = (ercs: readonly Erc[], higher: ConstraintMask): ConstraintMask =>
  getLoserPreferrers(findResidualErcs(ercs, higher)) & ~higher;

export const isEntailed = (ercs: readonly Erc[], { w, l }: Erc): boolean =>
  (l & ~findDominatedConstraints(ercs, w)) === 0n;

/**
 * Returns a minimal sufficient set of the indices below `count`, preferring lower ones. `isSufficient` is monotone, and
 * tests the indices below `prefixLength` together with `indices`.
 */
export function findMinimalIndices(
  count: number,
  isSufficient: (prefixLength: number, indices: readonly number[]) => boolean,
): number[] {
  const indices: number[] = [];
  for (let prefixLength = count; prefixLength > 0 && !isSufficient(0, indices);) {
    // The last index of the shortest sufficient prefix is necessary. A binary search finds it.
    let insufficientLength = 0;
    while (prefixLength - insufficientLength > 1) {
      const middleLength = (prefixLength + insufficientLength) >> 1;
      if (isSufficient(middleLength, indices)) prefixLength = middleLength;
      else insufficientLength = middleLength;
    }
    indices.unshift(--prefixLength);
  }
  return indices;
}

/** Returns a minimal subset of `items` that satisfies the monotone `isSufficient`, preferring earlier items. */
export function findMinimalSubset<Item>(
  items: readonly Item[],
  isSufficient: (subset: readonly Item[]) => boolean,
): Item[] {
  const getItems = (indices: readonly number[]): Item[] => indices.map((index) => items[index]);
  return getItems(
    findMinimalIndices(items.length, (prefixLength, indices) =>
      isSufficient([...items.slice(0, prefixLength), ...getItems(indices)]),
    ),
  );
}
