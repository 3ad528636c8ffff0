import { LRUCache } from 'lru-cache';

/** A limit on the total size of a cache's values. A value that exceeds it alone is not stored. */
interface SizeLimit<Value> {
  readonly maxSize: number;
  /** Returns a positive integer. */
  readonly sizeCalculation: (value: Value) => number;
}

/** A cache of at most `maxCount` values, which evicts the least recently used one. */
export class LruMap<Value extends object> {
  readonly #cache: LRUCache<string, Value, () => Value>;

  constructor(maxCount: number, sizeLimit?: SizeLimit<Value>) {
    this.#cache = new LRUCache({
      ...sizeLimit,
      max: maxCount,
      memoMethod: (_key, _staleValue, { context }) => context(),
    });
  }

  get(key: string): Value | undefined {
    return this.#cache.get(key);
  }

  getOrInsertComputed(key: string, computeValue: () => Value): Value {
    return this.#cache.memo(key, { context: computeValue });
  }
}

/** Its constructor returns `target`, so a subclass adds its private fields to `target`. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class
class FieldInstaller {
  constructor(target: object) {
    return target;
  }
}

/**
 * Like `memoizeByIdentity`, for short-lived keys with large values. A WeakMap's values survive until a major garbage
 * collection, so the value is stored in a private field of its key, which copies of the key do not inherit.
 */
export function memoizeInPrivateField<K extends object, V>(computeValue: (key: K) => V): (key: K) => V {
  class CacheEntry extends FieldInstaller {
    readonly #value: V;

    constructor(key: K, value: V) {
      super(key);
      this.#value = value;
    }

    static getValue(key: K): V {
      return #value in key ? key.#value : new CacheEntry(key, computeValue(key)).#value;
    }
  }
  return (key) => CacheEntry.getValue(key);
}

/** Caches the result of `computeValue` for each `key` object until that object is garbage-collected. */
export function memoizeByIdentity<K extends object, V>(computeValue: (key: K) => V): (key: K) => V {
  const cache = new WeakMap<K, V>();
  return (key) => cache.getOrInsertComputed(key, computeValue);
}
