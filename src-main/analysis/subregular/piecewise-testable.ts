/**
 * A language is piecewise testable if and only if its minimal DFA has no cycle except loops, and is locally confluent
 * (Klíma & Polák 2013). That is equivalent to Simon's equations, and needs no semigroup.
 */
import { computeHeights, getShortestCycle, NO_NODE, type LabeledGraph } from './graph-search.ts';
import type { MinimalDfa, SymbolIndices } from './minimal-dfa.ts';
import type { StepBudget } from './step-budget.ts';
import type { Verdict } from './verdict.ts';
import { buildContrastWitness, type Witness } from './witness.ts';

/** If a is the first symbol of `cycle`, then cycleⁿ and cycleⁿ a have the same subsequences of up to n symbols. */
function buildCycleWitness(dfa: MinimalDfa, state: number, cycle: SymbolIndices, budget: StepBudget): Witness {
  const wholeCycles = { segments: [{ repeated: cycle }], target: state };
  const extendedCycles = { segments: [{ repeated: cycle }, [cycle[0]]], target: dfa.targets[cycle[0]][state] };
  return buildContrastWitness(dfa, state, [wholeCycles, extendedCycles], budget);
}

/** (ab)ⁿ and (ba)ⁿ have the same subsequences of up to n symbols, so they must lead to the same state for large n. */
function findConfluenceWitness(dfa: MinimalDfa, heights: Int32Array, budget: StepBudget): Witness | undefined {
  const { targets } = dfa;
  const successorsFirst = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  /** For each state, the fixed point that repeating `symbols` reaches, and after how many repetitions. */
  function computeLimits(symbols: readonly [number, number]): { states: Int32Array; repeatCounts: Int32Array } {
    budget.consumeSteps(100 + heights.length);
    const [states, repeatCounts] = [new Int32Array(heights.length), new Int32Array(heights.length)];
    for (const state of successorsFirst) {
      const target = targets[symbols[1]][targets[symbols[0]][state]];
      states[state] = target === state ? state : states[target];
      repeatCounts[state] = target === state ? 0 : repeatCounts[target] + 1;
    }
    return { states, repeatCounts };
  }
  for (let first = 0; first < targets.length; first++) {
    for (let second = first + 1; second < targets.length; second++) {
      const [forward, backward] = [computeLimits([first, second]), computeLimits([second, first])];
      const source = forward.states.findIndex((limit, state) => limit !== backward.states[state]);
      if (source < 0) continue;
      const forwardInfix = { segments: [{ repeated: [first, second] }], target: forward.states[source] };
      const backwardInfix = { segments: [{ repeated: [second, first] }], target: backward.states[source] };
      return {
        ...buildContrastWitness(dfa, source, [forwardInfix, backwardInfix], budget),
        minRepeatCount: Math.max(forward.repeatCounts[source], backward.repeatCounts[source]),
      };
    }
  }
  return undefined;
}

export function decidePiecewiseTestable(dfa: MinimalDfa, budget: StepBudget): Verdict {
  const graphWithoutLoops: LabeledGraph = {
    labelCount: dfa.targets.length,
    getSuccessor: (state, symbol) => (dfa.targets[symbol][state] === state ? NO_NODE : dfa.targets[symbol][state]),
  };
  const result = computeHeights(graphWithoutLoops, dfa.stateCount + 1, budget);
  if ('cycleNode' in result) {
    const cycle = getShortestCycle(graphWithoutLoops, result.cycleNode, budget);
    return {
      answer: 'no',
      kind: 'equalSubsequences',
      witness: buildCycleWitness(dfa, result.cycleNode, cycle, budget),
    };
  }
  const witness = findConfluenceWitness(dfa, result.heights, budget);
  if (witness) return { answer: 'no', kind: 'equalSubsequences', witness };
  // Klíma & Polák: the length of the DFA's longest simple path is a sufficient k.
  return { answer: 'yes', kind: 'confluent', sufficientK: Math.max(1, result.maxHeight - 1) };
}
