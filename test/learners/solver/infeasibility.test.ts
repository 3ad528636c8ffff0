import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isInfeasible } from '../../../src-main/learners/solver/infeasibility.ts';

const CONSTRAINT_COUNT = 3;

/** By Cramer's rule, a feasible system with entries from −2 to 2 has a solution in integers up to this value. */
const MAX_WEIGHT = 24;

const weightRange = [...Array(MAX_WEIGHT + 1).keys()];
const weightVectors = weightRange.flatMap((a) => weightRange.flatMap((b) => weightRange.map((c) => [a, b, c])));

it('agrees with a search over integer weights, whatever the scale of a constraint', async () => {
  const rowArbitrary = fc.array(fc.integer({ min: -2, max: 2 }), {
    minLength: CONSTRAINT_COUNT,
    maxLength: CONSTRAINT_COUNT,
  });
  await fc.assert(
    fc.property(fc.array(rowArbitrary, { maxLength: 6 }), fc.constantFrom(1, 0.1, 1e-9, 1e20), (rows, factor) => {
      const hasSolution = weightVectors.some(([a, b, c]) =>
        rows.every((row) => a * row[0] + b * row[1] + c * row[2] > 0),
      );
      expect(isInfeasible(rows.map((row) => row.with(0, row[0] * factor)))).toBe(!hasSolution);
    }),
    { seed: 1, numRuns: 300 },
  );
});
