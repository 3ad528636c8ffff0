/** Minimizes Σ x subject to x ≥ 0 and a changing list of inequalities, by the dual simplex method. */
import { CANCELLATION_TOLERANCE, SimplexBasis } from '../../numerics/simplex-basis.ts';
import { computeDotProduct } from '../../numerics/vectors.ts';
import { UndecidedError } from './grammar-solver.ts';

/** coefficients · x ≥ bound. */
export interface Inequality {
  readonly coefficients: Float64Array;
  readonly bound: number;
  readonly norm: number;
}

export function createInequality(coefficients: readonly number[], bound: number): Inequality {
  const vector = new Float64Array(coefficients);
  return { coefficients: vector, bound, norm: Math.sqrt(computeDotProduct(vector, vector)) };
}

/** Creates the inequality `sign` · x[`index`] ≥ `bound`. */
export const createVariableBound = (size: number, index: number, sign: 1 | -1, bound: number): Inequality =>
  createInequality(Array<number>(size).fill(0).with(index, sign), bound);

/**
 * Inequalities that are infeasible together in floating-point arithmetic, with two candidates for a Farkas certificate:
 * multipliers with Σ multiplier · coefficients ≤ 0. The exact sum is 0 in most columns, which a rounding error would spoil.
 */
export interface Infeasibility {
  readonly rows: readonly Inequality[];
  /** Scaled by the basis determinant and rounded. For integer rows that is exact (Cramer's rule), if they are small. */
  readonly integerMultipliers: readonly number[];
  /** Perturbed towards a negative sum in every column, which succeeds unless the basis is degenerate. */
  readonly perturbedMultipliers: readonly number[];
}

/** Each cost is raised by a different amount up to this value, which makes the optimum unique and prevents cycling. */
export const COST_PERTURBATION = 1e-6;

const MAX_PIVOTS_PER_VARIABLE = 200;
const MAX_SAVED_STATE_COUNT = 32;

/** A perturbed certificate sums to minus this proportion of the terms in each column. */
const CERTIFICATE_PERTURBATION = 1e-10;

interface BasisState {
  readonly basis: SimplexBasis;
  /** The basis row of each edge. */
  rows: Inequality[];
  /** The absolute determinant of `rows`. */
  determinant: number;
}

export class LinearProgram {
  /** The number of multiplications so far, as a reproducible measure of time. */
  operationCount = 0;
  readonly #costs: readonly number[];
  /** The inequalities x ≥ 0. */
  readonly #signRows: readonly Inequality[];
  readonly #signRowSet: ReadonlySet<Inequality>;
  /** A stack of earlier optima above the origin, for backtracking. Elements from `#stateCount` on are spare. */
  readonly #states: BasisState[];
  #stateCount = 1;

  constructor(size: number) {
    this.#costs = Array.from({ length: size }, (_, index) => 1 + COST_PERTURBATION * Math.sin(index + 1) ** 2);
    this.#signRows = this.#costs.map((_, index) => createVariableBound(size, index, 1, 0));
    this.#signRowSet = new Set(this.#signRows);
    this.#states = [this.#createState()];
  }

  /** Discards the earlier optima, and with them their rounding errors. */
  resetBasis(): void {
    this.#stateCount = 1;
  }

  /**
   * Returns the optimum under `rows`, or the evidence that they are infeasible. It starts from the latest optimum whose
   * basis rows are all among `rows`.
   */
  minimize(rows: readonly Inequality[]): { readonly point: number[] } | Infeasibility {
    const state = this.#copyLatestState(rows);
    const { basis } = state;
    const size = basis.point.length;
    for (let pivotCount = 0; pivotCount < MAX_PIVOTS_PER_VARIABLE * size; pivotCount++) {
      this.operationCount += size * (2 * size + rows.length);
      const negativeIndex = findMostNegativeIndex(basis.point);
      const row = negativeIndex < 0 ? findMostViolatedRow(rows, state) : this.#signRows[negativeIndex];
      if (!row) {
        if (pivotCount > 0) this.#pushState();
        return { point: [...basis.point] };
      }
      const edge = basis.pivotOnRow(row.coefficients, 0, computeDeficit(row, basis.point));
      if (edge < 0) return this.#buildInfeasibility(row, state);
      state.rows[edge] = row;
      state.determinant *= basis.slopes[edge];
    }
    throw new UndecidedError('a linear program did not converge');
  }

