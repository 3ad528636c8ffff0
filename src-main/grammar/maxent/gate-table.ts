import { toIndexArray } from '../../numerics/packed-arrays.ts';

/** The index of the constant value 1. */
export const ONE_INDEX = 0;

export const LAST_TERM_BIT = 1;

const UNVISITED = -1;

/** The terms of consecutive gates, which follow the leaves in topological order. Each term is a product of two values. */
export interface GateList {
  /** The value index of each term's first factor. */
  readonly leftFactors: readonly number[];
  /** That of its second factor, shifted left by one bit. LAST_TERM_BIT is set in the last term of each gate. */
  readonly rightFactors: readonly number[];
  /** The number of leaves and gates. */
  readonly size: number;
  /** The value index of each root. */
  readonly outputs: readonly number[];
}

/** Interns gates, each a sum of products of earlier values. Values below `leafCount` are leaves. */
export class GateTable {
  readonly leafCount: number;
  /** The factors [a, b, c, d, …] of all gates, in order of creation. */
  readonly #factors: number[] = [];
  /** Value `leafCount` + i has the factors from `firstFactor[i]` up to `firstFactor[i + 1]`. */
  readonly #firstFactor = [0];
  /** The index of each gate, keyed by the hash of its factors or, after a collision, by the next unused key. */
  readonly #gatesByHash = new Map<number, number>();

  /** Buffers of `extractGates`. `newIndices` has each value's new index, or UNVISITED; leaves keep their indices. */
  readonly #newIndices: number[] = [];
  readonly #visitedGates: number[] = [];
  readonly #leftFactors: number[] = [];
  readonly #rightFactors: number[] = [];

  constructor(leafCount: number) {
    this.leafCount = leafCount;
    for (let leaf = 0; leaf < leafCount; leaf++) this.#newIndices.push(leaf);
  }

  get gateCount(): number {
    return this.#firstFactor.length - 1;
  }

  /** Returns the index of the value a·b + c·d + … for `factors` [a, b, c, d, …]. */
  internGate(factors: readonly number[]): number {
    if (factors.length === 2 && (factors[0] === ONE_INDEX || factors[1] === ONE_INDEX))
      return factors[0] + factors[1] - ONE_INDEX;
    let hash = 0;
    for (const factor of factors) hash = Math.imul(hash ^ (hash >>> 15) ^ factor, 0x9e3779b1);
    hash >>= 2;
    let gateIndex = this.#gatesByHash.get(hash);
    while (gateIndex !== undefined && !this.#hasFactors(gateIndex, factors)) gateIndex = this.#gatesByHash.get(++hash);
    if (gateIndex === undefined) {
      gateIndex = this.gateCount;
      this.#gatesByHash.set(hash, gateIndex);
      for (const factor of factors) this.#factors.push(factor);
      this.#firstFactor.push(this.#factors.length);
      this.#newIndices.push(UNVISITED);
    }
    return this.leafCount + gateIndex;
  }

  #hasFactors(gateIndex: number, factors: readonly number[]): boolean {
    const offset = this.#firstFactor[gateIndex];
    return (
      this.#firstFactor[gateIndex + 1] - offset === factors.length &&
      factors.every((factor, factorIndex) => factor === this.#factors[offset + factorIndex])
    );
  }

  /**
   * Lists the gates on which the values `roots` depend. They are renumbered in depth-first postorder, so the result does
   * not depend on the other gates.
   */
  extractGates(roots: readonly number[]): GateList {
    const { leafCount } = this;
    const factors = this.#factors;
    const firstFactor = this.#firstFactor;
    const newIndices = this.#newIndices;
    const visitedGates = this.#visitedGates;
    const leftFactors = this.#leftFactors;
    const rightFactors = this.#rightFactors;
    let gateCount = 0;
    let termCount = 0;
    const visitGate = (value: number): void => {
      const start = firstFactor[value - leafCount];
      const end = firstFactor[value - leafCount + 1];
      for (let offset = start; offset < end; offset++)
        if (newIndices[factors[offset]] === UNVISITED) visitGate(factors[offset]);
      for (let offset = start; offset < end; offset += 2) {
        leftFactors[termCount] = newIndices[factors[offset]];
        rightFactors[termCount++] = (newIndices[factors[offset + 1]] << 1) | (offset + 2 === end ? LAST_TERM_BIT : 0);
      }
      newIndices[value] = leafCount + gateCount;
      visitedGates[gateCount++] = value;
    };
    for (const root of roots) if (newIndices[root] === UNVISITED) visitGate(root);
    const outputs = toIndexArray(roots.map((root) => newIndices[root]));
    for (let index = 0; index < gateCount; index++) newIndices[visitedGates[index]] = UNVISITED;
    return {
      leftFactors: leftFactors.slice(0, termCount),
      rightFactors: rightFactors.slice(0, termCount),
      size: leafCount + gateCount,
      outputs,
    };
  }
}
