import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { Random } from '../../../src-main/numerics/random.ts';

export const buildTesarSmolenskyProblem = (languageNumber, shapes?) =>
  buildProblem(resolveBuiltInLanguages(`ts:${languageNumber}`)[0], { constraints: getConstraintSet('ts'), shapes });

/** Each tableau is a list of forms, and each form is its frequency followed by the violations of its parses. */
export const createExplicitProblem = (...tableaux) =>
  buildProblemFromTableaux({
    constraints: tableaux[0][0][1].map((_, constraintIndex) => `C${constraintIndex}`),
    tableaux: tableaux.map((forms, inputIndex) => ({
      input: `input ${inputIndex}`,
      outputs: forms.map(([frequency, ...parses], formIndex) => ({
        form: `form ${formIndex}`,
        frequency,
        parses: parses.map((violations, parseIndex) => ({ parse: `parse ${formIndex}.${parseIndex}`, violations })),
      })),
    })),
  });

/** Runs `learner` once, and returns the outcome with its learning curve. */
export function runLearner(learner, problem, settings = {}, seed = 1) {
  const curve = [];
  const observer = { recordPoint: (time, errorRate, values) => curve.push({ time, errorRate, values: [...values] }) };
  return { ...learner.learn(problem, learner.settings.parse(settings), new Random(seed), observer), curve };
}

/** Pater (2008): a total ranking generates these winners, but the symmetric update rule does not find it. */
export const PATER_PROBLEM = createExplicitProblem(
  ...[
    ['01000', '10100'],
    ['00100', '01010'],
    ['00010', '00101'],
    ['00001', '00010'],
  ].map(([winner, loser]) => [
    [1, Array.from(winner, Number)],
    [0, Array.from(loser, Number)],
  ]),
);

/** Returns the outcome of `learner` for a grammar that has the given `values`. */
export function evaluateValues(problem, learner, values, settings = {}) {
  const init = Object.fromEntries(problem.constraints.map((name, index) => [name, values[index]]));
  return runLearner(learner, problem, { ...settings, init, data: 0 });
}
