/** The overt forms that a learned grammar produces for the inputs of one problem. */
import { computeOptimalPaths, type Grammar } from '../../../grammar/grammar.ts';
import { LatticeEvaluator } from '../../../grammar/lattice/lattice-evaluator.ts';
import { createEvaluationBuffers, type EvaluationBuffers } from '../../../grammar/lattice/evaluation-buffers.ts';
import { END_NODE, enumeratePaths } from '../../../grammar/lattice/lattice.ts';
import { MixedRadixRanking } from '../../../grammar/lattice/mixed-radix-ranking.ts';
import { PathBuffer } from '../../../grammar/lattice/path-buffer.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { createValueSampler } from '../../../learners/distribution/choice-probabilities.ts';
import type { OutputModel } from '../../../learners/distribution/output-model.ts';
import type { Random } from '../../../numerics/random.ts';
import { computeEdgeProbabilities } from './edge-probabilities.ts';
import { FormCache } from './form-cache.ts';
import type { Winners } from './history.ts';

/** Every candidate of a long word can tie, so only this many optimal candidates of an input are examined. */
const MAX_TIED_CANDIDATE_COUNT = 1000;

export class GrammarOutput {
  readonly #problem: Problem;
  readonly #formCache: FormCache;
  readonly #pathBuffer: PathBuffer;
  readonly #buffers: EvaluationBuffers;
  readonly #evaluators = new Map<number, LatticeEvaluator>();

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#formCache = new FormCache(problem);
    this.#pathBuffer = new PathBuffer(problem.lattice);
    this.#buffers = createEvaluationBuffers(problem.lattice);
  }

  /** Returns the overt forms of each input's optimal candidates. */
  findWinners(grammar: Grammar): Winners {
    const { lattice, inputs } = this.#problem;
    const { isOptimalEdge, optimalCounts } = computeOptimalPaths(lattice, grammar);
    const { edges } = this.#pathBuffer;
    return inputs.map(({ root }, inputIndex) => {
      if (optimalCounts[root] > 1) {
        const forms = enumeratePaths(lattice, root, (edge) => isOptimalEdge[edge] === 1)
          .take(MAX_TIED_CANDIDATE_COUNT)
          .map((path) => this.#formCache.getForm(inputIndex, new Int32Array(path)));
        return [...new Set(forms)].sort();
      }
      let length = 0;
      for (let node = root; node !== END_NODE; node = lattice.target[edges[length++]]) {
        edges[length] = lattice.firstEdge[node];
        while (isOptimalEdge[edges[length]] === 0) edges[length]++;
      }
      return [this.#formCache.getForm(inputIndex, edges)];
    });
  }

  /** Returns a function that draws a form for an input from `model`, with fresh evaluation noise for each draw. */
  createFormSampler(model: OutputModel, random: Random): (inputIndex: number) => string {
    if (model.model === 'maxent' && model.noise === 0) return this.#createMaxEntSampler(model.weights, random);
    const { lattice, inputs } = this.#problem;
    const sampleValues = createValueSampler(model, random);
    const ranking = model.model === 'maxent' || model.model === 'hg' ? undefined : new MixedRadixRanking(lattice);
    const pathBuffer = this.#pathBuffer;
    return (inputIndex) => {
      const evaluator = this.#evaluators.getOrInsertComputed(
        inputIndex,
        () => new LatticeEvaluator(lattice, [inputs[inputIndex].root], this.#buffers),
      );
      if (ranking) {
        ranking.rankByValues(sampleValues());
        evaluator.evaluateRanking(ranking);
      } else evaluator.evaluateWeights(sampleValues());
      if (model.model === 'maxent') evaluator.sampleMaxEntPath(random, pathBuffer);
      else evaluator.sampleOptimalPath(random, pathBuffer);
      return this.#formCache.getForm(inputIndex, pathBuffer.edges);
    };
  }

  /** Without noise, one pass over the lattice serves all draws. */
  #createMaxEntSampler(weights: readonly number[], random: Random): (inputIndex: number) => string {
    const { lattice, inputs } = this.#problem;
    const { firstEdge, target } = lattice;
    const probabilities = computeEdgeProbabilities(lattice, weights);
    const { edges } = this.#pathBuffer;
    return (inputIndex) => {
      let length = 0;
      for (let node = inputs[inputIndex].root; node !== END_NODE; node = target[edges[length++]]) {
        const lastEdge = firstEdge[node + 1] - 1;
        let edge = firstEdge[node];
        let remainder = edge < lastEdge ? random.sampleUniform() : 0;
        while (edge < lastEdge && (remainder -= probabilities[edge]) >= 0) edge++;
        edges[length] = edge;
      }
      return this.#formCache.getForm(inputIndex, edges);
    };
  }
}
