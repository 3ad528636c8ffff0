import { groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor } from './explore.ts';

/** Returns, for each state, the length of the shortest path to a final state, or Infinity if there is none. */
export function computeDistancesToFinal(acceptor: Acceptor): number[] {
  const incoming = groupTransitionsBy('to', acceptor);
  const distances = Array<number>(acceptor.size).fill(Infinity);
  const queue = [...acceptor.finals];
  for (const state of queue) distances[state] = 0;
  for (const state of queue) {
    for (const { from } of incoming[state]) {
      if (distances[from] < Infinity) continue;
      distances[from] = distances[state] + 1;
      queue.push(from);
    }
  }
  return distances;
}

/** Removes the states that are not on the path of any accepted word. */
export function trimAcceptor(acceptor: Acceptor): Acceptor {
  const distances = computeDistancesToFinal(acceptor);
  const outgoing = groupTransitionsBy('from', acceptor);
  const isCoaccessible = (state: number): boolean => distances[state] < Infinity;
  const finals = new Set(acceptor.finals);
  return buildReachableAcceptor(
    {
      starts: acceptor.starts.filter(isCoaccessible),
      getSuccessors: (state) =>
        outgoing[state].filter(({ to }) => isCoaccessible(to)).map(({ symbol, to }) => [symbol, to]),
      isFinal: (state) => finals.has(state),
      getKey: (state) => state,
    },
    acceptor.size,
  );
}
