/** Neighborhoods and neighborhood-distinctness (Heinz 2009). */
import { reverseAcceptor, listSymbols, groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { minimizeAcceptor } from './minimize.ts';

/** A state's incoming and outgoing symbols, and whether it is a start state or a final state. */
export interface Neighborhood {
  readonly incoming: readonly string[];
  readonly outgoing: readonly string[];
  readonly start: boolean;
  readonly final: boolean;
}

/** Returns the neighborhood of each state. */
export function computeNeighborhoods(acceptor: Acceptor): Neighborhood[] {
  const [incomingByState, outgoingByState] = [groupTransitionsBy('to', acceptor), groupTransitionsBy('from', acceptor)];
  const [starts, finals] = [new Set(acceptor.starts), new Set(acceptor.finals)];
  return incomingByState.map((_, state) => ({
    incoming: listSymbols(incomingByState[state]),
    outgoing: listSymbols(outgoingByState[state]),
    start: starts.has(state),
    final: finals.has(state),
  }));
}

/** Two or more states with the same neighborhood. */
export interface NeighborhoodCollision {
  readonly neighborhood: Neighborhood;
  readonly states: readonly number[];
}

export interface CanonicalAcceptor {
  readonly acceptor: Acceptor;
  /** Empty if the acceptor is neighborhood-distinct. */
  readonly collisions: readonly NeighborhoodCollision[];
}

function annotateCollisions(acceptor: Acceptor): CanonicalAcceptor {
  const neighborhoods = computeNeighborhoods(acceptor);
  const classes = Map.groupBy(neighborhoods.keys(), (state) => JSON.stringify(neighborhoods[state]));
  const collidingClasses = [...classes.values()].filter((states) => states.length > 1);
  return {
    acceptor,
    collisions: collidingClasses.map((states) => ({ neighborhood: neighborhoods[states[0]], states })),
  };
}

export interface Distinctness {
  /** Whether either canonical acceptor is neighborhood-distinct. */
  readonly distinct: boolean;
  /** The minimal deterministic acceptor. */
  readonly tail: CanonicalAcceptor;
  /** The minimal reverse-deterministic acceptor. */
  readonly head: CanonicalAcceptor;
}

export function computeDistinctness(language: Acceptor): Distinctness {
  const tail = annotateCollisions(minimizeAcceptor(language));
  const head = annotateCollisions(reverseAcceptor(minimizeAcceptor(reverseAcceptor(tail.acceptor))));
  return { distinct: tail.collisions.length === 0 || head.collisions.length === 0, tail, head };
}
