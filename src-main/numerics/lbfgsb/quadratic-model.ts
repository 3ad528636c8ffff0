import { createDoubleArrays } from '../packed-arrays.ts';
import { computeDotProduct } from '../vectors.ts';
import { LimitedMemoryHessian } from './limited-memory-hessian.ts';
import { SubspaceMinimizer } from './subspace.ts';

/**
 * Minimizes the quadratic model of the objective, g·p + p·B·p / 2 for a step p, subject to the lower bound (Byrd et al.
 * 1995).
 */
export class QuadraticModel {
  readonly hessian: LimitedMemoryHessian;
  /** The approximate minimizer of the model, set by `minimizeModel`. */
  readonly minimizer: number[];
  readonly #subspaceMinimizer: SubspaceMinimizer;
  readonly #isFree: Uint8Array;
  /** The negative gradient of the model at `minimizer`. */
  readonly #negativeGradient: number[];
  readonly #direction: number[];
  readonly #hessianTimesDirection: number[];

  constructor(dimension: number) {
    this.hessian = new LimitedMemoryHessian(dimension);
    this.#subspaceMinimizer = new SubspaceMinimizer(this.hessian, dimension);
    this.#isFree = new Uint8Array(dimension);
    [this.minimizer, this.#negativeGradient, this.#direction, this.#hessianTimesDirection] = createDoubleArrays(
      4,
      dimension,
    );
  }

  /**
   * Sets `minimizer`. The Newton step reaches the same point from any point of its subspace, so the generalized Cauchy
   * point is skipped if it is known to precede the first breakpoint, unless the Newton step then has to be truncated.
   */
  minimizeModel(point: number[], gradient: number[], lowerBound: number): void {
    const hasCorrections = this.hessian.correctionCount > 0;
    this.#initializeSteepestDescent(point, gradient, lowerBound);
    if (hasCorrections && this.#isMinimumBeforeFirstBreakpoint(lowerBound)) {
      if (this.#minimizeInSubspace(point, gradient, lowerBound)) return;
      this.#initializeSteepestDescent(point, gradient, lowerBound);
    }
    this.#findGeneralizedCauchyPoint(lowerBound);
    if (hasCorrections) this.#minimizeInSubspace(point, gradient, lowerBound);
  }

  #initializeSteepestDescent(point: number[], gradient: number[], lowerBound: number): void {
    for (let variableIndex = 0; variableIndex < point.length; variableIndex++) {
      const isFree = point[variableIndex] > lowerBound || gradient[variableIndex] < 0;
      this.#isFree[variableIndex] = isFree ? 1 : 0;
      this.minimizer[variableIndex] = point[variableIndex];
      this.#negativeGradient[variableIndex] = -gradient[variableIndex];
      this.#direction[variableIndex] = isFree ? -gradient[variableIndex] : 0;
    }
  }

  /**
   * Returns whether the model's minimum along the steepest descent direction is known to precede the first breakpoint.
   */
  #isMinimumBeforeFirstBreakpoint(lowerBound: number): boolean {
    const direction = this.#direction;
    return (
      computeDotProduct(direction, direction) / this.hessian.computeCurvatureLowerBound(direction) <
      computeMaxFeasibleStep(this.minimizer, direction, lowerBound)
    );
  }

  /**
   * §4: finds the first local minimizer of the model along the projected steepest descent path, one breakpoint at a
   * time.
   */
  #findGeneralizedCauchyPoint(lowerBound: number): void {
    const { minimizer } = this;
    const negativeGradient = this.#negativeGradient;
    const direction = this.#direction;
    const hessianTimesDirection = this.#hessianTimesDirection;
    for (let minCurvature = 0; ;) {
      const descentRate = computeDotProduct(negativeGradient, direction);
      if (!(descentRate > 0)) return;
      this.hessian.multiplyVector(direction, hessianTimesDirection);
      const curvature = Math.max(minCurvature, computeDotProduct(direction, hessianTimesDirection));
      if (!(curvature > 0)) return;
      minCurvature ||= Number.EPSILON * curvature;
      const blockingIndex = findBlockingIndex(minimizer, direction, lowerBound);
      const breakpoint = computeMaxFeasibleStep(minimizer, direction, lowerBound, blockingIndex);
      const stepLength = Math.min(descentRate / curvature, breakpoint);
      for (let variableIndex = 0; variableIndex < minimizer.length; variableIndex++) {
        minimizer[variableIndex] = Math.max(
          lowerBound,
          minimizer[variableIndex] + stepLength * direction[variableIndex],
        );
        negativeGradient[variableIndex] -= stepLength * hessianTimesDirection[variableIndex];
      }
      if (stepLength < breakpoint) return;
      minimizer[blockingIndex] = lowerBound;
      this.#isFree[blockingIndex] = direction[blockingIndex] = 0;
    }
  }

  /**
   * §5.1: subspace minimization by a Newton step on the free variables. As in version 3 of the algorithm (Morales &
   * Nocedal), the step is projected onto the feasible region. If the projection is not a descent direction, the step is
   * truncated instead, and the method returns false.
   */
  #minimizeInSubspace(point: number[], gradient: number[], lowerBound: number): boolean {
    const { minimizer } = this;
    const direction = this.#direction;
    this.#subspaceMinimizer.computeNewtonStep(this.#isFree, this.#negativeGradient, direction);

    let directionalDerivative = 0;
    for (let variableIndex = 0; variableIndex < minimizer.length; variableIndex++)
      directionalDerivative +=
        (Math.max(lowerBound, minimizer[variableIndex] + direction[variableIndex]) - point[variableIndex]) *
        gradient[variableIndex];
    const blockingIndex = directionalDerivative > 0 ? findBlockingIndex(minimizer, direction, lowerBound) : -1;
    const stepLength = Math.min(1, computeMaxFeasibleStep(minimizer, direction, lowerBound, blockingIndex));
    for (let variableIndex = 0; variableIndex < minimizer.length; variableIndex++)
      minimizer[variableIndex] = Math.max(lowerBound, minimizer[variableIndex] + stepLength * direction[variableIndex]);
    if (stepLength < 1) minimizer[blockingIndex] = lowerBound;
    return directionalDerivative <= 0;
  }
}

/** Returns the index of the first variable to reach `lowerBound` from `point` along `direction`, or −1 if none does. */
function findBlockingIndex(point: number[], direction: number[], lowerBound: number): number {
  let blockingIndex = -1;
  let minBreakpoint = Infinity;
  for (let variableIndex = 0; variableIndex < point.length; variableIndex++) {
    if (direction[variableIndex] < 0 && minBreakpoint * direction[variableIndex] < lowerBound - point[variableIndex]) {
      blockingIndex = variableIndex;
      minBreakpoint = (lowerBound - point[variableIndex]) / direction[variableIndex];
    }
  }
  return blockingIndex;
}

/** Returns the largest t for which `point` + t · `direction` satisfies `lowerBound`. */
export const computeMaxFeasibleStep = (
  point: number[],
  direction: number[],
  lowerBound: number,
  blockingIndex: number = findBlockingIndex(point, direction, lowerBound),
): number => (blockingIndex < 0 ? Infinity : (lowerBound - point[blockingIndex]) / direction[blockingIndex]);
