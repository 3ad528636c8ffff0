import { findDominatedConstraints, findMinimalSubset, getBit, buildMask, isEntailed, listIndices } from './erc.ts';
import type { Erc } from './erc.ts';

/** Returns a subset of the consistent `ercs` that entails them all, and in which none follows from the others. */
export function removeEntailedErcs<Row extends Erc>(ercs: readonly Row[]): Row[] {
  const rowsByWinnerCount = Map.groupBy(ercs, ({ w }) => listIndices(w).length);
  const sortedErcs = [...rowsByWinnerCount].sort(([a], [b]) => a - b).flatMap(([, rows]) => rows);
  const keptErcs: Row[] = [];
  for (const erc of sortedErcs) if (erc.l !== 0n && !isEntailed(keptErcs, erc)) keptErcs.push(erc);
  for (let index = keptErcs.length - 1; index >= 0; index--)
    if (isEntailed(keptErcs.toSpliced(index, 1), keptErcs[index])) keptErcs.splice(index, 1);
  return keptErcs;
}

/**
 * Returns the skeletal basis of the consistent `ercs`: the result of Fusional Reduction (Brasoveanu & Prince 2011).
 * That algorithm visits exponentially many residues, so the same unique basis is computed in polynomial time: split each
 * ERC into one for each L, remove each W without which it is still entailed, remove the entailed ERCs, and merge those
 * with equal Ws.
 */
export function computeSkeletalBasis(ercs: readonly Erc[]): Erc[] {
  const independentErcs = removeEntailedErcs(ercs);
  const minimalErcs = independentErcs.flatMap(({ w, l }) =>
    listIndices(l).map((lower) => {
      const isSufficient = (higher: readonly number[]): boolean =>
        (findDominatedConstraints(independentErcs, buildMask(higher)) & getBit(lower)) !== 0n;
      return { w: buildMask(findMinimalSubset(listIndices(w), isSufficient)), l: getBit(lower) };
    }),
  );
  return Array.from(
    Map.groupBy(removeEntailedErcs(minimalErcs), ({ w }) => w),
    ([w, rows]) => ({ w, l: rows.reduce((mask, { l }) => mask | l, 0n) }),
  );
}
