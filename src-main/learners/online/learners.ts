import type { z } from 'zod';
import type { Problem } from '../../grammar/problem.ts';
import type { Random } from '../../numerics/random.ts';
import { createInitialValues } from '../initial-values.ts';
import type { Learner } from '../learner.ts';
import { ErrorDrivenTrainer } from './error-driven.ts';
import { RankedGrammar } from './ranked-grammar.ts';
import {
  gradualSettings,
  noisyHgSettings,
  noisySettings,
  stochasticOtSettings,
  validateGradualSettings,
} from './settings.ts';
import type { StochasticGrammar } from './stochastic-grammar.ts';
import { trainOnline } from './train-online.ts';
import { applyMagriRule, applyPerceptronRule, applySymmetricRule, type UpdateRule } from './update-rules.ts';
import { WeightedGrammar } from './weighted-grammar.ts';

type GradualSchema = z.ZodObject & z.ZodType<z.output<typeof gradualSettings>>;

interface GradualLearnerDefinition<Schema extends GradualSchema> {
  readonly name: string;
  readonly description: string;
  readonly settings: Schema;
  readonly createGrammar: (
    problem: Problem,
    initialValues: readonly number[],
    settings: z.output<Schema>,
    random: Random,
  ) => StochasticGrammar;
  readonly getUpdateRule: (settings: z.output<Schema>) => UpdateRule;
}

const createGradualLearner = <Schema extends GradualSchema>({
  createGrammar,
  getUpdateRule,
  ...metadata
}: GradualLearnerDefinition<Schema>): Learner<'tableaux', Schema> => ({
  ...metadata,
  inputKind: 'tableaux',
  validateSettings: validateGradualSettings,
  isDeterministic: () => false,
  learn(problem, settings, random, observer) {
    const initialValues = createInitialValues(problem.constraints, settings.init, random);
    const grammar = createGrammar(problem, initialValues, settings, random);
    const trainer = new ErrorDrivenTrainer(grammar, getUpdateRule(settings), settings);
    return trainOnline(problem, trainer, settings, random, observer);
  },
});

export const stochasticOtLearner = createGradualLearner({
  name: 'stochastic-ot',
  description: 'On-line: ranks by noisy values (Boersma)',
  settings: stochasticOtSettings,
  createGrammar: (problem, values, { noise }, random) => new RankedGrammar(problem, values, noise, random),
  getUpdateRule: ({ updateRule }) => (updateRule === 'magri' ? applyMagriRule : applySymmetricRule),
});

export const noisyHgLearner = createGradualLearner({
  name: 'noisy-hg',
  description: 'On-line: weights by noisy values (Boersma & Pater)',
  settings: noisyHgSettings,
  createGrammar: (problem, values, { noise, negativeWeights }, random) =>
    new WeightedGrammar(problem, values, { model: 'hg', noise, isFloored: !negativeWeights }, random),
  getUpdateRule: () => applyPerceptronRule,
});

export const onlineMaxEntLearner = createGradualLearner({
  name: 'online-maxent',
  description: 'On-line: draws its productions from a MaxEnt grammar',
  settings: gradualSettings,
  createGrammar: (problem, values, _, random) =>
    new WeightedGrammar(problem, values, { model: 'maxent', noise: 0, isFloored: false }, random),
  getUpdateRule: () => applyPerceptronRule,
});

export const noisyMaxEntLearner = createGradualLearner({
  name: 'noisy-maxent',
  description: 'On-line: draws from a MaxEnt grammar with noisy weights',
  settings: noisySettings,
  createGrammar: (problem, values, { noise }, random) =>
    new WeightedGrammar(problem, values, { model: 'maxent', noise, isFloored: false }, random),
  getUpdateRule: () => applyPerceptronRule,
});
