/** A language is star-free if and only if no string permutes two or more states in a cycle (Schützenberger 1965). */
import { decodeWord, type MinimalDfa } from './minimal-dfa.ts';
import type { Semigroup } from './semigroup.ts';
import type { StepBudget } from './step-budget.ts';
import { STEP_LIMIT_VERDICT, type Verdict } from './verdict.ts';
import { buildContrastWitness } from './witness.ts';

/** Returns a state on a cycle of `element` that is not a fixed point, if there is one. */
function findPermutedState(element: Int32Array): number | undefined {
  const visitorByState = new Int32Array(element.length).fill(-1);
  for (let root = 0; root < element.length; root++) {
    let state = root;
    for (; visitorByState[state] < 0; state = element[state]) visitorByState[state] = root;
    if (visitorByState[state] === root && element[state] !== state) return state;
  }
  return undefined;
}

export function decideStarFree(dfa: MinimalDfa, semigroup: Semigroup, budget: StepBudget): Verdict {
  const { elements, isComplete, getString } = semigroup;
  for (const [elementIndex, element] of elements.entries()) {
    const source = findPermutedState(element);
    if (source === undefined) continue;
    let modulus = 1;
    for (let state = element[source]; state !== source; state = element[state]) modulus++;
    const countedString = getString(elementIndex);
    budget.consumeSteps(modulus * countedString.length);
    const cycles = { repeated: Array.from({ length: modulus }, () => countedString).flat() };
    const wholeCycles = { segments: [cycles], target: source };
    const extendedCycles = { segments: [cycles, countedString], target: element[source] };
    return {
      answer: 'no',
      kind: 'counting',
      witness: buildContrastWitness(dfa, source, [wholeCycles, extendedCycles], budget),
      countedString: decodeWord(dfa, countedString),
      modulus,
    };
  }
  return isComplete ? { answer: 'yes', kind: 'aperiodic', elementCount: elements.length } : STEP_LIMIT_VERDICT;
}
