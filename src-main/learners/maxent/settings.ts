import { z } from 'zod';
import { InputError } from '../../text/input-error.ts';
import { createPerConstraintSchema, validateConstraintValues } from '../per-constraint-setting.ts';
import { initSchema, weightSchema } from '../initial-values.ts';

export const maxEntSettings = z.strictObject({
  init: initSchema.default(1),
  optimizer: z.enum(['l-bfgs-b', 'gradient-descent']).default('l-bfgs-b').describe('The optimization algorithm'),
  rate: z
    .number()
    .positive()
    .default(1)
    .describe("Gradient descent's learning rate; it is halved if a step increases the loss"),
  iterations: z
    .int()
    .min(0)
    .default(15_000)
    .describe('The maximum number of updates; 0 only evaluates the initial weights'),
  negativeWeights: z.boolean().default(false).describe('Allow weights below 0'),
  mu: createPerConstraintSchema(weightSchema)
    .default(0)
    .describe('The mean of the Gaussian prior: one number, or NAME=NUMBER,…'),
  sigma: createPerConstraintSchema(z.number().min(1e-6))
    .optional()
    .describe(
      'The standard deviation of the Gaussian prior: one number, or NAME=NUMBER,…; without it there is no prior',
    ),
  l1: z.number().min(0).max(1e12).default(0).describe('The strength of an L1 penalty on the weights'),
});

export type MaxEntSettings = z.output<typeof maxEntSettings>;

export function validateMaxEntSettings(
  constraints: readonly string[],
  { init, mu, sigma, negativeWeights }: MaxEntSettings,
): void {
  const initialWeights = init === 'random' ? [] : validateConstraintValues(constraints, 'init', init);
  const means = validateConstraintValues(constraints, 'mu', mu);
  if (sigma !== undefined) validateConstraintValues(constraints, 'sigma', sigma);
  const negativeWeight = initialWeights.find((weight) => weight < 0);
  if (!negativeWeights && negativeWeight !== undefined) {
    throw new InputError(`The initial weight ${negativeWeight} is below 0, which requires enabling negative weights.`, {
      setting: 'negativeWeights',
    });
  }
  const nonzeroMean = means.find((mean) => mean !== 0);
  if (sigma === undefined && nonzeroMean !== undefined) {
    throw new InputError(
      `A Gaussian prior with the mean (mu) ${nonzeroMean} also requires a standard deviation (sigma).`,
      { setting: 'sigma' },
    );
  }
}
