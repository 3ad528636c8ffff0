import { reverseAcceptor, groupTransitionsBy, type Acceptor } from '../../automata/acceptor.ts';
import { buildReachableAcceptor } from '../../automata/explore.ts';
import { minimizeAcceptor } from '../../automata/minimize.ts';
import {
  INTERMEDIATE_SYLLABLES,
  encodeIntermediateSyllable,
  type IntermediateSyllable,
  type StressMark,
} from './intermediate-syllable.ts';
import { getOppositeEdge, type WordEdge } from './syntax.ts';

/** The largest built-in pattern requires fewer than 1,000 states. */
const MAX_STATE_COUNT = 10_000;

/**
 * A finite-state transducer that reads a word from `startEdge` and rewrites its stress marks. Lookahead is
 * nondeterministic: a path with an incorrect prediction has no transition or ends in a non-final state. States must be
 * JSON-serializable.
 */
export interface Transducer<State> {
  readonly startEdge: WordEdge;
  readonly starts: readonly State[];
  readonly getTransitions: (state: State, syllable: IntermediateSyllable) => readonly (readonly [StressMark, State])[];
  /** If omitted, every state is final. */
  readonly isFinal?: (state: State) => boolean;
}

/** Composes `inputAcceptor` with `transducer`, and returns the minimal acceptor of the output projection. */
export function applyTransducer<State>(inputAcceptor: Acceptor, transducer: Transducer<State>): Acceptor {
  const orientAcceptor = (acceptor: Acceptor): Acceptor =>
    transducer.startEdge === 'left' ? acceptor : reverseAcceptor(acceptor);
  const orientedAcceptor = orientAcceptor(inputAcceptor);
  const outgoingTransitions = groupTransitionsBy('from', orientedAcceptor);
  const finals = new Set(orientedAcceptor.finals);
  const getNode = createNodeCache(transducer);
  const product = buildReachableAcceptor<readonly [number, TransducerNode]>(
    {
      starts: orientedAcceptor.starts.flatMap((state) =>
        transducer.starts.map((start) => [state, getNode(start)] as const),
      ),
      getSuccessors(pair) {
        const transitions: [string, [number, TransducerNode]][] = [];
        for (const { symbol, to } of outgoingTransitions[pair[0]]) {
          for (const transition of pair[1].getTransitions(symbol))
            transitions.push([transition.symbol, [to, transition.to]]);
        }
        return transitions;
      },
      isFinal: (pair) => pair[1].isFinal && finals.has(pair[0]),
      getKey: (pair) => pair[1].id * orientedAcceptor.size + pair[0],
    },
    MAX_STATE_COUNT,
  );
  return minimizeAcceptor(orientAcceptor(product));
}

/** A transducer state. It is paired with many states of the input acceptor, so its transitions are memoized. */
interface TransducerNode {
  readonly id: number;
  readonly isFinal: boolean;
  readonly getTransitions: (symbol: string) => readonly { readonly symbol: string; readonly to: TransducerNode }[];
}

function createNodeCache<State>({ getTransitions, isFinal }: Transducer<State>): (state: State) => TransducerNode {
  const nodes = new Map<string, TransducerNode>();
  return function getNode(state) {
    const key = JSON.stringify(state);
    const cachedNode = nodes.get(key);
    if (cachedNode) return cachedNode;
    const transitionCache: Partial<Record<string, ReturnType<TransducerNode['getTransitions']>>> = {};
    const node: TransducerNode = {
      id: nodes.size,
      isFinal: isFinal?.(state) ?? true,
      getTransitions(symbol) {
        const syllable = INTERMEDIATE_SYLLABLES[symbol];
        return (transitionCache[symbol] ??= getTransitions(state, syllable).map((transition) => ({
          symbol: encodeIntermediateSyllable({ weight: syllable.weight, mark: transition[0] }),
          to: getNode(transition[1]),
        })));
      },
    };
    nodes.set(key, node);
    return node;
  };
}

/**
 * Restricts a transducer to the syllables that it reads after the main stress, treating the main stress as the word
 * edge.
 */
function restrictToAfterMainStress<State>({
  startEdge,
  starts,
  getTransitions,
  isFinal,
}: Transducer<State>): Transducer<State | null> {
  return {
    startEdge,
    starts: [null],
    getTransitions(state, syllable) {
      if (state !== null) return getTransitions(state, syllable);
      return syllable.mark === 'primary' ? starts.map((start) => ['primary', start]) : [[syllable.mark, null]];
    },
    isFinal: (state) => state === null || (isFinal?.(state) ?? true),
  };
}

/** Applies a transducer from the main stress toward each of `edges`. */
export const applyFromMainStress = <State>(
  inputAcceptor: Acceptor,
  edges: readonly WordEdge[],
  createTransducer: (edge: WordEdge) => Transducer<State>,
): Acceptor =>
  edges.reduce(
    (acceptor, edge) => applyTransducer(acceptor, restrictToAfterMainStress(createTransducer(getOppositeEdge(edge)))),
    inputAcceptor,
  );

/**
 * Returns the minimal acceptor of the union of `acceptors`, which must each be minimal. This implements free variation.
 */
export function unionAcceptors(acceptors: readonly Acceptor[]): Acceptor {
  if (acceptors.length === 1) return acceptors[0];
  return minimizeAcceptor(
    acceptors.reduce((union, { size, starts, finals, transitions }) => {
      const offsetState = (state: number): number => state + union.size;
      return {
        size: union.size + size,
        starts: [...union.starts, ...starts.map(offsetState)],
        finals: [...union.finals, ...finals.map(offsetState)],
        transitions: union.transitions.concat(
          transitions.map(({ from, symbol, to }) => ({ from: offsetState(from), symbol, to: offsetState(to) })),
        ),
      };
    }),
  );
}