  #createState(): BasisState {
    return { basis: new SimplexBasis(this.#costs, 0), rows: [...this.#signRows], determinant: 1 };
  }

  /** Pops the states with a basis row that `rows` lacks, and copies the top state to the first spare element. */
  #copyLatestState(rows: readonly Inequality[]): BasisState {
    const isAvailable = (row: Inequality): boolean => this.#signRowSet.has(row) || rows.includes(row);
    while (!this.#states[this.#stateCount - 1].rows.every(isAvailable)) this.#stateCount--;
    const source = this.#states[this.#stateCount - 1];
    const state = (this.#states[this.#stateCount] ??= this.#createState());
    state.basis.copyFrom(source.basis);
    state.rows = [...source.rows];
    state.determinant = source.determinant;
    return state;
  }

  /** Pushes the first spare element. If the stack is full, that replaces the top. */
  #pushState(): void {
    if (this.#stateCount < MAX_SAVED_STATE_COUNT) this.#stateCount++;
    else this.#states.push(...this.#states.splice(this.#stateCount - 1, 1));
  }

  #buildInfeasibility(violatedRow: Inequality, { basis, rows: basisRows, determinant }: BasisState): Infeasibility {
    const rows = [violatedRow, ...basisRows];
    const multipliers = [1, ...basis.slopes.map((slope) => -slope)];
    const indices = [...rows.keys()].filter((index) => multipliers[index] > 0 && !this.#signRowSet.has(rows[index]));
    const magnitudes = violatedRow.coefficients.map((_, column) =>
      indices.reduce((sum, index) => sum + multipliers[index] * Math.abs(rows[index].coefficients[column]), 0),
    );
    basis.computeSlopes(magnitudes, 0);
    const perturbations = [0, ...basis.slopes];
    return {
      rows: indices.map((index) => rows[index]),
      integerMultipliers: indices.map((index) => Math.round(multipliers[index] * determinant)),
      perturbedMultipliers: indices.map(
        (index) => multipliers[index] - CERTIFICATE_PERTURBATION * perturbations[index],
      ),
    };
  }
}

function findMostViolatedRow(rows: readonly Inequality[], state: BasisState): Inequality | undefined {
  let mostViolatedRow: Inequality | undefined;
  let maxDistance = 0;
  for (const row of rows) {
    const deficit = computeDeficit(row, state.basis.point);
    if (deficit <= maxDistance * row.norm || state.rows.includes(row)) continue;
    maxDistance = deficit / row.norm;
    mostViolatedRow = row;
  }
  return mostViolatedRow;
}

/** Returns −1 if no element of `values` is negative. */
function findMostNegativeIndex(values: Float64Array): number {
  let minIndex = 0;
  for (let index = 1; index < values.length; index++) if (values[index] < values[minIndex]) minIndex = index;
  return values[minIndex] < 0 ? minIndex : -1;
}

/** Returns bound − coefficients · point, or 0 if that is within rounding error. */
function computeDeficit({ coefficients, bound }: Inequality, point: Float64Array): number {
  let deficit = bound;
  let magnitude = 0;
  for (let index = 0; index < point.length; index++) {
    const term = coefficients[index] * point[index];
    deficit -= term;
    magnitude += Math.abs(term);
  }
  return Math.abs(deficit) > CANCELLATION_TOLERANCE * magnitude ? deficit : 0;
}
