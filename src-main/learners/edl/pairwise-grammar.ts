import type { Random } from '../../numerics/random.ts';
import { PartialOrder } from './partial-order.ts';

/** A probability this close to 0 or 1 has reached it. A weighted mean of ones can be less than 1 by rounding error. */
const CERTAINTY_TOLERANCE = 1e-14;

/** Jarosz's (2015) grammar: a probability P(A ≫ B) for each pair of constraints. Pairs are identified by index. */
export class PairwiseGrammar {
  readonly #probabilities: Float64Array;
  readonly #firstConstraints: Int32Array;
  readonly #secondConstraints: Int32Array;
  /** The transitive closure of the pairs whose probability is 0 or 1. */
  readonly #fixedOrder: PartialOrder;
  /** `fixedOrder` with the pair of `setCondition`. Every sample starts from it. */
  readonly #initialOrder: PartialOrder;
  /** The first `openPairCount` elements are the pairs that are not fixed. */
  readonly #openPairs: Int32Array;
  #openPairCount: number;
  readonly #sampledOrder: PartialOrder;
  readonly #ranking: Int32Array;

  /** Every probability is 0.5. */
  constructor(constraintCount: number) {
    const pairs = Array.from({ length: constraintCount }, (_, b) => Array.from({ length: b }, (_, a) => [a, b])).flat();
    this.#probabilities = new Float64Array(pairs.length).fill(0.5);
    this.#firstConstraints = Int32Array.from(pairs, ([a]) => a);
    this.#secondConstraints = Int32Array.from(pairs, ([, b]) => b);
    this.#fixedOrder = new PartialOrder(constraintCount);
    this.#initialOrder = new PartialOrder(constraintCount);
    this.#openPairs = Int32Array.from(pairs.keys());
    this.#openPairCount = pairs.length;
    this.#sampledOrder = new PartialOrder(constraintCount);
    this.#ranking = new Int32Array(constraintCount);
  }

  /** The inverse of `buildProbabilityMatrix`. */
  static fromMatrix(matrix: readonly (readonly number[])[]): PairwiseGrammar {
    const grammar = new PairwiseGrammar(matrix.length);
    grammar.setProbabilities(
      Array.from(grammar.#firstConstraints, (a, pairIndex) => matrix[a][grammar.#secondConstraints[pairIndex]]),
    );
    return grammar;
  }

  /** For each pair, P(first ≫ second). */
  get probabilities(): Readonly<Float64Array> {
    return this.#probabilities;
  }

  /**
   * Replaces the probabilities, and fixes the pairs that have reached 0 or 1. The pairs that follow from those by
   * transitivity also become 0 or 1. In a cycle, the pair with the lowest confidence is reversed.
   */
  setProbabilities(probabilities: ArrayLike<number>): void {
    const fixedOrder = this.#fixedOrder;
    this.#probabilities.set(probabilities);
    this.#orderByConfidence(fixedOrder, CERTAINTY_TOLERANCE);
    this.#firstConstraints.forEach((a, pairIndex) => {
      const b = this.#secondConstraints[pairIndex];
      // In a transitive order, the higher of two ordered items dominates more items.
      if (fixedOrder.isOrdered(a, b))
        this.#probabilities[pairIndex] = Number(fixedOrder.dominanceCounts[a] > fixedOrder.dominanceCounts[b]);
    });
    this.#openPairs.sort((a, b) => Number(this.isFixed(a)) - Number(this.isFixed(b)));
    this.#openPairCount = fixedOrder.unorderedPairCount;
    this.clearCondition();
  }

  isFixed(pairIndex: number): boolean {
    return this.#isOrdered(this.#fixedOrder, pairIndex);
  }

  /** Gives one order of a pair, which must not be fixed, to all samples until the next condition. */
  setCondition(pairIndex: number, isFirstHigher: boolean): void {
    this.#initialOrder.copyFrom(this.#fixedOrder);
    this.#orderPair(this.#initialOrder, pairIndex, isFirstHigher);
  }

  clearCondition(): void {
    this.#initialOrder.copyFrom(this.#fixedOrder);
  }

  /**
   * Visits the open pairs in random order, and samples the order of each one that is still unordered from its
   * probability. Returns constraint indices from the highest ranked, in a buffer that the next call overwrites.
   */
  sampleRanking(random: Random): Int32Array {
    const order = this.#sampledOrder;
    const openPairs = this.#openPairs;
    order.copyFrom(this.#initialOrder);
    for (let remainingCount = this.#openPairCount; order.unorderedPairCount > 0; remainingCount--) {
      const queueIndex = random.sampleInteger(remainingCount);
      const pairIndex = openPairs[queueIndex];
      openPairs[queueIndex] = openPairs[remainingCount - 1];
      openPairs[remainingCount - 1] = pairIndex;
      if (!this.#isOrdered(order, pairIndex))
        this.#orderPair(order, pairIndex, random.sampleUniform() < this.#probabilities[pairIndex]);
    }
    return order.writeRanking(this.#ranking);
  }

  /** Returns the ranking that gives each pair its more probable order, in descending order of confidence. */
  computeMostProbableRanking(): Int32Array {
    this.#orderByConfidence(this.#sampledOrder, 0.5);
    return this.#sampledOrder.writeRanking(new Int32Array(this.#ranking.length));
  }

  /** Returns a matrix whose entry `[a][b]` is P(a ≫ b). */
  buildProbabilityMatrix(): number[][] {
    const matrix = Array.from(this.#ranking, () => Array<number>(this.#ranking.length).fill(0));
    this.#probabilities.forEach((probability, pairIndex) => {
      matrix[this.#firstConstraints[pairIndex]][this.#secondConstraints[pairIndex]] = probability;
      matrix[this.#secondConstraints[pairIndex]][this.#firstConstraints[pairIndex]] = 1 - probability;
    });
    return matrix;
  }

  /** Rebuilds `order` from the pairs whose probability is within `maxDistance` of 0 or 1, the closest first. */
  #orderByConfidence(order: PartialOrder, maxDistance: number): void {
    const distances = this.#probabilities.map((probability) => Math.min(probability, 1 - probability));
    const pairIndices = [...distances.keys()].filter((pairIndex) => distances[pairIndex] <= maxDistance);
    order.clear();
    for (const pairIndex of pairIndices.sort((a, b) => distances[a] - distances[b])) {
      if (!this.#isOrdered(order, pairIndex)) this.#orderPair(order, pairIndex, this.#probabilities[pairIndex] >= 0.5);
    }
  }

  #isOrdered(order: PartialOrder, pairIndex: number): boolean {
    return order.isOrdered(this.#firstConstraints[pairIndex], this.#secondConstraints[pairIndex]);
  }

  #orderPair(order: PartialOrder, pairIndex: number, isFirstHigher: boolean): void {
    const a = this.#firstConstraints[pairIndex];
    const b = this.#secondConstraints[pairIndex];
    order.addPair(isFirstHigher ? a : b, isFirstHigher ? b : a);
  }
}
