import { computeOptimalPaths } from '../../grammar/grammar.ts';
import type { Problem } from '../../grammar/problem.ts';
import { findWrongWinners } from '../../grammar/winners.ts';
import { getOutcomeGrammar, type GrammarOutcome, type WeightsOutcome } from '../outcome.ts';

type Unevaluated<T> = T extends unknown ? Omit<T, 'success' | 'wrong'> : never;

export type UnevaluatedOutcome = Unevaluated<GrammarOutcome>;

/**
 * Adds `success` and `wrong` to an outcome. A grammar succeeds if, without noise, the optimal candidate of every
 * tableau has the observed form.
 */
export function evaluateOutcome(problem: Problem, unevaluatedOutcome: UnevaluatedOutcome): GrammarOutcome {
  const outcome = { ...unevaluatedOutcome, success: false, wrong: [] };
  const failedInputs = findWrongWinners(problem, computeOptimalPaths(problem.lattice, getOutcomeGrammar(outcome)));
  return { ...outcome, success: failedInputs.length === 0, wrong: failedInputs };
}

/** Returns one stratum for each constraint, in descending order of `values`. */
export const buildStrata = (values: ArrayLike<number>): number[][] =>
  Array.from(values, (_, constraintIndex) => [constraintIndex]).sort(([a], [b]) => values[b] - values[a]);

export const buildRankingOutcome = (values: readonly number[]): UnevaluatedOutcome => ({
  kind: 'ranking',
  strata: buildStrata(values),
  values,
});

/** If `isFloored`, the weights are `values` floored at 0. */
export function buildWeightsOutcome(
  model: WeightsOutcome['model'],
  values: readonly number[],
  isFloored: boolean,
): UnevaluatedOutcome {
  if (!isFloored || values.every((value) => value > 0)) return { kind: 'weights', model, weights: values };
  return { kind: 'weights', model, weights: values.map((value) => Math.max(0, value)), unflooredWeights: values };
}
