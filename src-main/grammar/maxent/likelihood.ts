import type { Lattice } from '../lattice/lattice.ts';
import type { ChoiceEvent, LikelihoodKernel } from './kernel.ts';
import { createKernel } from './select-kernel.ts';

/**
 * The MaxEnt log likelihood of `events`, Σ count · log(Z(chosenRoot) / Z(candidateRoot)), and its exact gradient.
 * Z(node) = Σ over its edges of exp(harmony(edge)) · Z(target), and Z(END_NODE) = 1. An event whose `candidateRoot` is
 * END_NODE therefore yields log Z, whose gradient is the negated expected violations.
 */
export class Likelihood {
  readonly #kernel: LikelihoodKernel;

  constructor(lattice: Lattice, events: readonly ChoiceEvent[]) {
    this.#kernel = createKernel(lattice, events);
  }

  /** Returns the log likelihood at `weights`, and writes its gradient to `gradient`. */
  computeLogLikelihood(weights: Float64Array, gradient: Float64Array): number {
    return this.#kernel.computeLogLikelihood(weights, gradient);
  }

  /** Returns the log probability of the event at `eventIndex`, for the most recently evaluated weights. */
  getLogProbability(eventIndex: number): number {
    return this.#kernel.getLogProbability(eventIndex);
  }
}
