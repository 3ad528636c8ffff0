/** Returns the objective's value at `point`, and writes its gradient at `point` to `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface MinimizationProblem {
  readonly objective: Objective;
  /** The initial point. No coordinate may be less than `lowerBound`. */
  readonly start: Float64Array;
  /** The lower bound on every coordinate. It may be −Infinity. */
  readonly lowerBound: number;
  readonly maxIterations: number;
  /** Minimization stops when the maximum norm of the projected gradient is at most this value. */
  readonly gradientTolerance: number;
  /** Called for the initial point and after each iteration. The `point` buffer is reused between calls. */
  readonly onIteration?: (point: Float64Array, value: number, iteration: number) => void;
}

export interface MinimizationResult {
  readonly point: Float64Array;
  readonly value: number;
  /** The maximum norm of the projected gradient at `point`. */
  readonly projectedGradientNorm: number;
  readonly iterations: number;
}

/** Returns the maximum norm of the projected gradient: maxᵢ |min(gradient[i], point[i] − lowerBound)|. */
export function computeProjectedGradientNorm(
  point: ArrayLike<number>,
  gradient: ArrayLike<number>,
  lowerBound: number,
): number {
  let norm = 0;
  for (let index = 0; index < point.length; index++)
    norm = Math.max(norm, Math.abs(Math.min(gradient[index], point[index] - lowerBound)));
  return norm;
}
