import { toIndexArray } from '../../numerics/packed-arrays.ts';
import type { Random } from '../../numerics/random.ts';
import { allocateBuffers, type EvaluationBuffers } from './evaluation-buffers.ts';
import { END_NODE, type Lattice } from './lattice.ts';
import { TIE_TOLERANCE } from './optimal-paths.ts';
import type { MixedRadixRanking } from './mixed-radix-ranking.ts';
import { extractSublattice, ELIMINATED_TERM, type Sublattice } from './sublattice.ts';
import type { PathBuffer } from './path-buffer.ts';

/**
 * EXP_UPPER_BOUNDS tabulates exp(−reducedCost) with `reducedCost` rounded down to a multiple of 1 / TABLE_RESOLUTION.
 * Costs beyond the table use its last entry.
 */
const TABLE_RESOLUTION = 16;
const MAX_TABLE_INDEX = 80 * TABLE_RESOLUTION;
const EXP_UPPER_BOUNDS = Float64Array.from({ length: MAX_TABLE_INDEX + 1 }, (_, tableIndex) =>
  Math.exp(-tableIndex / TABLE_RESOLUTION),
);
const getTableIndex = (reducedCost: number): number => Math.min(reducedCost * TABLE_RESOLUTION, MAX_TABLE_INDEX) | 0;

/** A reduced cost above this has a mass below NEGLIGIBLE_MASS, whose exact value is not needed to rule an edge out. */
const NEGLIGIBLE_COST = 20;
const NEGLIGIBLE_MASS = Math.exp(-NEGLIGIBLE_COST);

/** A path has at most 30 nodes, so if the other edges of each have less mass than this, its root has a mass below 2. */
const MAX_DOMINATED_MASS = 1 / 64;

const NO_EDGE = -1;

/**
 * Evaluates the candidates under `roots`, for learners that do so millions of times. Call `evaluateWeights` or
 * `evaluateRanking`, then sample or count. Sampling uses the first root.
 */
export class LatticeEvaluator {
  readonly #sublattice: Sublattice;
  readonly #nodeCount: number;
  readonly #termCosts: number[];
  readonly #edgeCosts: number[];
  readonly #minCosts: number[];
  readonly #edgeMass: number[];
  readonly #nodeMass: number[];
  /** The values of `minCosts` under the higher tiers of a ranking. */
  readonly #higherTierCosts: number[][] = [];
  #tolerance = 0;
  #isSampledPathOptimal = false;
  /** Whether `edgeMass` and `nodeMass` have been computed from the current costs. */
  #hasMass = false;

