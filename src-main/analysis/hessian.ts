import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import type { Objective } from '../numerics/objective.ts';
import { addScaledVector } from '../numerics/vectors.ts';

/** An eigenvector of the Hessian, as a direction in the full weight space, and its eigenvalue. */
export interface HessianEigenpair {
  readonly curvature: number;
  readonly direction: Float64Array;
}

/** The gradient is exact, so its central differences over this step are accurate to about 1e-10. */
export const FINITE_DIFFERENCE_STEP = 1e-5;

/** The subspace of curvatures below the first value is measured with the second, a step with less rounding error. */
const [LOW_CURVATURE, LOW_CURVATURE_STEP] = [1e-6, 1e-3];

/** Returns the product of the Hessian with `direction`. */
type HessianProduct = (direction: Float64Array) => Float64Array;

function createCentralDifference(objective: Objective, point: Float64Array, step: number): HessianProduct {
  const computeGradient = (direction: Float64Array, distance: number): Float64Array => {
    const [movedPoint, gradient] = [point.slice(), point.slice()];
    addScaledVector(movedPoint, distance, direction);
    objective(movedPoint, gradient);
    return gradient;
  };
  return (direction) => {
    const backwardGradient = computeGradient(direction, -step);
    return computeGradient(direction, step).map((slope, index) => (slope - backwardGradient[index]) / (2 * step));
  };
}

/** Richardson extrapolation from two central differences, which cancels their error of order `step`². */
function createExtrapolatedDifference(objective: Objective, point: Float64Array, step: number): HessianProduct {
  return (direction) => {
    const [coarse, fine] = [step, step / 2].map((size) => createCentralDifference(objective, point, size)(direction));
    return fine.map((value, index) => (4 * value - coarse[index]) / 3);
  };
}

/** Computes the eigenpairs of the Hessian restricted to the span of the orthonormal `basis`. */
function computeSubspaceEigenpairs(
  multiplyHessian: HessianProduct,
  basis: readonly Float64Array[],
): HessianEigenpair[] {
  if (basis.length === 0) return [];
  // Visiting only the nonzero components makes a change to or from a basis of axes quadratic instead of cubic.
  const supports = basis.map((vector) => [...vector.keys()].filter((index) => vector[index] !== 0));
  const projectVector = (vector: Float64Array): number[] =>
    supports.map((indices, basisIndex) =>
      indices.reduce((total, index) => total + vector[index] * basis[basisIndex][index], 0),
    );
  const differences = new Matrix(basis.map(multiplyHessian).map(projectVector));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    differences.add(differences.transpose()).div(2),
    { assumeSymmetric: true },
  );
  return realEigenvalues.map((curvature, columnIndex) => {
    const direction = new Float64Array(basis[0].length);
    supports.forEach((indices, basisIndex) => {
      const coefficient = eigenvectorMatrix.get(basisIndex, columnIndex);
      for (const index of indices) direction[index] += coefficient * basis[basisIndex][index];
    });
    return { curvature, direction };
  });
}

/**
 * Computes the eigenpairs of the Hessian restricted to the weights in `freeIndices`, by ascending eigenvalue. If
 * `resolution` is below 1, the curvature from rare data can be less than the error from frequent data, so the subspace of
 * low curvature is measured again on its own.
 */
export function computeHessianEigenpairs(
  objective: Objective,
  point: Float64Array,
  freeIndices: readonly number[],
  resolution: number,
): HessianEigenpair[] {
  const axes = freeIndices.map((weightIndex) => new Float64Array(point.length).with(weightIndex, 1));
  const eigenpairs = computeSubspaceEigenpairs(createCentralDifference(objective, point, FINITE_DIFFERENCE_STEP), axes);
  if (resolution === 1) return eigenpairs;
  const { low = [], high = [] } = Object.groupBy(eigenpairs, ({ curvature }) =>
    Math.abs(curvature) < LOW_CURVATURE ? 'low' : 'high',
  );
  const remeasuredPairs = computeSubspaceEigenpairs(
    createExtrapolatedDifference(objective, point, LOW_CURVATURE_STEP),
    low.map(({ direction }) => direction),
  );
  return [...high, ...remeasuredPairs].sort((a, b) => a.curvature - b.curvature);
}
