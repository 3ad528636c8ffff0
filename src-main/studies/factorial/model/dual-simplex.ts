import { InputError } from '../../../text/input-error.ts';
import { buildSparseRows, findLeastRow, multiplyRow, type SparseRows } from './sparse-rows.ts';

const FEASIBILITY_TOLERANCE = 1e-6;
const PIVOT_TOLERANCE = 1e-9;
const MAX_PIVOT_COUNT = 10_000;

/**
 * A dense dual simplex for the system weights ≥ 1 and row · weights ≥ 1, with a positive objective. The basis is a
 * vertex, the directions of its edges, and their reduced costs. It stays dual feasible when rows are added.
 */
export class DualSimplex {
  readonly weights: Float64Array;
  readonly #basis: Float64Array;
  readonly #costs: Float64Array;
  readonly #directions: Float64Array;
  readonly #slopes: Float64Array;
  /** The identity matrix: the rows of weights ≥ 1. */
  readonly #boundRows: SparseRows;

  constructor(size: number) {
    this.#basis = new Float64Array(size * (size + 2));
    this.weights = this.#basis.subarray(0, size).fill(1);
    this.#costs = this.#basis.subarray(size, 2 * size);
    this.#directions = this.#basis.subarray(2 * size);
    this.#slopes = new Float64Array(size);
    for (let index = 0; index < size; index++) {
      // Costs without small rational relations avoid ties in the ratio test, and so cycling.
      this.#costs[index] = 2 + Math.sin(index + 1) / 2;
      this.#directions[index * size + index] = 1;
    }
    this.#boundRows = buildSparseRows(size, size, (row, column) => Number(row === column));
  }

  copyBasis(source: DualSimplex): void {
    this.#basis.set(source.#basis);
  }

  /** Pivots until `weights` satisfies the rows of all `blocks`, trying the last first. Returns false if infeasible. */
  satisfyRows(blocks: readonly SparseRows[]): boolean {
    const { weights } = this;
    let pivotCount = 0;
    for (let blockIndex = blocks.length; blockIndex >= 0; blockIndex--) {
      if (blockIndex === blocks.length && this.#satisfiesBounds()) continue;
      const rows = blockIndex === blocks.length ? this.#boundRows : blocks[blockIndex];
      const violatedIndex = findLeastRow(rows, weights, 1 - FEASIBILITY_TOLERANCE);
      if (violatedIndex < 0) continue;
      if (!this.#pivotOnRow(rows, violatedIndex)) return false;
      if (++pivotCount > MAX_PIVOT_COUNT)
        throw new InputError(`A linear program did not converge in ${MAX_PIVOT_COUNT} pivots. Rescale the violations.`);
      blockIndex = blocks.length + 1;
    }
    return true;
  }

  #satisfiesBounds(): boolean {
    const { weights } = this;
    for (let index = 0; index < weights.length; index++) if (weights[index] < 1 - FEASIBILITY_TOLERANCE) return false;
    return true;
  }

  #pivotOnRow(rows: SparseRows, rowIndex: number): boolean {
    const { weights } = this;
    const size = weights.length;
    const costs = this.#costs;
    const directions = this.#directions;
    const slopes = this.#slopes;
    let pivot = -1;
    for (let edge = 0; edge < size; edge++) {
      const slope = multiplyRow(rows, rowIndex, directions, edge * size);
      slopes[edge] = Math.abs(slope) > PIVOT_TOLERANCE ? slope : 0;
      if (slopes[edge] > 0 && (pivot < 0 || costs[edge] * slopes[pivot] < costs[pivot] * slope)) pivot = edge;
    }
    if (pivot < 0) return false;
    const deficit = 1 - multiplyRow(rows, rowIndex, weights);
    costs[pivot] /= slopes[pivot];
    for (let index = 0; index < size; index++) {
      directions[pivot * size + index] /= slopes[pivot];
      weights[index] += deficit * directions[pivot * size + index];
    }
    for (let edge = 0; edge < size; edge++) {
      const slope = slopes[edge];
      if (edge === pivot || slope === 0) continue;
      costs[edge] -= slope * costs[pivot];
      for (let index = 0; index < size; index++)
        directions[edge * size + index] -= slope * directions[pivot * size + index];
    }
    return true;
  }
}
