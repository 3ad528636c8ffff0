import { z } from 'zod';
import type { ProblemOverrides } from '../../../languages/conversions.ts';
import type { Outcome, WeightsOutcome } from '../../../learners/outcome.ts';

const refitSettings = z.strictObject({
  restarts: z
    .int()
    .min(0)
    .max(1000)
    .default(10)
    .describe('The number of random restarts of each refit, if the data have hidden structure'),
  seed: z.int().min(0).optional().describe("The seed of the restarts, folds and replicates; by default the run's seed"),
});

export const dropTestSettings = refitSettings.extend({
  ignorePrior: z.boolean().default(false).describe("Refit by likelihood alone in the tests, without the run's prior"),
});

export const crossValidationSettings = refitSettings.extend({
  folds: z.int().min(2).max(100).default(5).describe('The number of cross-validation folds'),
  sigmas: z
    .array(z.string())
    .min(1)
    .max(50)
    .refine(
      (sigmas) => sigmas.every((sigma) => Number(sigma) >= 1e-6 && Number(sigma) <= 1e12),
      'Expected comma-separated values of σ from 0.000001 to 1e12',
    )
    .default(['0.1', '0.3', '1', '3', '10', '30', '100'])
    .describe("The prior's standard deviations that cross-validation compares"),
  holdOut: z
    .enum(['tokens', 'inputs'])
    .optional()
    .describe('The unit that is held out; by default tokens, or whole inputs if the frequencies are not counts'),
});

export const bootstrapSettings = refitSettings.pick({ seed: true }).extend({
  replicates: z.int().min(40).max(100_000).default(1000).describe('The number of bootstrap replicates'),
  resample: z
    .enum(['tokens', 'inputs'])
    .optional()
    .describe('The unit that is resampled; by default tokens, or whole inputs if the frequencies are not counts'),
});

export const predictionSettings = z.strictObject({
  shapes: z.string().optional().describe('The word shapes: "standard", lengths such as 2-6, or a list such as LL,LHL'),
  constraints: z
    .string()
    .optional()
    .describe("The constraint set that defines the grammar's constraints for words; by default the run's"),
  without: z.array(z.string()).optional().describe('The constraints to disable without refitting, separated by commas'),
  samples: z
    .int()
    .min(1)
    .max(10_000_000)
    .optional()
    .describe('The number of samples of a noisy grammar; by default 100,000, or 10,000 for large tableaux'),
  seed: z.int().min(0).optional().describe('The seed of those samples; by default 1'),
});

export type SeededSettings<Schema extends z.ZodType> = z.output<Schema> & { readonly seed: number };

/** Statistics require a likelihood, which only MaxEnt weights define. */
export const hasLikelihood = (outcome: Outcome): outcome is WeightsOutcome & { readonly model: 'maxent' } =>
  outcome.kind === 'weights' && outcome.model === 'maxent';

/** Statistics also require the data that were fitted, and the last sample of a chain is not archived. */
export const hasStatistics = (run: {
  readonly outcome: Outcome;
  readonly condition: { readonly changes: ProblemOverrides };
}): boolean => hasLikelihood(run.outcome) && run.condition.changes.generations === undefined;
