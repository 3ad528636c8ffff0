/** Decides the strictly local class on the graph of pairs of states (Edlefsen et al. 2008), and the tier-based class. */
import { listForbiddenFactors } from './forbidden.ts';
import { computeHeights, getShortestCycle, NO_NODE, type LabeledGraph } from './graph-search.ts';
import { getAcceptedSuffix, getAccessPrefix, getSeparatingSuffix, type MinimalDfa } from './minimal-dfa.ts';
import { runWithStepBudget, type StepBudget } from './step-budget.ts';
import type { StrictlyLocalProof, SuffixSubstitution, TierSubstitution } from './verdict.ts';
import { buildContrastWitness, decodeFamily, type Witness } from './witness.ts';

/** Node p · stateCount + q is the pair (p, q). An edge exists if its symbol leaves two different states, neither the sink. */
const getPairGraph = ({ stateCount, targets }: MinimalDfa): LabeledGraph => ({
  labelCount: targets.length,
  getSuccessor(pair, symbol) {
    const first = targets[symbol][Math.floor(pair / stateCount)];
    const second = targets[symbol][pair % stateCount];
    return first === second || first === stateCount || second === stateCount ? NO_NODE : first * stateCount + second;
  },
});

/** A string x loops on both states of `pair`, so u xⁿ v and u′ xⁿ v′ are accepted, but u xⁿ v′ is not. */
function buildSubstitutionWitness(dfa: MinimalDfa, pair: number, budget: StepBudget): Witness {
  const loop = { repeated: getShortestCycle(getPairGraph(dfa), pair, budget) };
  const states: [number, number] = [Math.floor(pair / dfa.stateCount), pair % dfa.stateCount];
  const { suffix, isFirstAccepted } = getSeparatingSuffix(dfa, states, budget);
  const [acceptingState, rejectingState] = isFirstAccepted ? states : states.reverse();
  const prefix = getAccessPrefix(dfa, rejectingState, budget);
  return {
    accepted: [
      decodeFamily(dfa, [prefix, loop, getAcceptedSuffix(dfa, rejectingState, budget)]),
      decodeFamily(dfa, [getAccessPrefix(dfa, acceptingState, budget), loop, suffix]),
    ],
    rejected: decodeFamily(dfa, [prefix, loop, suffix]),
    minRepeatCount: 1,
  };
}

/** A language is SL-k if every string of k − 1 symbols leads, from all states, to at most one. */
export function decideStrictlyLocal(dfa: MinimalDfa, budget: StepBudget): StrictlyLocalProof | SuffixSubstitution {
  const result = computeHeights(getPairGraph(dfa), dfa.stateCount ** 2, budget);
  if ('cycleNode' in result)
    return {
      answer: 'no',
      kind: 'suffixSubstitution',
      witness: buildSubstitutionWitness(dfa, result.cycleNode, budget),
    };
  return {
    answer: 'yes',
    kind: 'forbiddenFactors',
    k: dfa.stateCount === 1 ? 1 : result.maxHeight + 1,
    forbidden: runWithStepBudget((listBudget) => listForbiddenFactors(dfa, listBudget)) ?? null,
  };
}

/** Returns two words that differ by one occurrence of `symbol`, of which one is accepted. */
function buildInsertionWitness(dfa: MinimalDfa, symbol: number, budget: StepBudget): Witness {
  const targets = dfa.targets[symbol];
  // The start state is the last resort, since one of its two words is often empty.
  const source = Math.max(
    0,
    targets.findIndex((target, state) => state > 0 && target !== state),
  );
  const withoutSymbol = { segments: [], target: source };
  const withSymbol = { segments: [[symbol]], target: targets[source] };
  return buildContrastWitness(dfa, source, [withoutSymbol, withSymbol], budget);
}

/**
 * A symbol can be off the tier only if it loops on every state, and leaving all those off gives the least k. The DFA is
 * still minimal without them.
 */
export function decideTierStrictlyLocal(dfa: MinimalDfa, budget: StepBudget): StrictlyLocalProof | TierSubstitution {
  const isOnTier = dfa.targets.map((targets) => targets.some((target, state) => target !== state));
  const tierDfa = {
    ...dfa,
    symbols: dfa.symbols.filter((_, symbol) => isOnTier[symbol]),
    targets: dfa.targets.filter((_, symbol) => isOnTier[symbol]),
  };
  const verdict = decideStrictlyLocal(tierDfa, budget);
  if (verdict.answer === 'yes') return { ...verdict, tier: tierDfa.symbols };
  return {
    ...verdict,
    kind: 'tierSubstitution',
    tierSymbols: tierDfa.symbols.map((symbol, index) => ({
      symbol,
      witness: buildInsertionWitness(tierDfa, index, budget),
    })),
  };
}
