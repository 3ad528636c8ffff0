import { groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor } from './explore.ts';
import { trimAcceptor } from './trim.ts';

/** The product construction: returns an acceptor of the words that both `first` and `second` accept. */
export function intersectAcceptors(first: Acceptor, second: Acceptor): Acceptor {
  const firstOutgoing = groupTransitionsBy('from', first);
  const secondOutgoing = groupTransitionsBy('from', second).map((transitions) =>
    Map.groupBy(transitions, ({ symbol }) => symbol),
  );
  const [firstFinals, secondFinals] = [new Set(first.finals), new Set(second.finals)];
  return trimAcceptor(
    buildReachableAcceptor<readonly [number, number]>({
      starts: first.starts.flatMap((firstStart) =>
        second.starts.map((secondStart) => [firstStart, secondStart] as const),
      ),
      getSuccessors(pair) {
        const successors: [string, [number, number]][] = [];
        for (const { symbol, to } of firstOutgoing[pair[0]]) {
          for (const secondTransition of secondOutgoing[pair[1]].get(symbol) ?? [])
            successors.push([symbol, [to, secondTransition.to]]);
        }
        return successors;
      },
      isFinal: (pair) => firstFinals.has(pair[0]) && secondFinals.has(pair[1]),
      getKey: (pair) => pair[0] * second.size + pair[1],
    }),
  );
}
