export type Word = readonly string[];

export interface Transition {
  readonly from: number;
  readonly symbol: string;
  readonly to: number;
}

/**
 * A finite-state acceptor, possibly nondeterministic, without epsilon transitions. Its states are 0 to `size` − 1. It
 * is serializable, so it can be archived and sent to a worker or the renderer.
 */
export interface Acceptor {
  readonly size: number;
  readonly starts: readonly number[];
  readonly finals: readonly number[];
  readonly transitions: readonly Transition[];
}

/** Compares symbols by code unit, so that no result depends on the locale. */
export const compareSymbols = (first: string, second: string): number => (first < second ? -1 : first > second ? 1 : 0);

export const compareNumbers = (first: number, second: number): number => first - second;

export const listSymbols = (transitions: readonly Transition[]): string[] =>
  [...new Set(transitions.map(({ symbol }) => symbol))].sort(compareSymbols);

export const getAlphabet = ({ transitions }: Acceptor): string[] => listSymbols(transitions);

/** Returns, for each state, its outgoing (`from`) or incoming (`to`) transitions. */
export function groupTransitionsBy(endpoint: 'from' | 'to', { size, transitions }: Acceptor): Transition[][] {
  const transitionsByState = Array.from({ length: size }, (): Transition[] => []);
  for (const transition of transitions) transitionsByState[transition[endpoint]].push(transition);
  return transitionsByState;
}

/** Returns an acceptor of the reversed language. State indices are preserved. */
export const reverseAcceptor = ({ size, starts, finals, transitions }: Acceptor): Acceptor => ({
  size,
  starts: finals,
  finals: starts,
  transitions: transitions.map(({ from, symbol, to }) => ({ from: to, symbol, to: from })),
});

/** All the transitions from one state to another, which are drawn as one arrow. */
export interface Arc {
  readonly from: number;
  readonly to: number;
  readonly symbols: readonly string[];
}

export const listArcs = ({ size, transitions }: Acceptor): Arc[] =>
  Array.from(Map.groupBy(transitions, ({ from, to }) => from * size + to).values(), (parallelTransitions) => ({
    from: parallelTransitions[0].from,
    to: parallelTransitions[0].to,
    symbols: listSymbols(parallelTransitions),
  }));

/** Replaces each transition with one for each symbol that `getReplacements` returns, which may be none. */
export const relabelAcceptor = (
  acceptor: Acceptor,
  getReplacements: (symbol: string) => readonly string[],
): Acceptor => ({
  ...acceptor,
  transitions: acceptor.transitions.flatMap(({ from, symbol, to }) =>
    getReplacements(symbol).map((replacement) => ({ from, symbol: replacement, to })),
  ),
});
