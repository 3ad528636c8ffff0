export const computeFactorial = (count: number): bigint =>
  count < 2 ? 1n : BigInt(count) * computeFactorial(count - 1);
