import { computeNegativeExp, MIN_EXPONENT } from '../../numerics/exponential.ts';
import { createDoubleArray, toDoubleArray, toIndexArray } from '../../numerics/packed-arrays.ts';
import { countLabels, END_NODE, type Lattice } from '../lattice/lattice.ts';
import { listEventRoots, type ChoiceEvent, type LikelihoodKernel } from './kernel.ts';
import type { ViolationMatrix } from './violation-matrix.ts';

/** Below this proportion of candidates that are not negligible, the gradient is faster if it skips the others. */
const MAX_SPARSE_PROPORTION = 0.2;

/**
 * Evaluates a lattice in which each candidate is one edge, by two matrix products and a softmax for each root:
 * Z(root) = exp(maxHarmony) · Σ exp(harmony − maxHarmony), which cannot overflow. The matrix has a row for each edge of the
 * base lattice, so that a softmax reads consecutive values. Each later edge is a copy of one of those.
 */
export class ListKernel implements LikelihoodKernel {
  readonly #firstEdge: number[];
  /** For each edge that follows those of the base lattice, a row of the matrix that has its violations. */
  readonly #sourceRows: number[];
  readonly #matrix: ViolationMatrix;
  readonly #eventRoots: number[];
  readonly #eventCounts: number[];
  /** The distinct roots other than END_NODE. */
  readonly #roots: number[];
  /** For each node, the coefficient of its log Z in the log likelihood. */
  readonly #coefficients: number[];
  /** For each node, its maximum harmony, and its Z divided by the exponential of that. */
  readonly #maxHarmonies: number[];
  readonly #totalMasses: number[];
  /** For each edge, its harmony, and the derivative of the log likelihood by that. */
  readonly #harmonies: number[];
  readonly #adjoints: number[];

  constructor(lattice: Lattice, matrix: ViolationMatrix, events: readonly ChoiceEvent[]) {
    const { nodeCount, firstEdge, label } = lattice;
    this.#firstEdge = toIndexArray(firstEdge);
    const rowByLabel = new Int32Array(countLabels(lattice));
    for (let row = 0; row < matrix.rowCount; row++) rowByLabel[label[row]] = row;
    this.#sourceRows = toIndexArray(label.subarray(matrix.rowCount).map((edgeLabel) => rowByLabel[edgeLabel]));
    this.#matrix = matrix;
    this.#eventRoots = toIndexArray(listEventRoots(events));
    this.#eventCounts = toDoubleArray(events.map(({ count }) => count));
    this.#roots = toIndexArray([...new Set(this.#eventRoots)].filter((root) => root !== END_NODE));
    this.#coefficients = createDoubleArray(nodeCount);
    for (const { chosenRoot, candidateRoot, count } of events) {
      this.#coefficients[chosenRoot] += count;
      this.#coefficients[candidateRoot] -= count;
    }
    this.#maxHarmonies = createDoubleArray(nodeCount);
    this.#totalMasses = createDoubleArray(nodeCount).fill(1);
    this.#harmonies = createDoubleArray(label.length);
    this.#adjoints = createDoubleArray(label.length);
  }

  computeLogLikelihood(weights: Float64Array, gradient: Float64Array): number {
    const { rowCount } = this.#matrix;
    const sourceRows = this.#sourceRows;
    const harmonies = this.#harmonies;
    const adjoints = this.#adjoints;
    this.#matrix.computeHarmonies(weights, harmonies);
    for (let index = 0; index < sourceRows.length; index++) {
      harmonies[rowCount + index] = harmonies[sourceRows[index]];
      // The softmaxes overwrite only the adjoints under `roots`.
      adjoints[sourceRows[index]] = 0;
    }
    const activeCount = this.#computeSoftmaxes();
    for (let index = 0; index < sourceRows.length; index++) adjoints[sourceRows[index]] += adjoints[rowCount + index];
    this.#matrix.computeGradient(adjoints, gradient, activeCount < MAX_SPARSE_PROPORTION * rowCount);
    const eventCounts = this.#eventCounts;
    let logLikelihood = 0;
    for (let eventIndex = 0; eventIndex < eventCounts.length; eventIndex++)
      logLikelihood += eventCounts[eventIndex] * this.getLogProbability(eventIndex);
    return logLikelihood;
  }

  getLogProbability(eventIndex: number): number {
    const chosenRoot = this.#eventRoots[2 * eventIndex];
    const candidateRoot = this.#eventRoots[2 * eventIndex + 1];
    const harmonyDifference = this.#maxHarmonies[chosenRoot] - this.#maxHarmonies[candidateRoot];
    return harmonyDifference + Math.log(this.#totalMasses[chosenRoot] / this.#totalMasses[candidateRoot]);
  }

  /**
   * Computes Z for each root, and sets the adjoint of each of its edges to its coefficient times the edge's probability.
   * Returns the number of edges whose probability is not negligible.
   */
  #computeSoftmaxes(): number {
    const firstEdge = this.#firstEdge;
    const roots = this.#roots;
    const harmonies = this.#harmonies;
    const adjoints = this.#adjoints;
    let activeCount = 0;
    for (let rootIndex = 0; rootIndex < roots.length; rootIndex++) {
      const root = roots[rootIndex];
      const start = firstEdge[root];
      const end = firstEdge[root + 1];
      let maxHarmony = -Infinity;
      for (let edge = start; edge < end; edge++) {
        const harmony = harmonies[edge];
        if (harmony > maxHarmony) maxHarmony = harmony;
      }
      let totalMass = 0;
      for (let edge = start; edge < end; edge++) {
        const logMass = harmonies[edge] - maxHarmony;
        if (logMass < MIN_EXPONENT) adjoints[edge] = 0;
        else {
          totalMass += adjoints[edge] = computeNegativeExp(logMass);
          activeCount++;
        }
      }
      const scale = this.#coefficients[root] / totalMass;
      for (let edge = start; edge < end; edge++) adjoints[edge] *= scale;
      this.#maxHarmonies[root] = maxHarmony;
      this.#totalMasses[root] = totalMass;
    }
    return activeCount;
  }
}
