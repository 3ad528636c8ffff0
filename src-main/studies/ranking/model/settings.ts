import { z } from 'zod';

export const DEMOTION_ALGORITHMS = ['rcd', 'bcd', 'lfcd'] as const;

export type DemotionAlgorithm = (typeof DEMOTION_ALGORITHMS)[number];

export const rankingSettings = z.strictObject({
  algorithm: z
    .enum(DEMOTION_ALGORITHMS)
    .default('rcd')
    .describe('How to build the strata: Recursive, Biased or Low Faithfulness Constraint Demotion'),
  faithfulness: z
    .array(z.string())
    .optional()
    .describe('The faithfulness constraints, separated by commas; by default those with names like Max, Dep and Ident'),
  footings: z.int().min(1).max(1000).default(100).describe('Analyze up to this many footings'),
});
