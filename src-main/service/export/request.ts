import { z } from 'zod';
import { runFilterSchema } from '../../archive/run-filter.ts';
import { formatSettings, layoutSettings } from '../../presentation/export/formats.ts';
import { problemSettings } from '../problem-settings.ts';

export const exportRequest = z.strictObject({
  /** Language references, run ids and experiment ids. */
  targets: z.array(z.string()).default([]),
  /** Filters the runs of `targets`, or all runs if `targets` is empty. */
  filter: runFilterSchema.default({}),
  inputs: z.array(z.string()).min(1).optional(),
  ...formatSettings.shape,
  ...layoutSettings.shape,
  ...problemSettings.shape,
});

export type ExportRequest = z.output<typeof exportRequest>;
