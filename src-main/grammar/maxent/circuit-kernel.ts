import { createDoubleArray, fillWithZeros, toDoubleArray } from '../../numerics/packed-arrays.ts';
import type { Lattice } from '../lattice/lattice.ts';
import { compileCircuit, type ArithmeticCircuit } from './circuit.ts';
import { LAST_TERM_BIT } from './gate-table.ts';
import { listEventRoots, type ChoiceEvent, type LikelihoodKernel } from './kernel.ts';

/** While values and derivatives are below this magnitude, underflow to zero does not affect any result. */
const MAX_SAFE_MAGNITUDE = 1e270;

/**
 * A term whose log ratio to its sum is below this value does not change the sum. At large weights this holds for most
 * terms.
 */
const MIN_LOG_RATIO = -50;

/**
 * Evaluates any lattice by a forward and a backward pass over its circuit. Evaluation is in the linear domain, and is
 * repeated in the log domain if it overflows or underflows.
 */
export class CircuitKernel implements LikelihoodKernel {
  readonly #circuit: ArithmeticCircuit;
  readonly #counts: number[];
  readonly #values: number[];
  readonly #adjoints: number[];
  #isLogDomain = false;

  constructor(lattice: Lattice, events: readonly ChoiceEvent[]) {
    this.#circuit = compileCircuit(lattice, listEventRoots(events));
    this.#counts = toDoubleArray(events.map(({ count }) => count));
    this.#values = createDoubleArray(this.#circuit.size);
    this.#adjoints = createDoubleArray(this.#circuit.size);
  }

