import { computeTotalFrequency, type Problem } from '../../grammar/problem.ts';
import { sumValues } from '../../numerics/vectors.ts';

const MIN_EXAMPLES_PER_FORM = 200;

/**
 * Whether any input has several observed forms. A successful grammar may then still be learning their frequencies, so
 * early stopping is disabled.
 */
export const hasFreeVariation = ({ inputs }: Problem): boolean => inputs.some(({ observed }) => observed.length > 1);

/** Records checks of the criterion of success, in ascending order of their example counts. */
export class CriterionTracker {
  /** The example count of the first check from which every check has succeeded, or null if the last one failed. */
  dataToCriterion: number | null = null;

  recordCheck(exampleCount: number, isSuccessful: boolean): void {
    this.dataToCriterion = isSuccessful ? (this.dataToCriterion ?? exampleCount) : null;
  }
}

/**
 * A run has converged when its grammar has succeeded at every check during the second half of its training examples,
 * and that interval is long enough to contain the least frequent form `MIN_EXAMPLES_PER_FORM` times in expectation.
 */
export class ConvergenceMonitor {
  readonly #minSuccessSpan: number;
  #successStart = Infinity;

  constructor(problem: Problem) {
    const frequencies = problem.inputs.map(computeTotalFrequency).filter((frequency) => frequency > 0);
    const minFrequency = frequencies.reduce((a, b) => Math.min(a, b));
    this.#minSuccessSpan = hasFreeVariation(problem)
      ? Infinity
      : (MIN_EXAMPLES_PER_FORM * sumValues(frequencies)) / minFrequency;
  }

  /** Records the result of the check after `exampleCount` examples, and returns whether the run has converged. */
  checkConvergence(exampleCount: number, isSuccessful: boolean): boolean {
    this.#successStart = isSuccessful ? Math.min(this.#successStart, exampleCount) : Infinity;
    return exampleCount - this.#successStart >= Math.max(this.#minSuccessSpan, exampleCount / 2);
  }
}
