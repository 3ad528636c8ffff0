/** Too small to reorder distinct values, but large enough to rank equal values randomly. */
export const TIE_BREAKING_NOISE = 1e-8;

/** Sorts constraint indices by value, without allocation. */
export class RankingSorter {
  readonly #ranking: Int32Array;

  constructor(constraintCount: number) {
    this.#ranking = new Int32Array(constraintCount).map((_, index) => index);
  }

  /**
   * Returns the constraint indices by descending `values`, in a buffer that the next call overwrites. Ties are broken
   * by index. It is an insertion sort of the previous ranking, from which a noisy grammar's next one differs little.
   */
  rankByValues(values: Float64Array): Int32Array {
    const ranking = this.#ranking;
    const constraintCount = ranking.length | 0;
    let minValue = values[ranking[0]];
    for (let sortedCount = 1; sortedCount < constraintCount; sortedCount++) {
      const index = ranking[sortedCount];
      const value = values[index];
      if (value < minValue) {
        minValue = value;
        continue;
      }
      let rank = sortedCount;
      for (; rank > 0; rank--) {
        const otherIndex = ranking[rank - 1];
        const otherValue = values[otherIndex];
        if (otherValue > value || (otherValue === value && otherIndex < index)) break;
        ranking[rank] = otherIndex;
      }
      ranking[rank] = index;
    }
    return ranking;
  }
}
