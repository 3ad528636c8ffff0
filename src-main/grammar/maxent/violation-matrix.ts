import { createDoubleArray, fillWithZeros, toIndexArray } from '../../numerics/packed-arrays.ts';
import type { Lattice } from '../lattice/lattice.ts';

/** The nonzero violations of one constraint, by ascending row. */
interface SparseColumn {
  readonly constraintIndex: number;
  readonly rows: number[];
  readonly values: number[];
}

interface DenseColumn {
  readonly constraintIndex: number;
  readonly values: readonly number[];
}

/** Dense columns are processed in blocks, so that each row's harmony or adjoint is loaded once for all of a block. */
const BLOCK_SIZE = 4;

/** The violations in a lattice's `row` of the constraints from index `from` up to, but excluding, `to`. */
export interface RowSegment {
  readonly row: number;
  readonly from: number;
  readonly to: number;
}

function listColumns({ constraintCount, violations }: Lattice, segments: readonly RowSegment[]): SparseColumn[] {
  const columns = Array.from({ length: constraintCount }, (_, constraintIndex) => ({
    constraintIndex,
    rows: toIndexArray([]),
    values: createDoubleArray(0),
  }));
  segments.forEach(({ row, from, to }, segmentIndex) => {
    for (let constraintIndex = from; constraintIndex < to; constraintIndex++) {
      const count = violations[row * constraintCount + constraintIndex];
      if (count === 0) continue;
      columns[constraintIndex].rows.push(segmentIndex);
      columns[constraintIndex].values.push(count);
    }
  });
  return columns;
}

/**
 * Rows of violations, stored by column, with the two products that a likelihood and its gradient require. The products
 * loop by index, because V8 does not hoist the checks out of a loop that is nested in a for…of, which halves its speed.
 */
export class ViolationMatrix {
  readonly rowCount: number;
  readonly #sparseColumns: readonly SparseColumn[];
  readonly #denseBlocks: DenseColumn[][] = [];
  /** A buffer for the rows whose adjoint is not 0. It is empty if there are no dense columns. */
  readonly #activeRows: number[];

  /** Each of `segments` is a row. A column is stored densely if its proportion of nonzeros exceeds `maxSparseDensity`. */
  constructor(lattice: Lattice, segments: readonly RowSegment[], maxSparseDensity = 1) {
    const rowCount = segments.length;
    this.rowCount = rowCount;
    const { dense = [], sparse = [] } = Object.groupBy(listColumns(lattice, segments), ({ rows }) =>
      rows.length > maxSparseDensity * rowCount ? 'dense' : 'sparse',
    );
    while (dense.length >= BLOCK_SIZE) {
      const block = dense.splice(0, BLOCK_SIZE).map(({ constraintIndex, rows, values }) => {
        const denseValues = createDoubleArray(rowCount);
        rows.forEach((row, entryIndex) => (denseValues[row] = values[entryIndex]));
        return { constraintIndex, values: denseValues };
      });
      this.#denseBlocks.push(block);
    }
    this.#sparseColumns = [...sparse, ...dense];
    this.#activeRows = toIndexArray(new Int32Array(this.#denseBlocks.length > 0 ? rowCount : 0));
  }

  /** harmonies[row] = −weights · violations[row] */
  computeHarmonies(weights: Float64Array, harmonies: number[]): void {
    const sparseColumns = this.#sparseColumns;
    const denseBlocks = this.#denseBlocks;
    fillWithZeros(harmonies, this.rowCount);
    for (let index = 0; index < sparseColumns.length; index++)
      subtractColumnCosts(sparseColumns[index], weights, harmonies);
    for (let index = 0; index < denseBlocks.length; index++) subtractBlockCosts(denseBlocks[index], weights, harmonies);
  }

  /**
   * gradient = −Σ adjoints[row] · violations[row], where `adjoints` are the derivatives by the harmonies. `skipsZeros`
   * does not affect the result, and is faster if most adjoints are 0.
   */
  computeGradient(adjoints: readonly number[], gradient: Float64Array, skipsZeros = false): void {
    const sparseColumns = this.#sparseColumns;
    const denseBlocks = this.#denseBlocks;
    const activeRows = this.#activeRows;
    for (let index = 0; index < sparseColumns.length; index++)
      computeColumnGradient(sparseColumns[index], adjoints, gradient);
    const activeCount = skipsZeros ? listNonzeroRows(adjoints, activeRows) : 0;
    for (let index = 0; index < denseBlocks.length; index++) {
      if (!skipsZeros) computeBlockGradient(denseBlocks[index], adjoints, gradient);
      else
        for (const { constraintIndex, values } of denseBlocks[index])
          gradient[constraintIndex] = computeDerivative(values, adjoints, activeRows, activeCount);
    }
  }
}

function subtractColumnCosts(column: SparseColumn, weights: Float64Array, harmonies: number[]): void {
  const { constraintIndex, rows, values } = column;
  const weight = weights[constraintIndex];
  if (weight === 0) return;
  for (let index = 0; index < rows.length; index++) harmonies[rows[index]] -= weight * values[index];
}

function computeColumnGradient(column: SparseColumn, adjoints: readonly number[], gradient: Float64Array): void {
  const { constraintIndex, rows, values } = column;
  let derivative = 0;
  for (let index = 0; index < rows.length; index++) derivative -= adjoints[rows[index]] * values[index];
  gradient[constraintIndex] = derivative;
}

/** Writes the indices of the nonzero `adjoints` to `rows`, and returns their count. */
function listNonzeroRows(adjoints: readonly number[], rows: number[]): number {
  let count = 0;
  for (let row = 0; row < rows.length; row++) {
    rows[count] = row;
    count += +(adjoints[row] !== 0);
  }
  return count;
}

function subtractBlockCosts(block: readonly DenseColumn[], weights: Float64Array, harmonies: number[]): void {
  const a = block[0].values;
  const b = block[1].values;
  const c = block[2].values;
  const d = block[3].values;
  const weightA = weights[block[0].constraintIndex];
  const weightB = weights[block[1].constraintIndex];
  const weightC = weights[block[2].constraintIndex];
  const weightD = weights[block[3].constraintIndex];
  for (let row = 0; row < a.length; row++)
    harmonies[row] -= weightA * a[row] + weightB * b[row] + (weightC * c[row] + weightD * d[row]);
}

/** Returns −Σ adjoints[row] · values[row] over the first `count` of `rows`. */
function computeDerivative(
  values: readonly number[],
  adjoints: readonly number[],
  rows: readonly number[],
  count: number,
): number {
  let derivative = 0;
  for (let index = 0; index < count; index++) derivative -= adjoints[rows[index]] * values[rows[index]];
  return derivative;
}

function computeBlockGradient(
  block: readonly DenseColumn[],
  adjoints: readonly number[],
  gradient: Float64Array,
): void {
  const a = block[0].values;
  const b = block[1].values;
  const c = block[2].values;
  const d = block[3].values;
  let derivativeA = 0;
  let derivativeB = 0;
  let derivativeC = 0;
  let derivativeD = 0;
  for (let row = 0; row < a.length; row++) {
    const adjoint = adjoints[row];
    derivativeA -= adjoint * a[row];
    derivativeB -= adjoint * b[row];
    derivativeC -= adjoint * c[row];
    derivativeD -= adjoint * d[row];
  }
  gradient[block[0].constraintIndex] = derivativeA;
  gradient[block[1].constraintIndex] = derivativeB;
  gradient[block[2].constraintIndex] = derivativeC;
  gradient[block[3].constraintIndex] = derivativeD;
}
