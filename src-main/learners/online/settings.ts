import { z } from 'zod';
import { InputError } from '../../text/input-error.ts';
import { initSchema } from '../initial-values.ts';
import { validateConstraintValues } from '../per-constraint-setting.ts';
import { onlineTrainingSettings } from './train-online.ts';

const DEFAULT_STAGE_COUNT = 4;

export const noiseSchema = z.number().min(0).max(1e6);

const rateSchema = z.number().positive().max(1e6);

/** The defaults are those of Jarosz's Hidden Structure Suite. */
export const gradualSettings = z.strictObject({
  parse: z
    .enum(['rip', 'rrip', 'eip'])
    .default('rip')
    .describe('How hidden structure is found: robust, resampling robust, or expected interpretive parsing'),
  rate: rateSchema.default(0.1).describe('The learning rate: the step size of an update'),
  init: initSchema.default(10),
  ...onlineTrainingSettings,
  finalRate: rateSchema.optional().describe('The rate in the last stage of the data; without it the rate is constant'),
  rateStages: z
    .int()
    .min(2)
    .max(100_000)
    .default(DEFAULT_STAGE_COUNT)
    .describe('The number of equal stages in which the rate falls geometrically to the final rate'),
  maxFailedSearches: z
    .int()
    .min(1)
    .optional()
    .describe('Under EIP, end a run when its failed searches for a parse outnumber the successful ones by this many'),
});

export const noisySettings = gradualSettings.extend({
  noise: noiseSchema.default(2).describe('The standard deviation of the noise added to each value'),
});

export const stochasticOtSettings = noisySettings.extend({
  updateRule: z
    .enum(['symmetric', 'magri'])
    .default('symmetric')
    .describe(
      'Promote and demote by the rate (Boersma), or demote only undominated constraints and promote less (Magri)',
    ),
});

export const noisyHgSettings = noisySettings.extend({
  negativeWeights: z.boolean().default(false).describe('Allow weights below 0'),
});

export function validateGradualSettings(
  constraints: readonly string[],
  { init, parse, rate, finalRate, rateStages, maxFailedSearches }: z.output<typeof gradualSettings>,
): void {
  if (init !== 'random') validateConstraintValues(constraints, 'init', init);
  if (finalRate !== undefined && finalRate > rate)
    throw new InputError(`The final rate ${finalRate} is above the rate ${rate}.`, { setting: 'finalRate' });
  if (finalRate === undefined && rateStages !== DEFAULT_STAGE_COUNT)
    throw new InputError(`A schedule of ${rateStages} rate stages also requires a final rate.`, {
      setting: 'finalRate',
    });
  if (maxFailedSearches !== undefined && parse !== 'eip') {
    throw new InputError(`A limit on failed searches requires the parse "eip", but the parse is "${parse}".`, {
      setting: 'maxFailedSearches',
    });
  }
}
