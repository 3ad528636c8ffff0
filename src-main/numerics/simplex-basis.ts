/** A sum is rounded to 0 if it is below this proportion of its terms. The test does not depend on their units. */
export const CANCELLATION_TOLERANCE = 1e-9;

/** Returns a + b, or 0 if that is within the rounding error accumulated in `a`. */
function addWithCancellation(a: number, b: number): number {
  const sum = a + b;
  return Math.abs(sum) > CANCELLATION_TOLERANCE * Math.abs(a) ? sum : 0;
}

/**
 * The basis of a dense dual simplex that minimizes costs · point subject to rows of the form row · point ≥ bound. It is a
 * vertex, the directions of its edges, and their reduced costs. Edge e leaves the e-th basis row at unit slope, and stays
 * on all the others. The basis remains dual feasible when rows are added, and when rows outside it are removed.
 */
export class SimplexBasis {
  readonly point: Float64Array;
  /** For each edge, the product of its direction and the row last passed to `computeSlopes` or `pivotOnRow`. */
  readonly slopes: Float64Array;
  readonly #state: Float64Array;
  readonly #costs: Float64Array;
  readonly #directions: Float64Array;

  /** Starts at the vertex of the rows point ≥ `lowerBound`. Each of `costs` must be positive. */
  constructor(costs: readonly number[], lowerBound: number) {
    const size = costs.length;
    this.#state = new Float64Array(size * (size + 2));
    this.point = this.#state.subarray(0, size).fill(lowerBound);
    this.#costs = this.#state.subarray(size, 2 * size);
    this.#costs.set(costs);
    this.#directions = this.#state.subarray(2 * size);
    for (let index = 0; index < size; index++) this.#directions[index * size + index] = 1;
    this.slopes = new Float64Array(size);
  }

  copyFrom(source: SimplexBasis): void {
    this.#state.set(source.#state);
  }

  /** Expresses the row of `rows` at `offset` as a combination of the basis rows, and stores the factors in `slopes`. */
  computeSlopes(rows: Float64Array, offset: number): void {
    const { slopes } = this;
    const size = slopes.length;
    const directions = this.#directions;
    for (let edge = 0; edge < size; edge++) {
      let slope = 0;
      let magnitude = 0;
      for (let index = 0; index < size; index++) {
        const term = rows[offset + index] * directions[edge * size + index];
        slope += term;
        magnitude += Math.abs(term);
      }
      slopes[edge] = Math.abs(slope) > CANCELLATION_TOLERANCE * magnitude ? slope : 0;
    }
  }

  /**
   * Moves to a vertex on the row of `rows` at `offset`, which `point` misses by `deficit`. Returns the edge whose basis
   * row it replaces. Returns −1 if no slope is positive: the row and the basis rows, multiplied by −`slopes`, then sum
   * to 0, which proves them infeasible.
   */
  pivotOnRow(rows: Float64Array, offset: number, deficit: number): number {
    const { point, slopes } = this;
    const size = point.length;
    const costs = this.#costs;
    const directions = this.#directions;
    this.computeSlopes(rows, offset);
    let pivot = -1;
    for (let edge = 0; edge < size; edge++)
      if (slopes[edge] > 0 && (pivot < 0 || costs[edge] * slopes[pivot] < costs[pivot] * slopes[edge])) pivot = edge;
    if (pivot < 0) return -1;
    costs[pivot] /= slopes[pivot];
    for (let edge = 0; edge < size; edge++) if (edge !== pivot) costs[edge] -= slopes[edge] * costs[pivot];
    for (let index = 0; index < size; index++) {
      const component = (directions[pivot * size + index] /= slopes[pivot]);
      if (component === 0) continue;
      point[index] = addWithCancellation(point[index], deficit * component);
      for (let edge = 0; edge < size; edge++) {
        if (edge === pivot || slopes[edge] === 0) continue;
        const position = edge * size + index;
        directions[position] = addWithCancellation(directions[position], -slopes[edge] * component);
      }
    }
    return pivot;
  }
}
