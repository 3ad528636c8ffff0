import type { GrammarOutcome } from '../outcome.ts';
import type { SettingValues } from '../setting-fields.ts';

/** A grammar with its evaluation noise, which together define a distribution over each input's candidates. */
export type OutputModel =
  | { readonly model: 'maxent'; readonly weights: readonly number[]; readonly noise: number }
  | {
      readonly model: 'hg';
      readonly weights: readonly number[];
      readonly noise: number;
      /** Whether a weight is floored at 0 after the noise is added. */
      readonly isFloored: boolean;
    }
  /** Stochastic OT. Equal `values` are ranked at random, even if `noise` is 0. */
  | { readonly model: 'ot'; readonly values: readonly number[]; readonly noise: number }
  /** One ranking, as constraint indices in descending order. */
  | { readonly model: 'ranking'; readonly ranking: readonly number[] }
  /** EDL. `probabilities[a][b]` is P(a ≫ b). */
  | { readonly model: 'pairwise'; readonly probabilities: readonly (readonly number[])[] };

/** Returns the model of `outcome`, given the `settings` of the learner that produced it. */
export function getOutputModel(outcome: GrammarOutcome, settings: SettingValues): OutputModel {
  if (outcome.kind === 'ranking-probabilities') return { model: 'pairwise', probabilities: outcome.probabilities };
  const noise = typeof settings.noise === 'number' ? settings.noise : undefined;
  if (outcome.kind === 'ranking') {
    return noise !== undefined && outcome.values
      ? { model: 'ot', values: outcome.values, noise }
      : { model: 'ranking', ranking: outcome.strata.flat() };
  }
  if (outcome.model === 'maxent') return { model: 'maxent', weights: outcome.weights, noise: noise ?? 0 };
  return {
    model: 'hg',
    weights: outcome.unflooredWeights ?? outcome.weights,
    noise: noise ?? 0,
    isFloored: noise !== undefined && settings.negativeWeights !== true,
  };
}

/** Returns whether the probabilities of `model` are estimated by sampling. Otherwise they are exact. */
export function isSampledModel(model: OutputModel): boolean {
  if (model.model === 'ranking') return false;
  if (model.model === 'pairwise') return true;
  return model.noise > 0 || (model.model === 'ot' && new Set(model.values).size < model.values.length);
}

/**
 * Returns whether `outcome` is a Noisy HG outcome of release 0.1.0 with a weight of 0. That release did not store how
 * far the value was below 0, so its probabilities assume that the value was 0.
 */
export function lacksUnflooredWeights(outcome: GrammarOutcome, settings: SettingValues): boolean {
  const model = getOutputModel(outcome, settings);
  if (model.model !== 'hg' || !model.isFloored || model.noise === 0) return false;
  return !('unflooredWeights' in outcome) && model.weights.includes(0);
}
