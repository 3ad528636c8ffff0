import { formatInteger } from '../text/format-text.ts';
import { compareNumbers, compareSymbols, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor, createSizeLimitError } from './explore.ts';

/** A few large subsets cost as much as many small ones, so subset members and visited transitions are also limited. */
const MAX_SUBSET_MEMBER_COUNT = 4_000_000;
const MAX_TRANSITION_VISIT_COUNT = 200_000_000;

type Subset = readonly number[];

/** The subset construction. Each state's transitions are in alphabetical order. */
export function determinizeAcceptor(acceptor: Acceptor, maxStateCount?: number): Acceptor {
  // Each (symbol, target) pair gets an id in sorted order. The successors of a subset are then its members' pair ids,
  // deduplicated, sorted and grouped by symbol.
  const sortedTransitions = acceptor.transitions.toSorted((a, b) => compareSymbols(a.symbol, b.symbol) || a.to - b.to);
  const pairIdsByState = Array.from({ length: acceptor.size }, (): number[] => []);
  for (let index = 0, pairId = 0; index < sortedTransitions.length; index++) {
    const { from, symbol, to } = sortedTransitions[index];
    if (symbol !== sortedTransitions[pairId].symbol || to !== sortedTransitions[pairId].to) pairId = index;
    pairIdsByState[from].push(pairId);
  }
  const lastSeenGeneration = Array<number>(sortedTransitions.length).fill(0);
  const finals = new Set(acceptor.finals);
  let [generation, memberCount, transitionVisitCount] = [0, 0, 0];

  function getSuccessors(subset: Subset): [string, Subset][] {
    generation++;
    const uniquePairIds: number[] = [];
    for (let memberIndex = 0; memberIndex < subset.length; memberIndex++) {
      const pairIds = pairIdsByState[subset[memberIndex]];
      transitionVisitCount += pairIds.length;
      for (let index = 0; index < pairIds.length; index++) {
        if (lastSeenGeneration[pairIds[index]] === generation) continue;
        lastSeenGeneration[pairIds[index]] = generation;
        uniquePairIds.push(pairIds[index]);
      }
    }
    memberCount += uniquePairIds.length;
    if (memberCount > MAX_SUBSET_MEMBER_COUNT || transitionVisitCount > MAX_TRANSITION_VISIT_COUNT) {
      throw createSizeLimitError(
        `${formatInteger(memberCount > MAX_SUBSET_MEMBER_COUNT ? MAX_SUBSET_MEMBER_COUNT : MAX_TRANSITION_VISIT_COUNT)} steps to make it deterministic`,
      );
    }
    const successors: [string, number[]][] = [];
    for (const pairId of uniquePairIds.sort(compareNumbers)) {
      const { symbol, to } = sortedTransitions[pairId];
      const lastSuccessor = successors.at(-1);
      if (lastSuccessor?.[0] === symbol) lastSuccessor[1].push(to);
      else successors.push([symbol, [to]]);
    }
    return successors;
  }

  return buildReachableAcceptor<Subset>(
    {
      starts: acceptor.starts.length > 0 ? [[...new Set(acceptor.starts)].sort(compareNumbers)] : [],
      getSuccessors,
      isFinal: (subset) => subset.some((state) => finals.has(state)),
      getKey: (subset) => (subset.length === 1 ? subset[0] : subset.join()),
    },
    maxStateCount,
  );
}
