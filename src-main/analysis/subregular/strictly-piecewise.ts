/** A language is strictly piecewise if and only if it is closed under deletion (Rogers et al. 2010). */
import { listForbiddenSubsequences } from './forbidden.ts';
import { findShortestPath, NO_NODE } from './graph-search.ts';
import { getAcceptedSuffix, type MinimalDfa, type SymbolIndices } from './minimal-dfa.ts';
import { runWithStepBudget, type StepBudget } from './step-budget.ts';
import type { Verdict } from './verdict.ts';
import { decodeFamily } from './witness.ts';

/**
 * Finds a shortest accepted word with a rejected subsequence, which is empty only if no other is rejected. A node is
 * the state after the word, the state after the subsequence, and whether the subsequence is nonempty. Label 2s keeps
 * symbol s, and label 2s + 1 deletes it.
 */
function findIllegalDeletion(dfa: MinimalDfa, budget: StepBudget): [SymbolIndices, SymbolIndices] | undefined {
  const { stateCount: sink, targets, isFinal } = dfa;
  const base = sink + 1;
  const getWordState = (node: number): number => Math.floor((node >> 1) / base);
  const getSubsequenceState = (node: number): number => (node >> 1) % base;
  function getSuccessor(node: number, label: number): number {
    const wordTarget = targets[label >> 1][getWordState(node)];
    if (wordTarget === sink) return NO_NODE;
    const subsequenceState = getSubsequenceState(node);
    if (label % 2 === 0) return 2 * (wordTarget * base + targets[label >> 1][subsequenceState]) + 1;
    // Closure under single deletions implies closure under all, so it suffices to delete where the two states agree.
    return getWordState(node) === subsequenceState ? 2 * (wordTarget * base + subsequenceState) + (node % 2) : NO_NODE;
  }
  const labels = findShortestPath(
    { labelCount: 2 * targets.length, getSuccessor },
    0,
    (node) => node % 2 === 1 && isFinal[getWordState(node)] && !isFinal[getSubsequenceState(node)],
    budget,
  );
  if (!labels) return isFinal[0] ? undefined : [getAcceptedSuffix(dfa, 0, budget), []];
  return [labels.map((label) => label >> 1), labels.filter((label) => label % 2 === 0).map((label) => label >> 1)];
}

/** The least k is the length of the longest minimal forbidden subsequence. */
export function decideStrictlyPiecewise(dfa: MinimalDfa, budget: StepBudget): Verdict {
  const deletion = findIllegalDeletion(dfa, budget);
  if (deletion) {
    const [word, subsequence] = deletion.map((indices) => decodeFamily(dfa, [indices]));
    return { answer: 'no', kind: 'deletion', witness: { accepted: [word], rejected: subsequence, minRepeatCount: 1 } };
  }
  const list = runWithStepBudget((listBudget) => listForbiddenSubsequences(dfa, listBudget));
  if (!list) return { answer: 'undecided', kind: 'leastKLimit' };
  const { maxLength, ...forbidden } = list;
  return { answer: 'yes', kind: 'forbiddenSubsequences', k: Math.max(1, maxLength), forbidden };
}
