import * as fc from 'fast-check';
import { Matrix, solve } from 'ml-matrix';
import { it } from 'vitest';
import { QuadraticModel } from '../../../src-main/numerics/lbfgsb/quadratic-model.ts';
import { computeDotProduct } from '../../../src-main/numerics/vectors.ts';
import { expectValuesClose } from '../../support/expect-near.ts';
import { createVectorSampler } from '../objectives.ts';

const multiplyMatrixVector = (matrix, sampleVector) => matrix.map((row) => computeDotProduct(row, sampleVector));

/** Builds the dense BFGS matrix of the last ten `correctionPairs`. */
function buildDenseHessian(correctionPairs) {
  const [lastStep, lastGradientChange] = correctionPairs.at(-1);
  const theta =
    computeDotProduct(lastGradientChange, lastGradientChange) / computeDotProduct(lastStep, lastGradientChange);
  return correctionPairs.slice(-10).reduce((matrix, [s, y]) => {
    const bs = multiplyMatrixVector(matrix, s);
    const [sy, sbs] = [computeDotProduct(s, y), computeDotProduct(s, bs)];
    return matrix.map((row, rowIndex) =>
      row.map(
        (entry, columnIndex) => entry + (y[rowIndex] * y[columnIndex]) / sy - (bs[rowIndex] * bs[columnIndex]) / sbs,
      ),
    );
  }, Matrix.eye(lastStep.length).mul(theta).to2DArray());
}

/**
 * Reference implementation of Byrd et al.'s §4 and §5.1 with Morales & Nocedal's projection, for a lower bound of 0.
 */
function computeReferenceMinimizer(matrix, x, g) {
  const computeModelGradient = (point) =>
    multiplyMatrixVector(
      matrix,
      point.map((value, index) => value - x[index]),
    ).map((value, index) => value + g[index]);
  const breakpoints = x.map((value, index) => (g[index] > 0 ? value / g[index] : Infinity));
  const getPathPoint = (t) => x.map((value, index) => (t >= breakpoints[index] ? 0 : value - t * g[index]));
  let t = 0;
  for (const nextBreakpoint of [...new Set(breakpoints.toSorted((a, b) => a - b))].filter(
    (breakpoint) => breakpoint > 0,
  )) {
    const direction = g.map((slope, index) => (breakpoints[index] > t ? -slope : 0));
    const segmentStep = Math.max(
      0,
      -computeDotProduct(computeModelGradient(getPathPoint(t)), direction) /
        computeDotProduct(direction, multiplyMatrixVector(matrix, direction)),
    );
    t = Math.min(t + segmentStep, nextBreakpoint);
    if (t < nextBreakpoint) break;
  }
  const cauchyPoint = getPathPoint(t);
  const freeIndices = [...x.keys()].filter((index) => breakpoints[index] > t);
  if (freeIndices.length === 0) return cauchyPoint;
  const cauchyGradient = computeModelGradient(cauchyPoint);
  const reducedNewtonStep = solve(
    new Matrix(matrix).selection(freeIndices, freeIndices),
    Matrix.columnVector(freeIndices.map((index) => -cauchyGradient[index])),
  );
  const newtonStep = x.map((_, index) =>
    freeIndices.includes(index) ? reducedNewtonStep.get(freeIndices.indexOf(index), 0) : 0,
  );
  const getProjectedPoint = (stepLength) =>
    cauchyPoint.map((value, index) => Math.max(0, value + stepLength * newtonStep[index]));
  if (computeDotProduct(g, getProjectedPoint(1)) <= computeDotProduct(g, x)) return getProjectedPoint(1);
  return getProjectedPoint(
    Math.min(1, ...newtonStep.map((step, index) => (step < 0 ? -cauchyPoint[index] / step : 1))),
  );
}

it('finds the same minimizer as the dense reference implementation for any active set', async () => {
  const dimensionArbitrary = fc.constantFrom(1, 2, 5, 12, 70);
  const scaleArbitrary = fc.constantFrom(0.01, 1, 10);
  await fc.assert(
    fc.property(
      fc.nat(),
      dimensionArbitrary,
      fc.integer({ min: 1, max: 14 }),
      scaleArbitrary,
      (seed, dimension, stepCount, scale) => {
        const sampleVector = createVectorSampler(seed);
        const model = new QuadraticModel(dimension);
        const curvatures = sampleVector(dimension).map((value) => 10 ** value);
        const correctionPairs = Array.from({ length: stepCount }, (_, pairIndex) => {
          const step = sampleVector(dimension).map((value, index) =>
            index % 4 === 1 && pairIndex >= index % 3 ? 0 : value,
          );
          const noise = sampleVector(dimension);
          const gradientChange = step.map(
            (value, index) => curvatures[index] * value + (value === 0 ? noise[index] : 0),
          );
          model.hessian.addCorrection(step, gradientChange, computeDotProduct(step, gradientChange));
          return [step, gradientChange];
        });
        const point = sampleVector(dimension).map((value) => Math.max(0, value));
        const gradient = sampleVector(dimension).map((value) => scale * (value + 0.5));
        model.minimizeModel(point, gradient, 0);
        expectValuesClose(
          model.minimizer,
          computeReferenceMinimizer(buildDenseHessian(correctionPairs), [...point], [...gradient]),
          1e-8,
        );
      },
    ),
    { numRuns: 200 },
  );
});
