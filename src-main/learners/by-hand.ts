import { z } from 'zod';
import { parseStrata } from '../languages/ranking-notation.ts';
import { addErrorContext, InputError } from '../text/input-error.ts';
import {
  createPerConstraintSchema,
  resolveConstraintValues,
  validateConstraintValues,
} from './per-constraint-setting.ts';
import { judgeVariation } from './distribution/judge-variation.ts';
import type { Learner } from './learner.ts';
import { maxEntLearner } from './maxent/maxent.ts';
import { buildRankingOutcome, buildWeightsOutcome, evaluateOutcome } from './online/evaluate-outcome.ts';
import { noiseSchema } from './online/settings.ts';
import { hasGrammar } from './outcome.ts';
import { weightSchema } from './initial-values.ts';

const byHandSettings = z
  .strictObject({
    weights: createPerConstraintSchema(weightSchema)
      .default(1)
      .describe('One number, or NAME=NUMBER,… with 0 for the rest'),
    model: z
      .enum(['maxent', 'hg', 'ot'])
      .default('maxent')
      .describe('Whether the weights give probabilities, pick the most harmonic candidate, or rank the constraints'),
    noise: noiseSchema.optional().describe('The standard deviation of the noise added to each value'),
    negativeWeights: z.boolean().optional().describe('In HG with noise, do not floor the weights at 0'),
    ranking: z
      .string()
      .optional()
      .describe('In place of weights, an OT ranking such as "A >> B, C", with the rest below'),
  })
  .overwrite((settings) =>
    settings.ranking !== undefined && settings.model === 'maxent' ? { ...settings, model: 'ot' as const } : settings,
  );

/** Returns a value for each of `constraints` that descends with its stratum in `ranking`, and 0 for the rest. */
function resolveRankingValues(constraints: readonly string[], ranking: string): number[] {
  const strata = addErrorContext({ setting: 'ranking' }, () => parseStrata({ names: constraints }, ranking)).reverse();
  return constraints.map((_, index) => 1 + strata.findIndex((stratum) => stratum.includes(index)));
}

/** Evaluates user-specified weights without learning, so that a manual analysis is archived like any other run. */
export const byHandLearner: Learner<'tableaux', typeof byHandSettings> = {
  name: 'by-hand',
  description: 'Evaluates specified weights or a ranking, without learning',
  inputKind: 'tableaux',
  settings: byHandSettings,
  validateSettings(constraints, { weights, ranking, model, noise }) {
    validateConstraintValues(constraints, 'weights', weights);
    if (ranking === undefined) return;
    if (weights !== 1 || model !== 'ot' || noise !== undefined)
      throw new InputError('A ranking cannot be combined with weights, noise or the model "hg".', {
        setting: 'ranking',
      });
    resolveRankingValues(constraints, ranking);
  },
  isDeterministic: () => true,

  learn(problem, settings, random, observer) {
    const { weights: init, model, noise, negativeWeights, ranking } = settings;
    if (model === 'maxent') {
      const evaluationSettings = maxEntLearner.settings.parse({ init, iterations: 0, negativeWeights: true });
      const outcome = maxEntLearner.learn(problem, evaluationSettings, random, observer);
      return noise && hasGrammar(outcome) ? judgeVariation(problem, outcome, settings) : outcome;
    }
    const values =
      ranking === undefined
        ? resolveConstraintValues(problem.constraints, init, 0)
        : resolveRankingValues(problem.constraints, ranking);
    const isFloored = noise !== undefined && !negativeWeights;
    const outcome = model === 'ot' ? buildRankingOutcome(values) : buildWeightsOutcome(model, values, isFloored);
    return judgeVariation(problem, evaluateOutcome(problem, outcome), settings);
  },
};
