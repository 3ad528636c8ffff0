import { expect, it } from 'vitest';
import { minimizeByGradientDescent } from '../../src-main/numerics/gradient-descent.ts';
import { expectValuesClose } from '../support/expect-near.ts';
import { createQuadraticObjective, createMinimizationProblem } from './objectives.ts';

it('steps by the learning rate times the gradient, clamped to the lower bound', () => {
  const { point } = minimizeByGradientDescent(
    createMinimizationProblem(createQuadraticObjective([3, -9]), [1, 1], 0, { maxIterations: 1 }),
    0.25,
  );
  expect([...point]).toEqual([1.5, 0]);
});

it('decreases the objective monotonically and converges when the learning rate is too high', () => {
  const values = [];
  const onIteration = (_, value) => values.push(value);
  const { point } = minimizeByGradientDescent(
    createMinimizationProblem(createQuadraticObjective([3, -2], [1, 8]), [0, 0], -Infinity, { onIteration }),
    1000,
  );
  expectValuesClose(point, [3, -2], 1e-4);
  expect(values).toEqual(values.toSorted((a, b) => b - a));
});
