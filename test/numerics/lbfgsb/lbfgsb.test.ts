import { expect, it } from 'vitest';
import { minimizeByLbfgsb, SCIPY_TOLERANCES } from '../../../src-main/numerics/lbfgsb/lbfgsb.ts';
import { computeDotProduct } from '../../../src-main/numerics/vectors.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import {
  createQuadraticObjective,
  createVectorSampler,
  evaluateRosenbrock,
  createMinimizationProblem,
} from '../objectives.ts';

/**
 * Results of scipy.optimize.minimize(rosen, start, jac=rosen_der, method="L-BFGS-B"). `midway` is [iteration, value].
 */
const SCIPY_RUNS = [
  { start: [-1.2, 1], floor: -Infinity, iterations: 36, evaluations: 44, midway: [15, 1.094858484] },
  { start: [3, 0.5, 4, 0, 2, 5], floor: 0, iterations: 53, evaluations: 66, midway: [15, 11.78815669] },
  { start: [5, 1.5, 3, 4, 2, 6, 1.1, 3], floor: 1.1, iterations: 26, evaluations: 27, midway: [15, 4.659602235] },
  { start: [2, -0.4, 3, 0.3, -0.5, 1, 4], floor: -0.5, iterations: 60, evaluations: 73, midway: [15, 16.3910593] },
];

it.each(SCIPY_RUNS)("matches SciPy's iterates on Rosenbrock's function with a lower bound of $floor", (expected) => {
  const values = [];
  let evaluationCount = 0;
  const evaluateAndCount = (x, gradient) => (evaluationCount++, evaluateRosenbrock(x, gradient));
  const onIteration = (_, value) => values.push(value);
  const { iterations } = minimizeByLbfgsb(
    createMinimizationProblem(evaluateAndCount, expected.start, expected.floor, { onIteration }),
    SCIPY_TOLERANCES.decrease,
  );
  expect([iterations, evaluationCount]).toEqual([expected.iterations, expected.evaluations]);
  expect(values[expected.midway[0]] / expected.midway[1]).toBeCloseTo(1, 7);
});

it("finds the minimum of Rosenbrock's function", () => {
  expectValuesClose(
    minimizeByLbfgsb(createMinimizationProblem(evaluateRosenbrock, [-1.2, 1], -Infinity), 0).point,
    [1, 1],
    1e-5,
  );
});

it('returns exactly the lower bound where the unconstrained minimizer is below it', () => {
  const { point } = minimizeByLbfgsb(
    createMinimizationProblem(createQuadraticObjective([3, -2, 0.5, -7], [1, 10, 100, 0.1]), [1, 1, 1, 1], 0),
    0,
  );
  expectValuesClose(point, [3, 0, 0.5, 0], 1e-5);
  expect([point[1], point[3]]).toEqual([0, 0]);
});

it('satisfies the KKT conditions on non-negative least squares with 300 variables', () => {
  const sampleVector = createVectorSampler(1);
  const rows = Array.from({ length: 400 }, () => sampleVector(300));
  const targets = sampleVector(400);
  const evaluateLeastSquares = (x, gradient) => {
    gradient.fill(0);
    return rows.reduce((value, row, rowIndex) => {
      const residual = computeDotProduct(row, x) - targets[rowIndex];
      for (let index = 0; index < row.length; index++) gradient[index] += residual * row[index];
      return value + residual ** 2 / 2;
    }, 0);
  };
  const { point } = minimizeByLbfgsb(createMinimizationProblem(evaluateLeastSquares, Array(300).fill(1), 0), 0);
  const gradient = new Float64Array(300);
  evaluateLeastSquares(point, gradient);
  expect(point.filter((x) => x === 0).length).toBeGreaterThan(100);
  expect(point.every((x, index) => (x === 0 ? gradient[index] > -1e-5 : Math.abs(gradient[index]) < 1e-5))).toBe(true);
});

it('stops after maxIterations, and returns the initial point if it is 0', () => {
  expect(
    minimizeByLbfgsb(createMinimizationProblem(evaluateRosenbrock, [-1.2, 1], -5, { maxIterations: 3 }), 0).iterations,
  ).toBe(3);
  expect([
    ...minimizeByLbfgsb(createMinimizationProblem(evaluateRosenbrock, [-1.2, 1], -5, { maxIterations: 0 }), 0).point,
  ]).toEqual([-1.2, 1]);
});

it('returns the initial point if the gradient has the wrong sign', () => {
  const evaluateWithNegatedGradient = (x, gradient) => ((gradient[0] = -2 * x[0]), x[0] ** 2);
  const { point, projectedGradientNorm } = minimizeByLbfgsb(
    createMinimizationProblem(evaluateWithNegatedGradient, [3], -Infinity),
    0,
  );
  expectValuesClose([point[0], projectedGradientNorm], [3, 6], 1e-9);
});

it('returns the same result regardless of earlier calls', () => {
  const runMinimization = () => minimizeByLbfgsb(createMinimizationProblem(evaluateRosenbrock, [3, 0.5, 4, 0], 0), 0);
  const firstResult = runMinimization();
  minimizeByLbfgsb(
    createMinimizationProblem(createQuadraticObjective([-1, -1, 2, -1], [1, 5, 9, 2]), [0, 0, 7, 3], 0),
    0,
  );
  expect(runMinimization()).toEqual(firstResult);
});
