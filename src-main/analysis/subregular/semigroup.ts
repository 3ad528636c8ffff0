/** The transition semigroup of a DFA: the functions on states that the nonempty strings induce. */
import { SequenceTable } from '../../numerics/sequence-table.ts';
import type { MinimalDfa, SymbolIndices } from './minimal-dfa.ts';
import { ALLOCATION_STEP_COUNT, runWithStepBudget } from './step-budget.ts';

const MAX_SEMIGROUP_SIZE = 50_000;

export interface Semigroup {
  /** For each element, the target of each state and of the sink. Elements of shorter strings are first. */
  readonly elements: readonly Int32Array[];
  /** If false, a limit was reached, so `elements` can refute an equation but cannot prove it. */
  readonly isComplete: boolean;
  /** Returns a shortest string that induces the element at `elementIndex`. */
  readonly getString: (elementIndex: number) => SymbolIndices;
}

const NO_PARENT = -1;

export function buildSemigroup({ stateCount, targets }: MinimalDfa): Semigroup {
  const table = new SequenceTable();
  const derivations: { parent: number; symbol: number }[] = [];
  const identity = Int32Array.from({ length: stateCount + 1 }, (_, state) => state);
  const product = new Int32Array(stateCount + 1);
  const isComplete = runWithStepBudget((budget) => {
    for (let parent = NO_PARENT; parent < table.size; parent++) {
      const element = parent === NO_PARENT ? identity : table.getSequence(parent);
      for (let symbol = 0; symbol < targets.length; symbol++) {
        budget.consumeSteps(ALLOCATION_STEP_COUNT + 2 * product.length);
        const symbolTargets = targets[symbol];
        for (let state = 0; state <= stateCount; state++) product[state] = symbolTargets[element[state]];
        if (table.internSequence(0, product) === derivations.length) derivations.push({ parent, symbol });
        if (table.size > MAX_SEMIGROUP_SIZE) return false;
      }
    }
    return true;
  });
  return {
    elements: derivations.map((_, index) => table.getSequence(index)),
    isComplete: isComplete ?? false,
    getString(elementIndex) {
      const symbols: number[] = [];
      for (let index = elementIndex; index !== NO_PARENT; index = derivations[index].parent)
        symbols.push(derivations[index].symbol);
      return symbols.reverse();
    },
  };
}
