import { expect, it } from 'vitest';
import { searchLine } from '../../../src-main/numerics/lbfgsb/line-search.ts';

/** Moré & Thuente's first test function, one with a minimizer at 500, and one with a minimizer at 0.05. */
const TEST_FUNCTIONS = {
  evaluateRational: (step) => [-step / (step ** 2 + 2), (step ** 2 - 2) / (step ** 2 + 2) ** 2],
  evaluateQuadratic: (step) => [(step - 500) ** 2, 2 * (step - 500)],
  evaluateCosh: (step) => [Math.cosh(20 * step - 1), 20 * Math.sinh(20 * step - 1)],
};

const createStepEvaluator = (evaluateFunction) => (step) => ({
  step,
  value: evaluateFunction(step)[0],
  slope: evaluateFunction(step)[1],
});

it.each(Object.keys(TEST_FUNCTIONS).flatMap((name) => [1e-3, 0.1, 1, 10].map((initialStep) => [name, initialStep])))(
  'satisfies the strong Wolfe conditions for %s with an initial step of %d',
  (name, initialStep) => {
    const evaluateStep = createStepEvaluator(TEST_FUNCTIONS[name]);
    const origin = evaluateStep(0);
    const { step, value, slope } = searchLine(evaluateStep, origin, initialStep, 1e10);
    expect(value).toBeLessThanOrEqual(origin.value + 1e-3 * step * origin.slope);
    expect(Math.abs(slope)).toBeLessThanOrEqual(-0.9 * origin.slope);
  },
);

it('does not exceed maxStep', () => {
  const evaluateStep = createStepEvaluator((step) => [-step, -1]);
  expect(searchLine(evaluateStep, evaluateStep(0), 1, 7).step).toBe(7);
});
