import { groupTransitionsBy, type Acceptor } from './acceptor.ts';

/** Maps an output symbol to the input symbol that it realizes. The mapping may be many-to-one. */
export type InputSymbolMapper = (symbol: string) => string;

export function createInputLookup(inputBySymbol: Readonly<Record<string, string>>): InputSymbolMapper {
  return (symbol) => (Object.hasOwn(inputBySymbol, symbol) ? inputBySymbol[symbol] : symbol);
}

/** The number of paths to each acceptor state after reading an input prefix. */
interface PathCountState {
  readonly pathCounts: ReadonlyMap<number, number>;
  readonly acceptingPathCount: number;
  readonly successors: (PathCountState | undefined)[];
}

/**
 * Returns a function that counts the accepting paths that realize an input, given as indices into `inputAlphabet`:
 * pathCounts′(to) = Σ pathCounts(from), over the transitions that realize the next input symbol.
 * Many inputs reach the same PathCountState, so the successors of each are cached.
 */
export function createPathCounter(
  acceptor: Acceptor,
  inputAlphabet: readonly string[],
  getInputSymbol: InputSymbolMapper,
): (input: Int32Array) => number {
  const outgoing = groupTransitionsBy('from', acceptor).map((transitions) =>
    Map.groupBy(transitions, ({ symbol }) => getInputSymbol(symbol)),
  );
  const finals = new Set(acceptor.finals);
  const stateCache = new Map<string, PathCountState>();

  function internState(pathCounts: ReadonlyMap<number, number>): PathCountState {
    const entries = [...pathCounts].sort(([first], [second]) => first - second);
    const key = entries.join();
    const acceptingPathCount = entries.reduce((total, [state, count]) => total + (finals.has(state) ? count : 0), 0);
    const countState = stateCache.get(key) ?? { pathCounts, acceptingPathCount, successors: [] };
    stateCache.set(key, countState);
    return countState;
  }

  function computeSuccessor({ pathCounts }: PathCountState, inputSymbol: string): PathCountState {
    const nextPathCounts = new Map<number, number>();
    for (const [state, count] of pathCounts) {
      for (const { to } of outgoing[state].get(inputSymbol) ?? [])
        nextPathCounts.set(to, (nextPathCounts.get(to) ?? 0) + count);
    }
    return internState(nextPathCounts);
  }

  const initialState = internState(new Map(acceptor.starts.map((state) => [state, 1])));
  return (input) => {
    let countState = initialState;
    for (let position = 0; position < input.length; position++)
      countState = countState.successors[input[position]] ??= computeSuccessor(
        countState,
        inputAlphabet[input[position]],
      );
    return countState.acceptingPathCount;
  };
}
