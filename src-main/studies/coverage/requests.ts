/** Request schemas for constraint searches. */
import { z } from 'zod';
import { constraintSetSchema } from '../../service/saved-constraints.ts';

export const modelSettings = z.strictObject({
  model: z.enum(['hg', 'ot']).default('hg').describe('Express the languages by weights (hg) or by a ranking (ot)'),
});

export const constraintSearchRequest = modelSettings.extend({
  set: constraintSetSchema,
  languages: z.array(z.string()).min(1, 'At least one language is required'),
});

export const coverageSettings = z.strictObject({
  longest: z
    .int()
    .min(2)
    .max(20)
    .default(9)
    .describe('Try each learned grammar on all words of up to this many syllables'),
});

export const coverSettings = z.strictObject({
  keep: z.boolean().default(false).describe('Keep the whole set, and look for the fewest constraints to add'),
});

const constraintIndicesSchema = z.array(z.int().min(0)).readonly();

export const coverStateSchema = z.strictObject({
  round: z.int(),
  bestCover: constraintIndicesSchema,
  lowerBound: z.int(),
  caches: z
    .array(
      z.string().or(
        z.strictObject({
          supports: z.array(constraintIndicesSchema),
          requirements: z.array(constraintIndicesSchema),
          hasUndecidedSearch: z.boolean(),
        }),
      ),
    )
    .readonly(),
});
