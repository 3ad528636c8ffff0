import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { buildLanguageTeacher } from '../../../src-main/languages/sampling/teacher.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import { runChain } from '../../../src-main/studies/iterated/model/chain.ts';
import { EMPTY_HISTORY } from '../../../src-main/studies/iterated/model/history.ts';
import {
  buildStartPattern,
  createAcceptorTransmission,
  createGrammarTransmission,
} from '../../../src-main/studies/iterated/model/transmission.ts';

/** One input with two candidates, each of which violates its own constraint. Form `a` has `probability`. */
export const createTwoFormLanguage = (probability) => ({
  tableaux: {
    constraints: ['*A', '*B'],
    tableaux: [
      {
        input: 'x',
        outputs: [
          { form: 'a', frequency: probability, parses: [{ parse: 'a', violations: [1, 0] }] },
          { form: 'b', frequency: 1 - probability, parses: [{ parse: 'b', violations: [0, 1] }] },
        ],
      },
    ],
  },
});

export function createChainRunner(language, learnerName, settings, sampleOverrides) {
  const learner = getLearner(learnerName);
  const overrides = { ...sampleOverrides, constraints: getConstraintSet('ts') };
  const setup = {
    language,
    overrides,
    languageTeacher: buildLanguageTeacher(language, overrides),
    learner,
    settings: learner.settings.parse(settings),
  };
  const transmission =
    learner.inputKind === 'sample'
      ? createAcceptorTransmission(setup)
      : createGrammarTransmission(setup, buildProblem(language, overrides));
  const executeChain = (chainSeed, generationCount, options = {}) =>
    runChain(setup, transmission, {
      chainSeed,
      generationCount,
      history: EMPTY_HISTORY,
      startGeneration: () => ({ recordPoint: () => undefined }),
      ...options,
    });
  return { start: buildStartPattern(setup), transmission, executeChain };
}
