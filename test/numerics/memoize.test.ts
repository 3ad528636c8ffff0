import { expect, it } from 'vitest';
import { memoizeInPrivateField } from '../../src-main/numerics/memoize.ts';

it('caches a value for each key and function, and leaves copies of the key uncached', () => {
  const getDouble = memoizeInPrivateField(({ count }: { count: number }) => [2 * count]);
  const getTriple = memoizeInPrivateField(({ count }: { count: number }) => [3 * count]);
  const key = { count: 1 };
  expect(getDouble(key)).toBe(getDouble(key));
  expect([getDouble(key), getTriple(key), getDouble({ ...key, count: 5 })]).toEqual([[2], [3], [10]]);
  expect(Reflect.ownKeys(key)).toEqual(['count']);
});
