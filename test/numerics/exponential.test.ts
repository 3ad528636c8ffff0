import { expect, it } from 'vitest';
import { computeNegativeExp, MIN_EXPONENT } from '../../src-main/numerics/exponential.ts';

it('agrees with Math.exp to two units in the last place over its whole domain', () => {
  const STEP_COUNT = 100_003;
  let maxRelativeError = 0;
  for (let stepIndex = 0; stepIndex <= STEP_COUNT; stepIndex++) {
    const x = (MIN_EXPONENT * stepIndex) / STEP_COUNT;
    maxRelativeError = Math.max(maxRelativeError, Math.abs(computeNegativeExp(x) - Math.exp(x)) / Math.exp(x));
  }
  expect(maxRelativeError).toBeLessThanOrEqual(2 * Number.EPSILON);
  expect(computeNegativeExp(0)).toBe(1);
});
