import { createDoubleArray, createDoubleArrays } from '../packed-arrays.ts';
import { addScaledVector, computeDotProduct } from '../vectors.ts';
import { MAX_CORRECTION_COUNT, type LimitedMemoryHessian } from './limited-memory-hessian.ts';

/**
 * B⁻¹ is a multiple of I plus a matrix of rank 2 · MAX_CORRECTION_COUNT, so the conjugate gradient method terminates
 * within this many iterations.
 */
const MAX_ITERATIONS = 2 * MAX_CORRECTION_COUNT + 1;

/**
 * Subspace minimization: solves B · step = negativeGradient on the free variables, with the active variables fixed. An
 * active variable that is 0 in every stored step is removed from B. Each remaining one (seldom more than two) is
 * constrained by a Lagrange multiplier: step = B⁻¹ · (negativeGradient + multipliers). The conjugate gradient method
 * finds the multipliers exactly, in one iteration per multiplier.
 */
export class SubspaceMinimizer {
  readonly #hessian: LimitedMemoryHessian;
  readonly #blockMask: number[];
  readonly #residual: number[];
  /**
   * For each iteration, B⁻¹ · its conjugate direction. `curvatures` holds the dot product of that with its residual.
   */
  readonly #conjugateSteps: number[][];
  readonly #curvatures = createDoubleArray(MAX_ITERATIONS);

  constructor(hessian: LimitedMemoryHessian, dimension: number) {
    this.#hessian = hessian;
    [this.#blockMask, this.#residual, ...this.#conjugateSteps] = createDoubleArrays(2 + MAX_ITERATIONS, dimension);
  }

  computeNewtonStep(isFree: Uint8Array, negativeGradient: number[], step: number[]): void {
    const blockMask = this.#blockMask;
    let constrainedCount = 0;
    for (let variableIndex = 0; variableIndex < step.length; variableIndex++) {
      blockMask[variableIndex] = isFree[variableIndex] || this.#hessian.hasNonzeroStep(variableIndex) ? 1 : 0;
      constrainedCount += blockMask[variableIndex] - isFree[variableIndex];
      step[variableIndex] = isFree[variableIndex] * negativeGradient[variableIndex];
    }
    this.#hessian.applyInverse(step, blockMask);
    for (let iteration = 0; iteration < Math.min(constrainedCount, MAX_ITERATIONS); iteration++)
      if (!this.#runConjugateGradientIteration(iteration, isFree, step)) break;
    for (let variableIndex = 0; variableIndex < step.length; variableIndex++)
      step[variableIndex] *= isFree[variableIndex];
  }

  /**
   * Reduces the active variables' components of `step` along a direction conjugate to those of earlier iterations.
   * Returns false if those components are already 0.
   */
  #runConjugateGradientIteration(iteration: number, isFree: Uint8Array, step: number[]): boolean {
    const residual = this.#residual;
    const conjugateSteps = this.#conjugateSteps;
    const conjugateStep = conjugateSteps[iteration];
    for (let variableIndex = 0; variableIndex < step.length; variableIndex++)
      conjugateStep[variableIndex] = residual[variableIndex] = isFree[variableIndex] ? 0 : step[variableIndex];
    this.#hessian.applyInverse(conjugateStep, this.#blockMask);
    for (let earlierIteration = 0; earlierIteration < iteration; earlierIteration++)
      addScaledVector(
        conjugateStep,
        -computeDotProduct(residual, conjugateSteps[earlierIteration]) / this.#curvatures[earlierIteration],
        conjugateSteps[earlierIteration],
      );
    const curvature = (this.#curvatures[iteration] = computeDotProduct(residual, conjugateStep));
    if (curvature > 0) addScaledVector(step, -computeDotProduct(residual, residual) / curvature, conjugateStep);
    return curvature > 0;
  }
}
