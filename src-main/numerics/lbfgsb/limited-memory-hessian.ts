import { createDoubleArrays } from '../packed-arrays.ts';
import { computeDotProduct } from '../vectors.ts';

/** The maximum number of stored correction pairs (m in the paper). */
export const MAX_CORRECTION_COUNT = 10;

/** A correction pair: a step s, and the change y in the gradient over that step. */
interface CorrectionPair {
  readonly step: number[];
  readonly gradientChange: number[];
  /** 1 / s·y */
  rho: number;
  /**
   * B·s for the matrix B before this correction. `sigma` is 1 / s·B·s. Both are valid only while `isUnrolled` is true.
   */
  readonly hessianTimesStep: number[];
  sigma: number;
  /** Stored between the two loops of `applyInverse`. */
  alpha: number;
}

/**
 * The limited-memory BFGS matrix B. It is θI, updated with each correction pair from oldest to newest:
 *
 * B ← B + y·yᵀ / s·y − (B·s)(B·s)ᵀ / s·B·s
 *
 * Byrd et al. (1995) store the same matrix in compact form, which needs two factorizations per iteration. With about 12
 * variables those cost as much as the objective. The recursions used here (Nocedal & Wright 2006, §7.2) need none.
 */
export class LimitedMemoryHessian {
  correctionCount = 0;
  #theta = 1;
  #isUnrolled = false;
  /** Oldest first. The entries from index `correctionCount` on are unused buffers. */
  readonly #corrections: CorrectionPair[];
  /** For each variable, the number of most recent consecutive steps in which its component was 0. */
  readonly #zeroStepCounts: Int32Array;

  constructor(dimension: number) {
    this.#corrections = Array.from({ length: MAX_CORRECTION_COUNT }, () => {
      const [step, gradientChange, hessianTimesStep] = createDoubleArrays(3, dimension);
      return { step, gradientChange, hessianTimesStep, rho: NaN, sigma: NaN, alpha: NaN };
    });
    this.#zeroStepCounts = new Int32Array(dimension);
  }

  clearCorrections(): void {
    this.correctionCount = 0;
    this.#theta = 1;
  }

  /** Stores a correction pair. `curvature` is step · gradientChange, and must be positive. */
  addCorrection(step: number[], gradientChange: number[], curvature: number): void {
    const corrections = this.#corrections;
    if (this.correctionCount < MAX_CORRECTION_COUNT) this.correctionCount++;
    else corrections.push(corrections.shift() as CorrectionPair);
    const newestCorrection = corrections[this.correctionCount - 1];
    for (let variableIndex = 0; variableIndex < step.length; variableIndex++) {
      newestCorrection.step[variableIndex] = step[variableIndex];
      newestCorrection.gradientChange[variableIndex] = gradientChange[variableIndex];
      this.#zeroStepCounts[variableIndex] = step[variableIndex] === 0 ? this.#zeroStepCounts[variableIndex] + 1 : 0;
    }
    newestCorrection.rho = 1 / curvature;
    this.#theta = computeDotProduct(gradientChange, gradientChange) / curvature;
    this.#isUnrolled = false;
  }

  /** Returns whether any stored step has a nonzero component at `variableIndex`. */
  hasNonzeroStep(variableIndex: number): boolean {
    return this.#zeroStepCounts[variableIndex] < this.correctionCount;
  }

  /**
   * Returns an inexpensive lower bound on vector · B · vector: the term added by the newest correction pair. Requires
   * `correctionCount` > 0.
   */
  computeCurvatureLowerBound(vector: number[]): number {
    const { gradientChange, rho } = this.#corrections[this.correctionCount - 1];
    const projection = computeDotProduct(gradientChange, vector);
    return rho * projection * projection;
  }

  /** product = B · vector */
  multiplyVector(vector: number[], product: number[]): void {
    for (let correctionIndex = 0; correctionIndex < this.correctionCount && !this.#isUnrolled; correctionIndex++) {
      const correction = this.#corrections[correctionIndex];
      this.#multiplyWithCorrections(correctionIndex, correction.step, correction.hessianTimesStep);
      correction.sigma = 1 / computeDotProduct(correction.step, correction.hessianTimesStep);
    }
    this.#isUnrolled = true;
    this.#multiplyWithCorrections(this.correctionCount, vector, product);
  }

  #multiplyWithCorrections(correctionCount: number, vector: number[], product: number[]): void {
    const dimension = vector.length;
    for (let variableIndex = 0; variableIndex < dimension; variableIndex++)
      product[variableIndex] = this.#theta * vector[variableIndex];
    for (let correctionIndex = 0; correctionIndex < correctionCount; correctionIndex++) {
      const { gradientChange, rho, hessianTimesStep, sigma } = this.#corrections[correctionIndex];
      let gradientChangeCoefficient = 0;
      let hessianStepCoefficient = 0;
      for (let variableIndex = 0; variableIndex < dimension; variableIndex++) {
        gradientChangeCoefficient += gradientChange[variableIndex] * vector[variableIndex];
        hessianStepCoefficient += hessianTimesStep[variableIndex] * vector[variableIndex];
      }
      gradientChangeCoefficient *= rho;
      hessianStepCoefficient *= sigma;
      for (let variableIndex = 0; variableIndex < dimension; variableIndex++)
        product[variableIndex] +=
          gradientChangeCoefficient * gradientChange[variableIndex] -
          hessianStepCoefficient * hessianTimesStep[variableIndex];
    }
  }

  /**
   * vector ← B⁻¹ · vector, by the two-loop recursion, for the rows and columns of B where `blockMask` is 1. Where it is
   * 0, `hasNonzeroStep` must be false, so that the selected block of B is itself a BFGS matrix.
   */
  applyInverse(vector: number[], blockMask: number[]): void {
    const corrections = this.#corrections;
    const lastIndex = this.correctionCount - 1;
    // Each update of `vector` also computes the dot product for the next correction. The last one's is not used.
    let product = computeDotProduct(corrections[Math.max(0, lastIndex)].step, vector);
    for (let correctionIndex = lastIndex; correctionIndex >= 0; correctionIndex--) {
      const correction = corrections[correctionIndex];
      const nextStep = corrections[Math.max(0, correctionIndex - 1)].step;
      correction.alpha = correction.rho * product;
      product = addScaledAndDot(vector, -correction.alpha, correction.gradientChange, nextStep);
    }
    const scale = 1 / this.#theta;
    for (let variableIndex = 0; variableIndex < vector.length; variableIndex++)
      vector[variableIndex] *= scale * blockMask[variableIndex];
    product = computeDotProduct(corrections[0].gradientChange, vector);
    for (let correctionIndex = 0; correctionIndex <= lastIndex; correctionIndex++) {
      const { step, rho, alpha } = corrections[correctionIndex];
      const nextGradientChange = corrections[Math.min(lastIndex, correctionIndex + 1)].gradientChange;
      product = addScaledAndDot(vector, alpha - rho * product, step, nextGradientChange);
    }
  }
}

/** total += scale · addend. Returns total · other, in the same pass. */
function addScaledAndDot(total: number[], scale: number, addend: number[], other: number[]): number {
  let product = 0;
  for (let index = 0; index < total.length; index++) product += other[index] * (total[index] += scale * addend[index]);
  return product;
}
