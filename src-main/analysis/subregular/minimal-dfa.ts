/** The minimal acceptor as a transition table, on which every class is decided. */
import { getAlphabet, type Acceptor, type Word } from '../../automata/acceptor.ts';
import { determinizeAcceptor } from '../../automata/determinize.ts';
import { createSizeLimitError } from '../../automata/explore.ts';
import { minimizeAcceptor } from '../../automata/minimize.ts';
import { trimAcceptor } from '../../automata/trim.ts';
import { formatInteger } from '../../text/format-text.ts';
import { getShortestPath, type LabeledGraph } from './graph-search.ts';
import type { StepBudget } from './step-budget.ts';

const MAX_DFA_STATE_COUNT = 10_000;
const MAX_TABLE_ENTRY_COUNT = 50_000;

/** A string of indices into a DFA's `symbols`. */
export type SymbolIndices = readonly number[];

/** A complete minimal DFA over the symbols that its words use. State 0 is the start. */
export interface MinimalDfa {
  readonly acceptor: Acceptor;
  readonly symbols: readonly string[];
  /** The number of states from which a word is accepted. It is also the index of the sink, which accepts none. */
  readonly stateCount: number;
  /** For each symbol, the target of each state and of the sink. */
  readonly targets: readonly Int32Array[];
  /** By state, including the sink. */
  readonly isFinal: readonly boolean[];
}

/** Throws an InputError if the deterministic acceptor or its table is too large. */
export function buildMinimalDfa(acceptor: Acceptor): MinimalDfa {
  if (acceptor.transitions.length > MAX_TABLE_ENTRY_COUNT)
    throw createSizeLimitError(`${formatInteger(MAX_TABLE_ENTRY_COUNT)} transitions`);
  const deterministicAcceptor = determinizeAcceptor(trimAcceptor(acceptor), MAX_DFA_STATE_COUNT);
  const symbols = getAlphabet(deterministicAcceptor);
  if (deterministicAcceptor.size * symbols.length > MAX_TABLE_ENTRY_COUNT)
    throw createSizeLimitError(`${formatInteger(MAX_TABLE_ENTRY_COUNT)} pairs of a state and a symbol`);
  const minimalAcceptor = minimizeAcceptor(deterministicAcceptor);
  const { size, finals, transitions } = minimalAcceptor;
  const symbolIndices = new Map(symbols.map((symbol, index) => [symbol, index]));
  const targets = symbols.map(() => new Int32Array(size + 1).fill(size));
  for (const { from, symbol, to } of transitions) targets[symbolIndices.get(symbol) as number][from] = to;
  const isFinal = Array<boolean>(size + 1).fill(false);
  for (const state of finals) isFinal[state] = true;
  return { acceptor: minimalAcceptor, symbols, stateCount: size, targets, isFinal };
}

export const decodeWord = ({ symbols }: MinimalDfa, indices: SymbolIndices): Word =>
  indices.map((index) => symbols[index]);

export const applyWord = ({ targets }: MinimalDfa, source: number, indices: SymbolIndices): number =>
  indices.reduce((state, symbol) => targets[symbol][state], source);

const getStateGraph = ({ targets }: MinimalDfa): LabeledGraph => ({
  labelCount: targets.length,
  getSuccessor: (state, symbol) => targets[symbol][state],
});

/** Returns a shortest string that leads from the start to `state`. */
export const getAccessPrefix = (dfa: MinimalDfa, state: number, budget: StepBudget): SymbolIndices =>
  getShortestPath(getStateGraph(dfa), 0, (reachedState) => reachedState === state, budget);

/** Returns a shortest string that is accepted from `state`, which must not be the sink. */
export const getAcceptedSuffix = (dfa: MinimalDfa, state: number, budget: StepBudget): SymbolIndices =>
  getShortestPath(getStateGraph(dfa), state, (reachedState) => dfa.isFinal[reachedState], budget);

/** Returns a shortest string that is accepted from exactly one of two different states. */
export function getSeparatingSuffix(
  dfa: MinimalDfa,
  [firstState, secondState]: readonly [number, number],
  budget: StepBudget,
): { suffix: SymbolIndices; isFirstAccepted: boolean } {
  const { targets, isFinal } = dfa;
  const base = dfa.stateCount + 1;
  const suffix = getShortestPath(
    {
      labelCount: targets.length,
      getSuccessor: (pair, symbol) => targets[symbol][Math.floor(pair / base)] * base + targets[symbol][pair % base],
    },
    firstState * base + secondState,
    (pair) => isFinal[Math.floor(pair / base)] !== isFinal[pair % base],
    budget,
  );
  return { suffix, isFirstAccepted: isFinal[applyWord(dfa, firstState, suffix)] };
}
