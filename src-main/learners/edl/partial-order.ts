/** A strict partial order that is extended one pair at a time, and maintains its transitive closure. */
export class PartialOrder {
  /** For each item, the number of items that it dominates. In a total order these are 0 to size − 1. */
  readonly dominanceCounts: Int32Array;
  /** The number of pairs that are not yet ordered. */
  unorderedPairCount = 0;
  /** The number of 32-bit words in each item's bit set. */
  readonly #wordsPerRow: number;
  /** Bit sets of the items at or below each item, and of those at or above it. */
  readonly #lowerSets: Int32Array;
  readonly #upperSets: Int32Array;

  constructor(size: number) {
    this.dominanceCounts = new Int32Array(size);
    this.#wordsPerRow = Math.ceil(size / 32);
    this.#lowerSets = new Int32Array(size * this.#wordsPerRow);
    this.#upperSets = new Int32Array(size * this.#wordsPerRow);
    this.clear();
  }

  clear(): void {
    const size = this.dominanceCounts.length;
    const wordsPerRow = this.#wordsPerRow;
    for (let item = 0; item < size; item++) {
      this.dominanceCounts[item] = 0;
      for (let wordIndex = 0; wordIndex < wordsPerRow; wordIndex++) {
        this.#lowerSets[item * wordsPerRow + wordIndex] = this.#upperSets[item * wordsPerRow + wordIndex] =
          wordIndex === item >> 5 ? 1 << item : 0;
      }
    }
    this.unorderedPairCount = (size * (size - 1)) / 2;
  }

  /** Makes this order equal to `source`, which has the same size. */
  copyFrom(source: PartialOrder): void {
    this.dominanceCounts.set(source.dominanceCounts);
    this.#lowerSets.set(source.#lowerSets);
    this.#upperSets.set(source.#upperSets);
    this.unorderedPairCount = source.unorderedPairCount;
  }

  /** Writes the items of a total order to `ranking`, from the highest. */
  writeRanking(ranking: Int32Array): Int32Array {
    for (let item = 0; item < ranking.length; item++) ranking[ranking.length - 1 - this.dominanceCounts[item]] = item;
    return ranking;
  }

  isOrdered(a: number, b: number): boolean {
    const wordIndex = a * this.#wordsPerRow + (b >> 5);
    return (((this.#lowerSets[wordIndex] | this.#upperSets[wordIndex]) >> b) & 1) === 1;
  }

  /**
   * Orders an unordered pair: every item at or above `higherItem` then dominates every item at or below `lowerItem`.
   */
  addPair(higherItem: number, lowerItem: number): void {
    const wordsPerRow = this.#wordsPerRow;
    const lowerSets = this.#lowerSets;
    const upperSets = this.#upperSets;
    for (let upperWordIndex = 0; upperWordIndex < wordsPerRow; upperWordIndex++) {
      for (
        let upperBits =
          upperSets[higherItem * wordsPerRow + upperWordIndex] & ~upperSets[lowerItem * wordsPerRow + upperWordIndex];
        upperBits !== 0;
        upperBits &= upperBits - 1
      ) {
        const bit = upperBits & -upperBits;
        const upperItem = 32 * upperWordIndex + 31 - Math.clz32(bit);
        for (let lowerWordIndex = 0; lowerWordIndex < wordsPerRow; lowerWordIndex++) {
          let lowerBits =
            lowerSets[lowerItem * wordsPerRow + lowerWordIndex] & ~lowerSets[upperItem * wordsPerRow + lowerWordIndex];
          lowerSets[upperItem * wordsPerRow + lowerWordIndex] |= lowerBits;
          for (; lowerBits !== 0; lowerBits &= lowerBits - 1) {
            upperSets[(32 * lowerWordIndex + 31 - Math.clz32(lowerBits & -lowerBits)) * wordsPerRow + upperWordIndex] |=
              bit;
            this.dominanceCounts[upperItem]++;
            this.unorderedPairCount--;
          }
        }
      }
    }
  }
}
