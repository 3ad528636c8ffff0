import { z } from 'zod';
import type { Random } from '../numerics/random.ts';
import {
  createPerConstraintSchema,
  resolveConstraintValues,
  type PerConstraintSetting,
} from './per-constraint-setting.ts';

/** Pater & Prickett draw each initial weight uniformly from 0 to this value. */
const MAX_RANDOM_WEIGHT = 10;

/**
 * The bounds far exceed any practical weight, and are small enough that harmonies retain nine decimal digits of
 * precision.
 */
export const weightSchema = z.number().min(-1e6).max(1e6);

export type InitSetting = PerConstraintSetting | 'random';

export const initSchema: z.ZodType<InitSetting, InitSetting> = z
  .union(
    [z.literal('random'), createPerConstraintSchema(weightSchema)],
    'Expected a number, "random", or NAME=NUMBER,NAME=NUMBER…',
  )
  .meta({
    description: `The initial weights: one number, "random" (each from 0 to ${MAX_RANDOM_WEIGHT}), or NAME=NUMBER,… with 0 for the rest`,
  });

export const createInitialValues = (constraints: readonly string[], init: InitSetting, random: Random): number[] =>
  init === 'random'
    ? constraints.map(() => MAX_RANDOM_WEIGHT * random.sampleUniform())
    : resolveConstraintValues(constraints, init, 0);
