import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import type { Acceptor, Transition } from './acceptor.ts';

export const MAX_ACCEPTOR_STATE_COUNT = 100_000;
export const MAX_ACCEPTOR_TRANSITION_COUNT = 1_000_000;

/** An acceptor defined by a successor function, with states of any type. */
export interface ImplicitAcceptor<State> {
  readonly starts: readonly State[];
  /** Returns the outgoing transitions of `state`. A symbol may occur more than once. */
  readonly getSuccessors: (state: State) => Iterable<readonly [symbol: string, successor: State]>;
  readonly isFinal: (state: State) => boolean;
  /** States with equal keys are identified. */
  readonly getKey: (state: State) => string | number;
}

export const createSizeLimitError = (limitText: string): InputError =>
  new InputError(`The automaton is too large to build: it needs more than ${limitText}.`);

/** Returns the acceptor of all reachable states, numbered breadth first, and the `State` value for each index. */
function exploreStates<State>(
  { starts, getSuccessors, isFinal, getKey }: ImplicitAcceptor<State>,
  maxStateCount: number = MAX_ACCEPTOR_STATE_COUNT,
): { acceptor: Acceptor; states: State[] } {
  const states: State[] = [];
  const indicesByKey = new Map<string | number, number>();
  const getStateIndex = (state: State): number => {
    const stateKey = getKey(state);
    const existingIndex = indicesByKey.get(stateKey);
    if (existingIndex !== undefined) return existingIndex;
    if (states.length === maxStateCount) throw createSizeLimitError(`${formatInteger(maxStateCount)} states`);
    indicesByKey.set(stateKey, states.length);
    return states.push(state) - 1;
  };

  const startIndices = [...new Set(starts.map(getStateIndex))];
  const finals: number[] = [];
  const transitions: Transition[] = [];
  for (let from = 0; from < states.length; from++) {
    if (isFinal(states[from])) finals.push(from);
    for (const [symbol, successor] of getSuccessors(states[from]))
      transitions.push({ from, symbol, to: getStateIndex(successor) });
    if (transitions.length > MAX_ACCEPTOR_TRANSITION_COUNT)
      throw createSizeLimitError(`${formatInteger(MAX_ACCEPTOR_TRANSITION_COUNT)} transitions`);
  }
  return { acceptor: { size: states.length, starts: startIndices, finals, transitions }, states };
}

/**
 * Builds the reachable part of `implicitAcceptor`. Throws an InputError as soon as it exceeds `maxStateCount` states.
 */
export const buildReachableAcceptor = <State>(
  implicitAcceptor: ImplicitAcceptor<State>,
  maxStateCount?: number,
): Acceptor => exploreStates(implicitAcceptor, maxStateCount).acceptor;
