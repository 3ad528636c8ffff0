export function sumValues(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Averages the two middle elements if their number is even. `values` must not be empty. */
export function computeMedian(values: readonly number[]): number {
  const sortedValues = Float64Array.from(values).sort();
  return (sortedValues[(values.length - 1) >> 1] + sortedValues[values.length >> 1]) / 2;
}

export function computeDotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += a[index] * b[index];
  return total;
}

/** total += scale · vector */
export function addScaledVector(total: Float64Array | number[], scale: number, vector: ArrayLike<number>): void {
  for (let index = 0; index < total.length; index++) total[index] += scale * vector[index];
}

export const createZeroVectors = (count: number, dimension: number): Float64Array[] =>
  Array.from({ length: count }, () => new Float64Array(dimension));
