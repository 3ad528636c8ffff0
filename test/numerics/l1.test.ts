import { expect, it } from 'vitest';
import { minimizeWithL1 } from '../../src-main/numerics/l1.ts';
import { minimizeByLbfgsb } from '../../src-main/numerics/lbfgsb/lbfgsb.ts';
import { expectValuesClose } from '../support/expect-near.ts';
import { createQuadraticObjective, createMinimizationProblem } from './objectives.ts';

it.each([
  [-Infinity, [2, -1, 0, 0]],
  [0, [2, 0, 0, 0]],
])(
  'soft-thresholds each coordinate of the minimizer by the L1 strength, with a lower bound of %d',
  (lowerBound, expected) => {
    const { point } = minimizeWithL1(
      createMinimizationProblem(createQuadraticObjective([3, -2, 0.5, -0.5]), [1, 1, 1, 1], lowerBound),
      1,
      (problem) => minimizeByLbfgsb(problem, 0),
    );
    expectValuesClose(point, expected, 1e-5);
    expect([point[2], point[3]]).toEqual([0, 0]);
  },
);
