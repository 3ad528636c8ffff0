/** The minimal forbidden factors and subsequences of a language. */
import type { Word } from '../../automata/acceptor.ts';
import type { Substring } from '../../automata/string-extension/forbidden.ts';
import { decodeWord, type MinimalDfa, type SymbolIndices } from './minimal-dfa.ts';
import { ALLOCATION_STEP_COUNT, type StepBudget } from './step-budget.ts';

/** A string of adjacent symbols, which may be anchored to either edge of the word. */
export type Factor = Substring;

export interface ForbiddenList<Item> {
  /** The shortest ones, at most `MAX_LISTED_COUNT`. */
  readonly items: readonly Item[];
  /** The number of all of them. It saturates at 2^53 − 1. */
  readonly count: number;
}

export const MAX_LISTED_COUNT = 1000;

/** The set of states that a string reaches, and the set that its shorter parts reach. Both are sorted. */
type SearchState = readonly [whole: readonly number[], parts: readonly number[]];

/** Extends a string by `label`. It is then a minimal forbidden string, a possible prefix of one, or neither. */
type ExtendString = (state: SearchState, label: number) => SearchState | 'forbidden' | undefined;

/**
 * Lists the forbidden strings by length. Strings with equal states have the same extensions, so they are counted
 * together, and only the first `MAX_LISTED_COUNT` of them are stored.
 */
function listForbiddenStrings(
  start: SearchState,
  labelCount: number,
  extendString: ExtendString,
  budget: StepBudget,
): ForbiddenList<SymbolIndices> & { maxLength: number } {
  const items: SymbolIndices[] = [];
  let [count, maxLength] = [0, 0];
  let groups = [{ state: start, count: 1, strings: [[]] as SymbolIndices[] }];
  for (let length = 1; groups.length > 0; length++) {
    const nextGroups = new Map<string, (typeof groups)[number]>();
    const forbiddenStrings: SymbolIndices[] = [];
    for (const group of groups) {
      for (let label = 0; label < labelCount; label++) {
        budget.consumeSteps(ALLOCATION_STEP_COUNT + 5 * (group.state[0].length + group.state[1].length));
        const state = extendString(group.state, label);
        if (!state) continue;
        let strings = forbiddenStrings;
        if (state === 'forbidden') [count, maxLength] = [count + group.count, length];
        else {
          budget.consumeSteps(4 * ALLOCATION_STEP_COUNT);
          const nextGroup = nextGroups.getOrInsert(state.join(';'), { state, count: 0, strings: [] });
          nextGroup.count += group.count;
          strings = nextGroup.strings;
        }
        const storedCount = Math.min(group.strings.length, MAX_LISTED_COUNT - items.length - strings.length);
        budget.consumeSteps(storedCount * (ALLOCATION_STEP_COUNT + length));
        for (let index = 0; index < storedCount; index++) strings.push([...group.strings[index], label]);
      }
    }
    items.push(...forbiddenStrings.sort(compareStrings));
    groups = [...nextGroups.values()];
  }
  return { items, count: Math.min(count, Number.MAX_SAFE_INTEGER), maxLength };
}

/** Compares two different strings of equal length. */
function compareStrings(first: SymbolIndices, second: SymbolIndices): number {
  const index = first.findIndex((label, labelIndex) => label !== second[labelIndex]);
  return first[index] - second[index];
}

const sortStates = (states: readonly number[]): number[] => [...new Set(states)].sort((a, b) => a - b);

/**
 * Lists the factors that no word has, although each of their proper factors occurs in some word. They are finitely many
 * only if `dfa` is strictly local. Label 0 is the left edge, the symbols follow, and the last label is the right edge.
 */
export function listForbiddenFactors(dfa: MinimalDfa, budget: StepBudget): ForbiddenList<Factor> {
  const { stateCount, targets, isFinal } = dfa;
  const rightEdge = targets.length + 1;
  const allStates = [...Array(stateCount).keys()];
  const start: SearchState = [allStates, []];
  const advanceStates = (states: readonly number[], label: number): number[] =>
    sortStates(states.map((state) => targets[label - 1][state]).filter((state) => state < stateCount));
  // The only part that matters is the string without its first label. Once that reaches the same states as the whole
  // string, every extension that is forbidden is also forbidden without the first label.
  const extendString: ExtendString = (state, label) => {
    if (label === 0) return state === start && stateCount > 1 ? [[0], allStates] : undefined;
    if (label === rightEdge) {
      const [canWholeEnd, canPartEnd] = state.map((states) => states.some((member) => isFinal[member]));
      return !canWholeEnd && canPartEnd ? 'forbidden' : undefined;
    }
    const [whole, parts] = [
      advanceStates(state[0], label),
      state === start ? allStates : advanceStates(state[1], label),
    ];
    if (whole.length === parts.length) return undefined;
    return whole.length === 0 ? 'forbidden' : [whole, parts];
  };
  const { items, count } = listForbiddenStrings(start, rightEdge + 1, extendString, budget);
  const decodeFactor = (labels: SymbolIndices): Factor => ({
    symbols: labels.filter((label) => label > 0 && label < rightEdge).map((label) => dfa.symbols[label - 1]),
    isInitial: labels[0] === 0,
    isFinal: labels.at(-1) === rightEdge,
  });
  return { items: items.map(decodeFactor), count };
}

/**
 * Lists the rejected strings that are accepted after the deletion of any one symbol. `dfa` must be closed under
 * deletion. `maxLength` is the length of the longest.
 */
export function listForbiddenSubsequences(
  dfa: MinimalDfa,
  budget: StepBudget,
): ForbiddenList<Word> & { maxLength: number } {
  const { stateCount: sink, targets } = dfa;
  // The parts are the string with one symbol deleted. Each must stay accepted, and distinguishable from the whole.
  const extendString: ExtendString = ([[state], previousParts], symbol) => {
    const target = targets[symbol][state];
    const parts = [state, ...previousParts.map((part) => targets[symbol][part])];
    if (parts.includes(sink) || parts.includes(target)) return undefined;
    return target === sink ? 'forbidden' : [[target], sortStates(parts)];
  };
  const list = listForbiddenStrings([[0], []], targets.length, extendString, budget);
  return { ...list, items: list.items.map((indices) => decodeWord(dfa, indices)) };
}