  computeLogLikelihood(weights: Float64Array, gradient: Float64Array): number {
    let logLikelihood = this.#evaluateInLinearDomain(weights);
    this.#isLogDomain = Number.isNaN(logLikelihood);
    if (this.#isLogDomain) logLikelihood = this.#evaluateInLogDomain(weights);

    const { leaves } = this.#circuit;
    if (!this.#isLogDomain)
      for (let index = 0; index < leaves.rowCount; index++) this.#adjoints[index] *= this.#values[index];
    leaves.computeGradient(this.#adjoints, gradient);
    return logLikelihood;
  }

  getLogProbability(eventIndex: number): number {
    const numerator = this.#values[this.#circuit.outputs[2 * eventIndex]];
    const denominator = this.#values[this.#circuit.outputs[2 * eventIndex + 1]];
    return this.#isLogDomain ? numerator - denominator : Math.log(numerator / denominator);
  }

  /** Sets `adjoints` to the derivative with respect to each value. Returns NaN on overflow or underflow. */
  #evaluateInLinearDomain(weights: Float64Array): number {
    const { leaves, size } = this.#circuit;
    const leafCount = leaves.rowCount;
    const values = this.#values;
    const adjoints = this.#adjoints;

    leaves.computeHarmonies(weights, values);
    let hasPositiveHarmony = false;
    for (let leafIndex = 0; leafIndex < leafCount; leafIndex++) {
      hasPositiveHarmony ||= values[leafIndex] > 0;
      values[leafIndex] = Math.exp(values[leafIndex]);
    }
    sumProducts(this.#circuit, values);
    const logLikelihood = this.#scoreEvents();
    if (Number.isNaN(logLikelihood)) return NaN;
    backpropagateAdjoints(this.#circuit, values, adjoints);

    // If no harmony is positive, the gate values are bounded by the events' values and the candidate count.
    let magnitude = 0;
    for (let index = (hasPositiveHarmony ? size : leafCount) - 1; index >= 0; index--)
      magnitude += values[index] + Math.abs(adjoints[index]);
    return magnitude < MAX_SAFE_MAGNITUDE ? logLikelihood : NaN;
  }

  /** The probabilities of consecutive events with equal counts are multiplied, so that they need only one logarithm. */
  #scoreEvents(): number {
    const { outputs } = this.#circuit;
    const values = this.#values;
    const adjoints = fillWithZeros(this.#adjoints);
    const counts = this.#counts;
    let logLikelihood = 0;
    let product = 1;
    for (let eventIndex = 0; eventIndex < counts.length; eventIndex++) {
      const numeratorIndex = outputs[2 * eventIndex];
      const denominatorIndex = outputs[2 * eventIndex + 1];
      const count = counts[eventIndex];
      const probability = values[numeratorIndex] / values[denominatorIndex];
      if (!(probability > 1 / MAX_SAFE_MAGNITUDE && values[numeratorIndex] > 1 / MAX_SAFE_MAGNITUDE)) return NaN;
      adjoints[numeratorIndex] += count / values[numeratorIndex];
      adjoints[denominatorIndex] -= count / values[denominatorIndex];
      product *= probability;
      if (eventIndex + 1 === counts.length || counts[eventIndex + 1] !== count || product < 1e-20 || product > 1e20) {
        logLikelihood += count * Math.log(product);
        product = 1;
      }
    }
    return logLikelihood;
  }

  /** Sets `values` to logarithms, and `adjoints` to the derivative with respect to each logarithm. */
  #evaluateInLogDomain(weights: Float64Array): number {
    const { leaves, leftFactors, rightFactors, size, outputs } = this.#circuit;
    const values = this.#values;
    const adjoints = fillWithZeros(this.#adjoints);

    leaves.computeHarmonies(weights, values);
    for (let termIndex = 0, gate = leaves.rowCount, logSum = -Infinity; termIndex < leftFactors.length; termIndex++) {
      logSum = computeLogSumExp(logSum, values[leftFactors[termIndex]] + values[rightFactors[termIndex] >> 1]);
      if (rightFactors[termIndex] & LAST_TERM_BIT) {
        values[gate++] = logSum;
        logSum = -Infinity;
      }
    }

    let logLikelihood = 0;
    for (let eventIndex = 0; eventIndex < this.#counts.length; eventIndex++) {
      const count = this.#counts[eventIndex];
      adjoints[outputs[2 * eventIndex]] += count;
      adjoints[outputs[2 * eventIndex + 1]] -= count;
      logLikelihood += count * this.getLogProbability(eventIndex);
    }

    for (let termIndex = leftFactors.length - 1, gate = size; termIndex >= 0; termIndex--) {
      const left = leftFactors[termIndex];
      const right = rightFactors[termIndex] >> 1;
      gate -= rightFactors[termIndex] & LAST_TERM_BIT;
      const logRatio = values[left] + values[right] - values[gate];
      if (logRatio < MIN_LOG_RATIO) continue;
      const termAdjoint = adjoints[gate] * (logRatio === 0 ? 1 : Math.exp(logRatio));
      adjoints[left] += termAdjoint;
      adjoints[right] += termAdjoint;
    }
    return logLikelihood;
  }
}

/** A single loop over the terms is twice as fast as nested loops over gates and their terms. */
function sumProducts({ leaves, leftFactors, rightFactors }: ArithmeticCircuit, values: number[]): void {
  for (let termIndex = 0, gate = leaves.rowCount, sum = 0; termIndex < leftFactors.length; termIndex++) {
    const rightFactor = rightFactors[termIndex];
    sum += values[leftFactors[termIndex]] * values[rightFactor >> 1];
    if (rightFactor & LAST_TERM_BIT) {
      values[gate++] = sum;
      sum = 0;
    }
  }
}

/** Reverse-mode differentiation: applies the product rule to the terms from last to first. */
function backpropagateAdjoints(
  { leftFactors, rightFactors, size }: ArithmeticCircuit,
  values: readonly number[],
  adjoints: number[],
): void {
  for (let termIndex = leftFactors.length - 1, gate = size, gateAdjoint = 0; termIndex >= 0; termIndex--) {
    const rightFactor = rightFactors[termIndex];
    const left = leftFactors[termIndex];
    const right = rightFactor >> 1;
    if (rightFactor & LAST_TERM_BIT) gateAdjoint = adjoints[--gate];
    adjoints[left] += gateAdjoint * values[right];
    adjoints[right] += gateAdjoint * values[left];
  }
}

/** log(exp(a) + exp(b)) */
function computeLogSumExp(a: number, b: number): number {
  const logRatio = -Math.abs(a - b);
  return (a > b ? a : b) + (logRatio < MIN_LOG_RATIO ? 0 : Math.log1p(Math.exp(logRatio)));
}
