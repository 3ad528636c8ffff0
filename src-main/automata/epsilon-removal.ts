import { formatInteger } from '../text/format-text.ts';
import { groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { buildReachableAcceptor, MAX_ACCEPTOR_TRANSITION_COUNT, createSizeLimitError } from './explore.ts';

/** Returns an equivalent acceptor without epsilon transitions, which are those labeled `epsilonSymbol`. */
export function removeEpsilonTransitions(acceptor: Acceptor, epsilonSymbol: string): Acceptor {
  const outgoing = groupTransitionsBy('from', acceptor);
  const finals = new Set(acceptor.finals);
  let transitionVisitCount = 0;
  const computeEpsilonClosure = (state: number): number[] => {
    const closure = new Set([state]);
    for (const member of closure) {
      for (const { symbol, to } of outgoing[member]) if (symbol === epsilonSymbol) closure.add(to);
      transitionVisitCount += outgoing[member].length;
    }
    if (transitionVisitCount > 5 * MAX_ACCEPTOR_TRANSITION_COUNT)
      throw createSizeLimitError(
        `${formatInteger(5 * MAX_ACCEPTOR_TRANSITION_COUNT)} steps to remove its empty transitions`,
      );
    return [...closure];
  };
  return buildReachableAcceptor({
    starts: acceptor.starts,
    getSuccessors: (state) =>
      computeEpsilonClosure(state)
        .flatMap((member) => outgoing[member].filter(({ symbol }) => symbol !== epsilonSymbol))
        .map(({ symbol, to }) => [symbol, to]),
    isFinal: (state) => computeEpsilonClosure(state).some((member) => finals.has(member)),
    getKey: (state) => state,
  });
}
