import { SUITES } from '../../../languages/catalogue.ts';

/** The plot and the correlations use the first learner of each family. */
export const LEARNABILITY_DEFAULTS = {
  languages: SUITES.map(({ name }) => `${name}:all`),
  learners: [
    { name: 'maxent', settings: { init: 'random' } },
    ...['annealed-maxent', 'forward-backward', 'forward', 'backward'].map((name) => ({ name, settings: {} })),
  ],
  runs: 20,
};
