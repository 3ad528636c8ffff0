/**
 * Plain arrays for the hottest loops. V8 reads an element of one in fewer instructions than an element of a typed array,
 * provided that every array that reaches the loop stores its elements in the same way. Each is returned as a
 * slice, which has no spare capacity.
 */

/** Zeros stored as unboxed doubles. It grows on demand, because copying is much faster than appending. */
const DOUBLE_TEMPLATE = [0.5];
DOUBLE_TEMPLATE[0] = 0;
const MAX_TEMPLATE_LENGTH = 10_000;

/** Returns `length` zeros in an array that stores unboxed doubles, even while all its values are integers. */
export function createDoubleArray(length: number): number[] {
  const array = length > MAX_TEMPLATE_LENGTH ? DOUBLE_TEMPLATE.slice() : DOUBLE_TEMPLATE;
  while (array.length < length) array.push(0);
  return array.slice(0, length);
}

export const createDoubleArrays = (count: number, length: number): number[][] =>
  Array.from({ length: count }, () => createDoubleArray(length));

/** Overwrites `target` with the values of `source`, and returns it. */
export function copyValues(source: ArrayLike<number>, target: number[]): number[] {
  for (let index = 0; index < target.length; index++) target[index] = source[index];
  return target;
}

export const toDoubleArray = (values: ArrayLike<number>): number[] =>
  copyValues(values, createDoubleArray(values.length));

/** Copies `values` to an array that stores small integers. */
export function toIndexArray(values: ArrayLike<number>): number[] {
  const array: number[] = [];
  for (let index = 0; index < values.length; index++) array.push(values[index] | 0);
  return array.slice();
}

/** Sets the first `count` elements to 0, and returns `array`. Array.prototype.fill takes several times as long. */
export function fillWithZeros(array: number[], count = array.length): number[] {
  for (let index = 0; index < count; index++) array[index] = 0;
  return array;
}
