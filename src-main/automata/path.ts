import { groupTransitionsBy, type Acceptor, type Transition, type Word } from './acceptor.ts';

export interface AcceptorPath {
  readonly accepted: boolean;
  /** The start state, then the state after each symbol. It stops early where no transition has the next symbol. */
  readonly states: readonly number[];
}

/** Returns an accepting path for `word` if there is one, and otherwise a path for its longest readable prefix. */
export function findPath(acceptor: Acceptor, word: Word): AcceptorPath {
  const outgoing = groupTransitionsBy('from', acceptor);
  const backpointers: Map<number, Transition>[] = [];
  let currentStates = acceptor.starts;
  for (const inputSymbol of word) {
    const matchingTransitions = currentStates.flatMap((state) =>
      outgoing[state].filter(({ symbol }) => symbol === inputSymbol),
    );
    if (matchingTransitions.length === 0) break;
    const transitionsByTarget = new Map(matchingTransitions.map((transition) => [transition.to, transition]));
    backpointers.push(transitionsByTarget);
    currentStates = [...transitionsByTarget.keys()];
  }
  const finalState =
    backpointers.length === word.length ? currentStates.find((state) => acceptor.finals.includes(state)) : undefined;
  const states: number[] = [];
  for (let state = finalState ?? currentStates.at(0); state !== undefined; state = backpointers.pop()?.get(state)?.from)
    states.push(state);
  return { accepted: finalState !== undefined, states: states.reverse() };
}
