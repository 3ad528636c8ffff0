import { z } from 'zod';
import { MEASURE_NAMES } from './measures.ts';

export const sweepViewSettings = z.strictObject({
  measure: z.enum(MEASURE_NAMES).optional().describe('What to tabulate and plot; by default success is plotted'),
  against: z
    .string()
    .optional()
    .describe('The swept setting on the horizontal axis, such as error-rate; the others become series'),
  byLanguage: z.boolean().default(false).describe('Give each language its own series, in place of pooling them'),
});

export type SweepView = z.output<typeof sweepViewSettings>;
