import { z } from 'zod';
import type { Learner } from './learner.ts';
import { trainOnline, onlineTrainingSettings, type OnlineTrainer } from './online/train-online.ts';
import { RankedGrammar } from './online/ranked-grammar.ts';
import { WeightedGrammar } from './online/weighted-grammar.ts';
import { createInitialValues } from './initial-values.ts';

const randomSearchSettings = z.strictObject({
  model: z.enum(['ot', 'hg']).default('ot').describe('Whether it samples rankings or weights'),
  ...onlineTrainingSettings,
});

/**
 * A baseline learner: after each error it replaces its grammar with a random one, using no other information from the
 * error.
 */
export const randomSearchLearner: Learner<'tableaux', typeof randomSearchSettings> = {
  name: 'random-search',
  description: 'A baseline: samples a new random grammar after every error',
  inputKind: 'tableaux',
  settings: randomSearchSettings,
  isDeterministic: () => false,

  learn(problem, settings, random, observer) {
    const drawRandomValues = (): number[] => createInitialValues(problem.constraints, 'random', random);
    const grammar =
      settings.model === 'ot'
        ? new RankedGrammar(problem, drawRandomValues(), 0, random)
        : new WeightedGrammar(problem, drawRandomValues(), { model: 'hg', noise: 0, isFloored: false }, random);
    const replaceGrammar = (): void => {
      grammar.values.set(drawRandomValues());
      grammar.sampleValues();
    };
    const processExample: OnlineTrainer['processExample'] = (example) => {
      const wasCorrect = grammar.produceCandidate(example);
      if (!wasCorrect) replaceGrammar();
      return wasCorrect;
    };
    grammar.sampleValues();
    return trainOnline(problem, { grammar, isStuck: false, processExample }, settings, random, observer);
  },
};
