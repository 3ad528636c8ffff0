/** Neighborhood-distinctness within a step budget. The head-canonical acceptor can be exponentially large. */
import { computeDistinctness } from '../../automata/neighborhood.ts';
import { SequenceTable } from '../../numerics/sequence-table.ts';
import type { MinimalDfa } from './minimal-dfa.ts';
import { ALLOCATION_STEP_COUNT, runWithStepBudget, type StepBudget } from './step-budget.ts';

/** What `computeDistinctness` costs for each transition of a canonical acceptor, in steps. */
const TRANSITION_STEP_COUNT = 400;

/** Enumerates the states of the head-canonical acceptor, which are sets of states of `dfa`, and charges for building it. */
function chargeCanonicalAcceptors({ acceptor, stateCount, targets, isFinal }: MinimalDfa, budget: StepBudget): void {
  budget.consumeSteps(TRANSITION_STEP_COUNT * acceptor.transitions.length);
  const subsets = new SequenceTable();
  subsets.internSequence(0, Int32Array.from(isFinal, Number));
  const preimage = new Int32Array(stateCount + 1);
  for (let subsetIndex = 0; subsetIndex < subsets.size; subsetIndex++) {
    const isMember = subsets.getSequence(subsetIndex);
    for (const symbolTargets of targets) {
      let memberCount = 0;
      for (let state = 0; state < stateCount; state++) memberCount += preimage[state] = isMember[symbolTargets[state]];
      budget.consumeSteps(
        2 * stateCount + (memberCount && TRANSITION_STEP_COUNT + ALLOCATION_STEP_COUNT * memberCount),
      );
      subsets.internSequence(0, preimage);
    }
  }
}

export const decideDistinctness = (dfa: MinimalDfa): boolean | 'undecided' =>
  runWithStepBudget((budget) => {
    chargeCanonicalAcceptors(dfa, budget);
    return computeDistinctness(dfa.acceptor).distinct;
  }) ?? 'undecided';
