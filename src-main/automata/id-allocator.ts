export interface IdAllocator {
  /** Returns the id of `key`. Ids are assigned from 0 in order of first occurrence. */
  readonly getId: (key: number | string) => number;
  readonly getCount: () => number;
}

export function createIdAllocator(): IdAllocator {
  const idsByKey = new Map<number | string, number>();
  return {
    getId: (key) => idsByKey.get(key) ?? idsByKey.set(key, idsByKey.size).size - 1,
    getCount: () => idsByKey.size,
  };
}
