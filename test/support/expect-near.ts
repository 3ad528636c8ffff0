import { expect } from 'vitest';

/** Asserts that `actual` and `expected` differ elementwise by at most `tolerance`. */
export function expectValuesClose(actual, expected, tolerance) {
  const expectedValues = [...expected];
  const normalizedActual = [...actual].map((value, index) =>
    Math.abs(value - expectedValues[index]) <= tolerance ? expectedValues[index] : value,
  );
  expect(normalizedActual).toEqual(expectedValues);
  expect(expectedValues).not.toContain(NaN);
}