  constructor(lattice: Lattice, roots: readonly number[], sharedBuffers?: EvaluationBuffers) {
    this.#sublattice = extractSublattice(lattice, roots);
    this.#nodeCount = this.#sublattice.firstEdge.length - 1;
    const buffers =
      sharedBuffers ?? allocateBuffers(this.#nodeCount, this.#sublattice.target.length, this.#sublattice.parent.length);
    this.#termCosts = buffers.termCosts;
    this.#edgeCosts = buffers.edgeCosts;
    this.#minCosts = buffers.minCosts;
    this.#edgeMass = buffers.edgeMass;
    this.#nodeMass = buffers.nodeMass;
  }

  /** Computes the minimum costs under `weights`. */
  evaluateWeights(weights: Float64Array): void {
    this.#tolerance = TIE_TOLERANCE;
    this.#computeMinCosts(weights, this.#sublattice.term);
  }

  /** Computes the minimum costs under a ranking. Each tier eliminates the edges that begin no optimal candidate. */
  evaluateRanking({ tiers, tierCount }: MixedRadixRanking): void {
    this.#tolerance = 0;
    if (this.#higherTierCosts.length > 0) this.#higherTierCosts.length = 0;
    let { term } = this.#sublattice;
    this.#computeMinCosts(tiers[tierCount - 1], term);
    for (let tierIndex = tierCount - 2; tierIndex >= 0; tierIndex--) {
      this.countOptimalPaths();
      if (this.#sublattice.roots.length === 1 && this.#nodeMass[this.#sublattice.roots[0]] === 1) return;
      this.#higherTierCosts.push(this.#minCosts.slice(0, this.#nodeCount));
      term = toIndexArray(term.map((edgeTerm, edge) => (this.#edgeMass[edge] > 0 ? edgeTerm : ELIMINATED_TERM)));
      this.#computeMinCosts(tiers[tierIndex], term);
    }
  }

  /** minCost(node) = min over its edges of cost(edge) + minCost(target). */
  #computeMinCosts(weights: Float64Array, term: readonly number[]): void {
    const { parent, constraint, violationCount, firstEdge, target } = this.#sublattice;
    const termCosts = this.#termCosts;
    const edgeCosts = this.#edgeCosts;
    const minCosts = this.#minCosts;
    for (let termIndex = ELIMINATED_TERM + 1; termIndex < parent.length; termIndex++)
      termCosts[termIndex] = termCosts[parent[termIndex]] + weights[constraint[termIndex]] * violationCount[termIndex];
    const nodeCount = this.#nodeCount;
    this.#hasMass = false;
    for (let node = END_NODE + 1, edge = 0; node < nodeCount; node++) {
      let minCost = Infinity;
      for (const end = firstEdge[node + 1]; edge < end; edge++) {
        const total = termCosts[term[edge]] + minCosts[target[edge]];
        edgeCosts[edge] = total;
        if (total < minCost) minCost = total;
      }
      minCosts[node] = minCost;
    }
  }

  /** Returns the maximum cost that is tied with the optimum under `node`. */
  #getTieThreshold(node: number): number {
    const minCost = this.#minCosts[node];
    return minCost + this.#tolerance * Math.max(1, Math.abs(minCost));
  }

  /**
   * Counts the optimal candidates: nodeMass(node) = Σ nodeMass(target) over the edges that begin an optimal candidate.
   */
  countOptimalPaths(): void {
    const { firstEdge, target } = this.#sublattice;
    const edgeCosts = this.#edgeCosts;
    const edgeMass = this.#edgeMass;
    const nodeMass = this.#nodeMass;
    for (let node = END_NODE + 1, edge = 0; node < this.#nodeCount; node++) {
      const tieThreshold = this.#getTieThreshold(node);
      let total = 0;
      for (const end = firstEdge[node + 1]; edge < end; edge++) {
        total += edgeMass[edge] = +(edgeCosts[edge] <= tieThreshold) * nodeMass[target[edge]];
      }
      nodeMass[node] = total;
    }
    this.#hasMass = true;
  }

  /**
   * Returns the proportion of the optimal candidates under `roots[supersetRootIndex]` that are under
   * `roots[subsetRootIndex]`. Requires `countOptimalPaths`.
   */
  getOptimalProportion(subsetRootIndex: number, supersetRootIndex: number): number {
    const subsetRoot = this.#sublattice.roots[subsetRootIndex];
    const supersetRoot = this.#sublattice.roots[supersetRootIndex];
    if (this.#minCosts[subsetRoot] > this.#getTieThreshold(supersetRoot)) return 0;
    for (const minCosts of this.#higherTierCosts) if (minCosts[subsetRoot] !== minCosts[supersetRoot]) return 0;
    return this.#nodeMass[subsetRoot] / this.#nodeMass[supersetRoot];
  }

  /** Samples an optimal candidate uniformly into `pathBuffer`. Returns whether it is the only one. */
  sampleOptimalPath(random: Random, pathBuffer: PathBuffer): boolean {
    const { firstEdge, target, originalEdge, roots } = this.#sublattice;
    const edgeCosts = this.#edgeCosts;
    let length = 0;
    for (let node = roots[0]; node !== END_NODE;) {
      const tieThreshold = this.#getTieThreshold(node);
      let optimalEdgeCount = 0;
      let optimalEdge = 0;
      for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
        const isOptimal = +(edgeCosts[edge] <= tieThreshold);
        optimalEdgeCount += isOptimal;
        optimalEdge += isOptimal * edge;
      }
      if (optimalEdgeCount !== 1) {
        this.countOptimalPaths();
        this.#samplePathByMass(random, pathBuffer);
        return false;
      }
      pathBuffer.edges[length++] = originalEdge[optimalEdge];
      node = target[optimalEdge];
    }
    pathBuffer.length = length;
    return true;
  }

  /**
   * Computes nodeMass(node) = Σ over its edges of exp(−reducedCost) · nodeMass(target), where an edge's reduced cost is
   * its minimum cost minus its node's. A path's reduced costs sum to its cost minus the minimum, so large weights
   * cannot overflow. Each exponential is rounded up to a table entry, which `sampleMaxEntPath` corrects. Requires
   * `evaluateWeights`.
   */
  computeMaxEntMass(): void {
    const { firstEdge, target } = this.#sublattice;
    const edgeCosts = this.#edgeCosts;
    const edgeMass = this.#edgeMass;
    const nodeMass = this.#nodeMass;
    const minCosts = this.#minCosts;
    const nodeCount = this.#nodeCount;
    for (let node = END_NODE + 1, edge = 0; node < nodeCount; node++) {
      const minCost = minCosts[node];
      let total = 0;
      for (const end = firstEdge[node + 1]; edge < end; edge++) {
        total += edgeMass[edge] = EXP_UPPER_BOUNDS[getTableIndex(edgeCosts[edge] - minCost)] * nodeMass[target[edge]];
      }
      nodeMass[node] = total;
    }
    this.#hasMass = true;
  }

  /**
   * Samples a candidate exactly in proportion to exp(harmony), using rejection sampling to correct the table's
   * rounding. Requires `evaluateWeights`, and no later count of the optimal candidates. If it returns true, the
   * candidate is the only optimal one.
   */
  sampleMaxEntPath(random: Random, pathBuffer: PathBuffer): boolean {
    let roundingError = this.#samplePathByMass(random, pathBuffer);
    while (roundingError > 0 && random.sampleUniform() >= Math.exp(-roundingError))
      roundingError = this.#samplePathByMass(random, pathBuffer);
    // Every optimal candidate has a mass of 1.
    return this.#isSampledPathOptimal && (!this.#hasMass || this.#nodeMass[this.#sublattice.roots[0]] < 2);
  }

  /**
   * Samples a path, choosing each edge in proportion to its mass. Returns the total rounding error of its reduced
   * costs. If there are no masses yet, those of MaxEnt are computed when a choice first depends on them.
   */
  #samplePathByMass(random: Random, pathBuffer: PathBuffer): number {
    const { target, originalEdge, roots } = this.#sublattice;
    let roundingError = 0;
    let totalReducedCost = 0;
    let length = 0;
    for (let node = roots[0]; node !== END_NODE;) {
      const uniform = random.sampleUniform();
      let edge = this.#hasMass ? NO_EDGE : this.#findDominantEdge(node, uniform);
      if (edge === NO_EDGE) {
        if (!this.#hasMass) this.computeMaxEntMass();
        edge = this.#findEdgeByMass(node, uniform);
        const reducedCost = this.#edgeCosts[edge] - this.#minCosts[node];
        totalReducedCost += reducedCost;
        roundingError += reducedCost - getTableIndex(reducedCost) / TABLE_RESOLUTION;
      }
      pathBuffer.edges[length++] = originalEdge[edge];
      node = target[edge];
    }
    pathBuffer.length = length;
    this.#isSampledPathOptimal = totalReducedCost === 0;
    return roundingError;
  }

  /** Returns the edge of `node` at which the cumulative proportion of its mass first exceeds `uniform`. */
  #findEdgeByMass(node: number, uniform: number): number {
    const { firstEdge } = this.#sublattice;
    const edgeMass = this.#edgeMass;
    const sampledMass = uniform * this.#nodeMass[node];
    const lastEdge = firstEdge[node + 1] - 1;
    let edge = firstEdge[node];
    for (let cumulativeMass = edgeMass[edge]; cumulativeMass <= sampledMass && edge < lastEdge;)
      cumulativeMass += edgeMass[++edge];
    return edge;
  }

  /**
   * Returns the optimal edge of `node` if `findEdgeByMass` is certain to select it, and otherwise NO_EDGE. That edge has
   * a mass of at least 1, and a node's mass is at most its number of candidates, which bounds that of the other edges.
   */
  #findDominantEdge(node: number, uniform: number): number {
    const { firstEdge, target, pathCounts } = this.#sublattice;
    const edgeCosts = this.#edgeCosts;
    const minCost = this.#minCosts[node];
    let optimalEdge = NO_EDGE;
    let maxOtherMass = NEGLIGIBLE_MASS * pathCounts[node];
    for (let edge = firstEdge[node], end = firstEdge[node + 1]; edge < end; edge++) {
      const reducedCost = edgeCosts[edge] - minCost;
      if (reducedCost > NEGLIGIBLE_COST) continue;
      if (reducedCost === 0 && optimalEdge === NO_EDGE) optimalEdge = edge;
      else maxOtherMass += EXP_UPPER_BOUNDS[getTableIndex(reducedCost)] * pathCounts[target[edge]];
    }
    const isDominant = maxOtherMass < MAX_DOMINATED_MASS && maxOtherMass < uniform && maxOtherMass < 1 - uniform;
    return isDominant ? optimalEdge : NO_EDGE;
  }
}
