import { groupTransitionsBy, type Acceptor, type Word } from './acceptor.ts';
import { determinizeAcceptor } from './determinize.ts';
import { buildReachableAcceptor } from './explore.ts';
import { listShortestWords } from './words.ts';

const SINK_STATE = -1;

/** Returns an acceptor of the words that `first` accepts and `second` rejects. */
export function subtractAcceptors(first: Acceptor, second: Acceptor): Acceptor {
  const subtrahend = determinizeAcceptor(second);
  const firstOutgoing = groupTransitionsBy('from', first);
  const subtrahendOutgoing = groupTransitionsBy('from', subtrahend).map(
    (transitions) => new Map(transitions.map(({ symbol, to }) => [symbol, to])),
  );
  const [firstFinals, subtrahendFinals] = [new Set(first.finals), new Set(subtrahend.finals)];
  const getNextState = (state: number, symbol: string): number =>
    state === SINK_STATE ? SINK_STATE : (subtrahendOutgoing[state].get(symbol) ?? SINK_STATE);
  return buildReachableAcceptor<readonly [number, number]>({
    starts: first.starts.map((start) => [start, subtrahend.starts.at(0) ?? SINK_STATE]),
    getSuccessors: (pair) =>
      firstOutgoing[pair[0]].map(({ symbol, to }) => [symbol, [to, getNextState(pair[1], symbol)]]),
    isFinal: (pair) => firstFinals.has(pair[0]) && !subtrahendFinals.has(pair[1]),
    getKey: (pair) => pair[1] * first.size + pair[0],
  });
}

/** Returns up to `maxCount` shortest words that only `first` accepts, and likewise for `second`. */
export const findSeparatingWords = (first: Acceptor, second: Acceptor, maxCount = 5): [Word[], Word[]] => [
  listShortestWords(subtractAcceptors(first, second), maxCount),
  listShortestWords(subtractAcceptors(second, first), maxCount),
];

const isEmpty = (reachableAcceptor: Acceptor): boolean => reachableAcceptor.finals.length === 0;

/** Returns whether `first` and `second` accept the same language. */
export const areAcceptorsEquivalent = (first: Acceptor, second: Acceptor): boolean =>
  isEmpty(subtractAcceptors(first, second)) && isEmpty(subtractAcceptors(second, first));
