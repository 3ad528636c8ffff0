import type { UnevaluatedOutcome } from './evaluate-outcome.ts';
import type { TrainingExample } from './training-examples.ts';

/** A value for each constraint, with evaluation noise. Evaluation uses a sample: the values plus noise. */
export interface StochasticGrammar {
  readonly values: Float64Array;
  readonly sampledValues: Float64Array;
  /** If true, the last production was the only optimal candidate under its sample. */
  readonly hadUniqueWinner: boolean;
  /** Draws a sample from the current values. */
  sampleValues(): void;
  /** Draws a new sample, assuming that the values have not changed. */
  resampleValues(): void;
  /** Selects a candidate for the example's input, and returns whether it has the observed form. */
  produceCandidate(example: TrainingExample): boolean;
  /** Selects the optimal candidate that has the observed form. */
  findOptimalParse(example: TrainingExample): void;
  /** Adds the violations of the last selected candidate, scaled by `multiplier`, to `totals`. */
  addViolations(multiplier: number, totals: Float64Array): void;
  /** Returns the values that evaluation without noise uses. */
  getEffectiveValues(): Float64Array;
  /** Returns whether, without noise, all optimal candidates have the observed forms. Requires categorical data. */
  checkWinners(): boolean;
  buildOutcome(): UnevaluatedOutcome;
}
