import { toDoubleArray } from './packed-arrays.ts';

/** The smallest argument of `computeNegativeExp`. Its exponential is a fiftieth of a unit in the last place of 1. */
export const MIN_EXPONENT = -40;

/**
 * exp(−index / 32). `computeNegativeExp` repeats the resolution as a literal, because the bundler turns a named constant
 * into a variable, which V8 then loads and divides by in every call.
 */
const EXP_TABLE = toDoubleArray(Array.from({ length: 1 - MIN_EXPONENT * 32 }, (_, index) => Math.exp(-index / 32)));

/**
 * Returns exp(x) for `x` from MIN_EXPONENT to 0, to within two units in the last place, in a third of the time of
 * Math.exp. It multiplies the nearest table entry by the Taylor polynomial of the remainder r, where |r| ≤ 1/64.
 */
export function computeNegativeExp(x: number): number {
  const tableIndex = (0.5 - x * 32) | 0;
  const r = x + tableIndex * (1 / 32);
  const square = r * r;
  const tail = 1 / 2 + r * (1 / 6) + square * (1 / 24 + r * (1 / 120) + square * (1 / 720));
  const tableValue = EXP_TABLE[tableIndex];
  return tableValue + tableValue * (r + square * tail);
}
