import { maxEntLearner } from '../../../src-main/learners/maxent/maxent.ts';
import { Random } from '../../../src-main/numerics/random.ts';

export const runMaxEnt = (problem, settings = {}, seed = 0, recordPoint = () => {}) =>
  maxEntLearner.learn(problem, maxEntLearner.settings.parse(settings), new Random(seed), { recordPoint });
