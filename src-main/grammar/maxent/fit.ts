import { memoizeInPrivateField } from '../../numerics/memoize.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { countPaths } from '../lattice/lattice.ts';
import { computeHgOptimalPaths } from '../lattice/optimal-paths.ts';
import { computeTotalFrequency, type Problem } from '../problem.ts';
import { findWrongWinners } from '../winners.ts';
import type { ChoiceEvent } from './kernel.ts';
import { Likelihood } from './likelihood.ts';

/**
 * A form is learned if its probability differs from its observed proportion by less than this (Pater & Prickett: above
 * 0.9).
 */
export const SUCCESS_MARGIN = 0.1;

/** How well a MaxEnt grammar fits the data. */
export interface MaxEntFit {
  /** The frequency-weighted mean, over inputs, of the KL divergence from observed to predicted forms. */
  readonly loss: number;
  readonly logLikelihood: number;
  /**
   * The inputs with a form whose probability differs from its observed proportion by at least SUCCESS_MARGIN. The
   * unobserved forms are pooled, with proportion 0.
   */
  readonly wrong: readonly string[];
}

/** The MaxEnt loss of a problem as a function of the weights. Every observed form must have a candidate. */
class MaxEntObjective {
  /** The summed frequency of the data. */
  readonly totalFrequency: number;
  readonly #problem: Problem;
  readonly #likelihood: Likelihood;
  /** For each event, its proportion of its input's frequency. */
  readonly #observedProportions: readonly number[];
  /**
   * For each event, a log probability above which its best parse is more probable than all other forms' candidates
   * combined.
   */
  #decisiveLogProbabilities?: readonly number[];
  readonly #events: readonly ChoiceEvent[];
  /** The log likelihood of a grammar that matches every observed proportion. */
  readonly #maxLogLikelihood: number;
  /** The weights and the loss of the last evaluation, which is usually where a minimization ends. */
  readonly #lastWeights: Float64Array;
  #lastLoss = NaN;

  constructor(problem: Problem) {
    const { lattice, inputs } = problem;
    const events: ChoiceEvent[] = [];
    const proportions: number[] = [];
    for (const input of inputs) {
      const total = computeTotalFrequency(input);
      for (const { root, frequency } of input.observed) {
        events.push({ chosenRoot: root, candidateRoot: input.root, count: frequency });
        proportions.push(frequency / total);
      }
    }
    this.#problem = problem;
    this.#likelihood = new Likelihood(lattice, events);
    this.#lastWeights = new Float64Array(lattice.constraintCount).fill(NaN);
    this.#observedProportions = proportions;
    this.#events = events;
    this.#maxLogLikelihood = sumValues(
      proportions.map((proportion, eventIndex) => events[eventIndex].count * Math.log(proportion)),
    );
    this.totalFrequency = sumValues(events.map(({ count }) => count));
  }

  /** Returns the loss at `weights`, and writes to `gradient` the mean of observed minus expected violations. */
  computeLoss(weights: Float64Array, gradient: Float64Array): number {
    const logLikelihood = this.#likelihood.computeLogLikelihood(weights, gradient);
    for (let constraintIndex = 0; constraintIndex < gradient.length; constraintIndex++) {
      gradient[constraintIndex] /= -this.totalFrequency;
      this.#lastWeights[constraintIndex] = weights[constraintIndex];
    }
    return (this.#lastLoss = (this.#maxLogLikelihood - logLikelihood) / this.totalFrequency);
  }

  computeFit(weights: Float64Array): MaxEntFit {
    const isEvaluated = weights.every((weight, constraintIndex) => weight === this.#lastWeights[constraintIndex]);
    const loss = isEvaluated ? this.#lastLoss : this.computeLoss(weights, new Float64Array(weights.length));
    let eventIndex = 0;
    const wrongInputs = this.#problem.inputs.filter(({ observed }) => {
      let unobservedProbability = observed.length > 0 ? 1 : 0;
      let exceedsMargin = false;
      for (const end = eventIndex + observed.length; eventIndex < end; eventIndex++) {
        const probability = Math.exp(this.#likelihood.getLogProbability(eventIndex));
        exceedsMargin ||= Math.abs(probability - this.#observedProportions[eventIndex]) >= SUCCESS_MARGIN;
        unobservedProbability -= probability;
      }
      return exceedsMargin || unobservedProbability >= SUCCESS_MARGIN;
    });
    return {
      loss: Math.max(0, loss),
      logLikelihood: this.#maxLogLikelihood - loss * this.totalFrequency,
      wrong: wrongInputs.map(({ name }) => name),
    };
  }

  /**
   * Returns `computeFit` with Pater & Prickett's categorical criterion. The search for winners is skipped if every
   * event exceeds its decisive log probability.
   */
  evaluateBothCriteria(weights: Float64Array): MaxEntFit & { readonly wrongWinners: readonly string[] } {
    const { loss, logLikelihood, wrong } = this.computeFit(weights);
    const problem = this.#problem;
    this.#decisiveLogProbabilities ??= this.#computeDecisiveLogProbabilities();
    const isDecisive = this.#decisiveLogProbabilities.every(
      (threshold, eventIndex) => this.#likelihood.getLogProbability(eventIndex) > threshold,
    );
    const wrongWinners = isDecisive ? [] : findWrongWinners(problem, computeHgOptimalPaths(problem.lattice, weights));
    return { loss, logLikelihood, wrong, wrongWinners };
  }

  #computeDecisiveLogProbabilities(): number[] {
    const parseCounts = countPaths(this.#problem.lattice);
    return this.#events.map(({ chosenRoot }, eventIndex) =>
      this.#observedProportions[eventIndex] === 1 ? -Math.log1p(0.5 / parseCounts[chosenRoot]) : Infinity,
    );
  }
}

export const getMaxEntObjective = memoizeInPrivateField((problem: Problem) => new MaxEntObjective(problem));
