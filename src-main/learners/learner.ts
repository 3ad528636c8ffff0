import type { z } from 'zod';
import type { Problem } from '../grammar/problem.ts';
import type { AutomatonSample } from '../languages/sample.ts';
import type { Random } from '../numerics/random.ts';
import type { UnevaluatedOutcome } from './online/evaluate-outcome.ts';
import type { Outcome } from './outcome.ts';

/** The kinds of training data that a learner can take. */
export interface TrainingData {
  readonly tableaux: Problem;
  readonly sample: AutomatonSample;
}

/** Receives the trajectory of one run. A learner need not check for cancellation, which terminates its thread. */
export interface RunObserver {
  /**
   * Reports a trajectory point: `time` in the learner's own steps, the `loss`, and one of `values` for each constraint.
   */
  recordPoint(time: number, loss: number, values: ArrayLike<number>): void;
  /**
   * Reports an on-line learner's grammar at each check, whether or not its data are variable. A sampled run uses it to
   * check the grammar on the language, which the learner does not see.
   */
  recordCheck?(exampleCount: number, buildOutcome: () => UnevaluatedOutcome): void;
}

/**
 * A settings schema and a learning function. The command-line flags, the settings form and the archived settings are
 * all derived from the schema.
 */
export interface Learner<
  InputKind extends keyof TrainingData = keyof TrainingData,
  Schema extends z.ZodObject = z.ZodObject,
> {
  readonly name: string;
  readonly description: string;
  readonly inputKind: InputKind;
  /** A flat object. Each field has a description, and a default unless it is optional. */
  readonly settings: Schema;
  /** Throws an InputError if `settings` are invalid for `constraints`. It is called before anything is archived. */
  validateSettings?(constraints: readonly string[], settings: z.output<Schema>): void;
  /** Whether all runs with `settings` have the same outcome. */
  isDeterministic(settings: z.output<Schema>): boolean;
  learn(
    trainingData: TrainingData[InputKind],
    settings: z.output<Schema>,
    random: Random,
    observer: RunObserver,
  ): Outcome;
}
