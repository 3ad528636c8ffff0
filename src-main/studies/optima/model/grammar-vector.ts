import type { GrammarOutcome } from '../../../learners/outcome.ts';
import { getConstraintValues } from '../../../analysis/comparison.ts';

/** A grammar as a vector with one value for each constraint, greater for a higher-ranked or higher-weighted one. */
export type GrammarVector = readonly number[];

export function getGrammarVector(outcome: GrammarOutcome): GrammarVector {
  const { unit, values } = getConstraintValues(outcome);
  return unit === 'stratum' ? values.map((stratum) => Math.max(...values) - stratum) : values;
}

/**
 * Scales `vector` to unit length. Scaling all weights changes no winner, and their norm depends on when learning
 * stopped.
 */
export function normalizeGrammarVector(vector: GrammarVector): GrammarVector {
  const norm = Math.hypot(...vector);
  return norm === 0 ? vector : vector.map((value) => value / norm);
}
