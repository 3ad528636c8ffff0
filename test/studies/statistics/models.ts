import { createStatisticalModel, refitModel } from '../../../src-main/studies/statistics/model/model.ts';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';

/** Each tableau is a list of forms, and each form is its frequency and then the violations of each of its parses. */
export function buildTestProblem(constraints, ...tableaux) {
  return buildProblemFromTableaux({
    constraints,
    tableaux: tableaux.map((forms, inputIndex) => ({
      input: `in${inputIndex}`,
      outputs: forms.map(([frequency, ...parses], formIndex) => ({
        form: `out${formIndex}`,
        frequency,
        parses: parses.map((violations, parseIndex) => ({ parse: `out${formIndex}.${parseIndex}`, violations })),
      })),
    })),
  });
}

/** Returns the model of `problem`, and its weights fitted from initial weights of 1. */
export function fitTestModel(problem, settings = {}) {
  const model = createStatisticalModel(problem, settings, []);
  return [model, refitModel(model, [problem.constraints.map(() => 1)]).weights];
}

/** Two forms, of which the second violates the one constraint: logistic regression with only an intercept. */
export const buildBinomialProblem = (firstFrequency, secondFrequency) =>
  buildTestProblem(
    ['A'],
    [
      [firstFrequency, [0]],
      [secondFrequency, [1]],
    ],
  );
