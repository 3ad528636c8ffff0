import { solverLearner } from '../../../src-main/learners/solver/learner.ts';

export const runSolver = (problem, settings = {}, observer = {}) =>
  solverLearner.learn(problem, solverLearner.settings.parse(settings), undefined, observer);

export const listPermutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) => listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
