import type { Domination } from '../../../languages/ranking-notation.ts';
import { computeFactorial } from '../../../numerics/factorial.ts';

/** The fixed rankings among the constraints that are not yet ranked. */
export interface PartialOrder {
  readonly id: number;
  /** The constraints that occur in those fixed rankings. */
  readonly members: ReadonlySet<number>;
  /** The number of linear extensions on `members`. */
  readonly extensionCount: bigint;
  /** For each undominated member, the order that remains after it, and the number of extensions that begin with it. */
  readonly successors: ReadonlyMap<number, { readonly order: PartialOrder; readonly extensionCount: bigint }>;
}

/** Builds the order of `fixed` and all its successors. Calls `countStep` once for each nonempty order. */
export function buildPartialOrder(fixed: readonly Domination[], countStep: () => void): PartialOrder {
  const orderCache = new Map<string, PartialOrder>();
  const buildOrder = (pairs: readonly Domination[]): PartialOrder => {
    const members = new Set(pairs.flat());
    return orderCache.getOrInsertComputed([...members].sort((a, b) => a - b).join(), () => {
      if (pairs.length > 0) countStep();
      const successors = new Map<number, { order: PartialOrder; extensionCount: bigint }>();
      let totalCount = pairs.length === 0 ? 1n : 0n;
      for (const member of members.difference(new Set(pairs.map(([, lower]) => lower)))) {
        const order = buildOrder(pairs.filter(([higher]) => higher !== member));
        // The members that become unordered are interleaved freely with the others.
        const extensionCount =
          (order.extensionCount * computeFactorial(members.size - 1)) / computeFactorial(order.members.size);
        successors.set(member, { order, extensionCount });
        totalCount += extensionCount;
      }
      return { id: orderCache.size, members, extensionCount: totalCount, successors };
    });
  };
  return buildOrder(fixed);
}
