import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { maxEntLearner } from '../../../src-main/learners/maxent/maxent.ts';
import { Random } from '../../../src-main/numerics/random.ts';

/** Runs batch MaxEnt `runCount` times from random initial weights on the language `reference`. */
export function runRestarts(reference, runCount, { settings: settingOverrides = {}, ...problemOverrides } = {}) {
  const problem = buildProblem(resolveBuiltInLanguages(reference)[0], {
    constraints: getConstraintSet('ts'),
    ...problemOverrides,
  });
  const settings = maxEntLearner.settings.parse({ init: 'random', ...settingOverrides });
  const restarts = Array.from({ length: runCount }, (_, seed) => ({
    id: String(seed),
    outcome: maxEntLearner.learn(problem, settings, new Random(seed), { recordPoint() {} }),
  }));
  return { problem, settings, restarts };
}
