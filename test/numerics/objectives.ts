import { Random } from '../../src-main/numerics/random.ts';

export const createMinimizationProblem = (objective, start, lowerBound, overrides = {}) => ({
  objective,
  start: new Float64Array(start),
  lowerBound,
  maxIterations: 10_000,
  gradientTolerance: 1e-5,
  ...overrides,
});

export function evaluateRosenbrock(x, gradient) {
  let value = 0;
  gradient.fill(0);
  for (let index = 0; index + 1 < x.length; index++) {
    const residual = x[index + 1] - x[index] ** 2;
    value += 100 * residual ** 2 + (1 - x[index]) ** 2;
    gradient[index] += -400 * x[index] * residual - 2 * (1 - x[index]);
    gradient[index + 1] += 200 * residual;
  }
  return value;
}

/** Returns the objective Σ curvatures · (x − centre)² / 2. */
export const createQuadraticObjective =
  (centre, curvatures = centre.map(() => 1)) =>
  (x, gradient) =>
    centre.reduce(
      (value, centreCoordinate, index) =>
        value +
        ((gradient[index] = curvatures[index] * (x[index] - centreCoordinate)) * (x[index] - centreCoordinate)) / 2,
      0,
    );

/** Returns a function that samples vectors with coordinates uniform in [−1, 1). */
export function createVectorSampler(seed) {
  const random = new Random(seed);
  return (dimension) => Float64Array.from({ length: dimension }, () => 2 * random.sampleUniform() - 1);
}
