import { areProfilesEqual, type ClassifiedTableau } from './contenders.ts';
import { buildErc, type Erc } from './erc.ts';

/** A winner and a loser, as indices into the candidates of the tableau `tableauIndex`. */
export interface CandidatePair {
  readonly tableauIndex: number;
  readonly winnerIndex: number;
  readonly loserIndex: number;
}

/** A fixed ranking has no `pair`. */
export interface SourcedErc extends Erc {
  readonly pair?: CandidatePair;
}

/**
 * Pairs a winner with every loser, contenders first. A parse of the same form with equal violations wins with it, and is
 * not a loser.
 */
export function listPairs(
  tableaux: readonly ClassifiedTableau[],
  tableauIndex: number,
  winnerIndex: number,
): CandidatePair[] {
  const { candidates } = tableaux[tableauIndex];
  const winner = candidates[winnerIndex];
  const [contenderPairs, boundedPairs]: CandidatePair[][] = [[], []];
  candidates.forEach(({ form, violations, boundedBy }, loserIndex) => {
    if (form !== winner.form || !areProfilesEqual(violations, winner.violations))
      (boundedBy.length === 0 ? contenderPairs : boundedPairs).push({ tableauIndex, winnerIndex, loserIndex });
  });
  return [...contenderPairs, ...boundedPairs];
}

export function buildPairErc(tableaux: readonly ClassifiedTableau[], pair: CandidatePair): SourcedErc {
  const { candidates } = tableaux[pair.tableauIndex];
  const { w, l } = buildErc(candidates[pair.winnerIndex].violations, candidates[pair.loserIndex].violations);
  return { w, l, pair };
}
