/** Explains why no ranking yields a language. */
import type { Domination } from '../../../languages/ranking-notation.ts';
import type { ClassifiedTableau } from './contenders.ts';
import { buildDominationErc, findMinimalSubset, isConsistent, listIndices, removeDuplicateErcs } from './erc.ts';
import { buildPairErc, listPairs, type CandidatePair, type SourcedErc } from './pairs.ts';

export const MAX_CONTRADICTION_COUNT = 12;

/** Winner–loser pairs and fixed rankings that no ranking satisfies together, and of which none can be omitted. */
export interface Evidence {
  readonly pairs: readonly CandidatePair[];
  readonly fixed: readonly Domination[];
}

export interface Inconsistency {
  readonly tableauIndices: readonly number[];
  /** Every choice of parses for those tableaux has one of these contradictions, if `isComplete`. */
  readonly contradictions: readonly Evidence[];
  readonly isComplete: boolean;
}

export const buildEvidence = (ercs: readonly SourcedErc[]): Evidence => ({
  pairs: ercs.flatMap(({ pair }) => (pair ? [pair] : [])),
  fixed: ercs.flatMap(({ pair, w, l }): Domination[] => (pair ? [] : [[listIndices(w)[0], listIndices(l)[0]]])),
});

/** Lists the parses of the observed form that are contenders or, if there are none, all its parses. */
function listViableParses({ candidates, observedForm }: ClassifiedTableau): number[] {
  const parseIndices = [...candidates.keys()].filter((index) => candidates[index].form === observedForm);
  const contenderIndices = parseIndices.filter((index) => candidates[index].boundedBy.length === 0);
  return contenderIndices.length > 0 ? contenderIndices : parseIndices;
}

export function explainInconsistency(
  tableaux: readonly ClassifiedTableau[],
  conflictingInputs: readonly string[],
  fixed: readonly Domination[],
): Inconsistency {
  const tableauIndices = [...tableaux.keys()].filter((index) => conflictingInputs.includes(tableaux[index].input));
  function* iterateContradictions(ercs: readonly SourcedErc[], depth: number): Generator<Evidence> {
    if (!isConsistent(ercs)) {
      yield buildEvidence(findMinimalSubset(ercs, (subset) => !isConsistent(subset)));
      return;
    }
    const tableauIndex = tableauIndices[depth];
    for (const winnerIndex of listViableParses(tableaux[tableauIndex])) {
      const pairErcs = listPairs(tableaux, tableauIndex, winnerIndex).map((pair) => buildPairErc(tableaux, pair));
      yield* iterateContradictions(removeDuplicateErcs([...ercs, ...pairErcs]), depth + 1);
    }
  }
  const contradictions = iterateContradictions(fixed.map(buildDominationErc), 0)
    .take(MAX_CONTRADICTION_COUNT + 1)
    .toArray();
  const displayedContradictions = contradictions.slice(0, MAX_CONTRADICTION_COUNT);
  return {
    tableauIndices,
    contradictions: [...new Map(displayedContradictions.map((item) => [JSON.stringify(item), item])).values()],
    isComplete: contradictions.length <= MAX_CONTRADICTION_COUNT,
  };
}
