import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { countLabels, type Lattice } from '../lattice/lattice.ts';

/**
 * A plan for computing exp(harmony) for many rows of violations. Distinct rows often agree on half of the constraints,
 * and exp(a + b) = exp(a)·exp(b), so each exponential can be replaced by a product of two shared factors.
 */
export interface Factoring {
  /** The factoring covers the constraint indices from `from` up to, but excluding, `to`. */
  readonly from: number;
  readonly to: number;
  /** The equivalence class of each row. Rows are equivalent if they agree on the covered constraints. */
  readonly rowClasses: readonly number[];
  /** One row of each class. */
  readonly representativeRows: readonly number[];
  /** Absent if computing the exponentials directly costs less. */
  readonly halves?: readonly [Factoring, Factoring];
  readonly cost: number;
}

/** The approximate cost of each operation, including its gradient, in multiplications. */
export const OPERATION_COSTS = { product: 4, exponential: 14, violation: 2 };

export const factorLabels = memoizeByIdentity((lattice: Lattice) => factorRange(lattice, 0, lattice.constraintCount));

function factorRange(lattice: Lattice, from: number, to: number): Factoring {
  const { constraintCount, violations } = lattice;
  const middle = (from + to) >> 1;
  const halves =
    middle > from ? ([factorRange(lattice, from, middle), factorRange(lattice, middle, to)] as const) : undefined;
  const rowCount = countLabels(lattice);
  const rowClasses = Array<number>(rowCount);
  const representativeRows: number[] = [];
  const classByKey = new Map<number, number>();
  // Real-valued rows are usually all distinct, in which case `classByKey` need not be filled.
  const areAllRowsDistinct = halves?.some((half) => half.representativeRows.length === rowCount);
  let directCost = 0;
  for (let row = 0; row < rowCount; row++) {
    const rowOffset = row * constraintCount;
    const key = halves
      ? halves[0].rowClasses[row] * halves[1].representativeRows.length + halves[1].rowClasses[row]
      : violations[rowOffset + from];
    let classIndex = classByKey.get(key);
    if (classIndex === undefined) {
      classIndex = representativeRows.push(row) - 1;
      if (!areAllRowsDistinct) classByKey.set(key, classIndex);
      directCost += OPERATION_COSTS.exponential;
      for (let constraintIndex = from; constraintIndex < to; constraintIndex++)
        if (violations[rowOffset + constraintIndex] !== 0) directCost += OPERATION_COSTS.violation;
    }
    rowClasses[row] = classIndex;
  }
  const splitCost = halves
    ? representativeRows.length * OPERATION_COSTS.product + halves[0].cost + halves[1].cost
    : Infinity;
  return {
    from,
    to,
    rowClasses,
    representativeRows,
    halves: splitCost < directCost ? halves : undefined,
    cost: Math.min(splitCost, directCost),
  };
}
