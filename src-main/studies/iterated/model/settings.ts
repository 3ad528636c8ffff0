import { z } from 'zod';
import type { ProblemOverrides } from '../../../languages/conversions.ts';
import { sampleSettings } from '../../../languages/sampling/settings.ts';
import { getLearner } from '../../../learners/registry.ts';
import type { SettingValues } from '../../../learners/setting-fields.ts';

export const DEFAULT_SIGMA = 10;
export const DEFAULT_TOKEN_COUNT = 500;

/** The limits of one experiment, over all its languages. */
export const MAX_CHAIN_COUNT = 100_000;
export const MAX_TOTAL_GENERATION_COUNT = 100_000_000;

export const chainSettings = z.strictObject({
  chains: z.int().min(1).max(MAX_CHAIN_COUNT).default(100).describe('The number of chains from each language'),
  generations: z.int().min(1).max(1_000_000).default(50).describe('The number of learners in a chain'),
  defaultPrior: z
    .boolean()
    .default(true)
    .describe(`Batch MaxEnt without sigma or l1 gets a Gaussian prior with sigma ${DEFAULT_SIGMA}`),
});

export const transmissionSettings = sampleSettings.extend({
  tokens: sampleSettings.shape.tokens
    .unwrap()
    .default(DEFAULT_TOKEN_COUNT)
    .describe('The number of tokens that each generation hears'),
});

export const supportsPrior = (learnerName: string): boolean => 'sigma' in getLearner(learnerName).settings.shape;

/** Whether the learner `name` can have a prior, and `settings` give it none. */
export const lacksPrior = (name: string, { sigma, l1 = 0 }: SettingValues): boolean =>
  supportsPrior(name) && sigma === undefined && l1 === 0;

/** Returns the length of a condition's chains, or 0 if its runs are not chains. */
export const getGenerationCount = ({ changes }: { readonly changes: ProblemOverrides }): number =>
  changes.generations ?? 0;
