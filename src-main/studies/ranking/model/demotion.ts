/** Three algorithms that build one stratified hierarchy from consistent ERCs. They differ in the stratum they select. */
import { formatInteger } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { buildMask, getBit, getLoserPreferrers, getWinnerPreferrers, hasBit, listIndices } from './erc.ts';
import { listUnresolvedErcs, type ConstraintMask, type Erc } from './erc.ts';
import type { DemotionAlgorithm } from './settings.ts';

const MAX_SUBSET_COUNT = 50_000;

/** OTSoft also classifies constraints by how their names begin. */
export const isFaithfulnessName = (name: string): boolean => /^(ident|id\b|faith|max|dep|\*?map\b)/i.test(name);

export interface ConstraintClasses {
  readonly faithfulness: ConstraintMask;
  /** For each faithfulness constraint, the others whose violations are a proper superset of its own. */
  readonly moreGeneral: readonly ConstraintMask[];
}

export function classifyConstraints(
  constraintCount: number,
  faithfulness: readonly number[],
  profiles: readonly (readonly number[])[],
): ConstraintClasses {
  const isSubset = (a: number, b: number): boolean => profiles.every((violations) => violations[a] <= violations[b]);
  const moreGeneral = Array.from({ length: constraintCount }, (_, index) =>
    faithfulness.includes(index)
      ? buildMask(faithfulness.filter((other) => isSubset(index, other) && !isSubset(other, index)))
      : 0n,
  );
  return { faithfulness: buildMask(faithfulness), moreGeneral };
}

function* iterateSubsets(indices: readonly number[], size: number): Generator<ConstraintMask> {
  if (size === 0) yield 0n;
  for (let position = 0; size > 0 && position + size <= indices.length; position++)
    for (const rest of iterateSubsets(indices.slice(position + 1), size - 1)) yield rest | getBit(indices[position]);
}

/** Counts the constraints of `markedness` that can be ranked below `stratum` before any other faithfulness constraint. */
function countFreedMarkedness(ercs: readonly Erc[], stratum: ConstraintMask, markedness: ConstraintMask): number {
  const unresolvedErcs = listUnresolvedErcs(ercs, stratum);
  const freed = markedness & ~getLoserPreferrers(unresolvedErcs);
  return freed === 0n
    ? 0
    : listIndices(freed).length + countFreedMarkedness(unresolvedErcs, freed, markedness & ~freed);
}

/**
 * Biased Constraint Demotion (Prince & Tesar 2004): the smallest subset of `active` that frees a markedness constraint
 * and, of those, the first that frees the most. If none does, all of `active`.
 */
function selectBiasedStratum(ercs: readonly Erc[], active: ConstraintMask, markedness: ConstraintMask): ConstraintMask {
  if (countFreedMarkedness(ercs, active, markedness) === 0) return active;
  for (let size = 1, subsetCount = 0; ; size++) {
    let bestSubset = 0n;
    let maxFreedCount = 0;
    for (const subset of iterateSubsets(listIndices(active), size)) {
      if (++subsetCount > MAX_SUBSET_COUNT) {
        throw new InputError(
          `BCD compares at most ${formatInteger(MAX_SUBSET_COUNT)} sets of faithfulness constraints for a stratum. LFCD has no limit.`,
          { setting: 'algorithm' },
        );
      }
      const freedCount = countFreedMarkedness(ercs, subset, markedness);
      if (freedCount > maxFreedCount) [bestSubset, maxFreedCount] = [subset, freedCount];
    }
    if (maxFreedCount > 0) return bestSubset;
  }
}

/**
 * Low Faithfulness Constraint Demotion (Hayes 2004): the most specific constraints of `active` and, of those, the most
 * autonomous, which exclude some loser with the fewest helpers. A more general constraint is not a helper.
 */
function selectLowFaithfulnessStratum(
  ercs: readonly Erc[],
  active: ConstraintMask,
  { moreGeneral }: ConstraintClasses,
): ConstraintMask {
  const general = listIndices(active).reduce((mask, index) => mask | moreGeneral[index], 0n);
  const specificIndices = listIndices(active & ~general);
  const helperCounts = specificIndices.map((index) =>
    ercs
      .filter(({ w }) => hasBit(w, index))
      .reduce((minCount, { w }) => Math.min(minCount, listIndices(w & ~moreGeneral[index]).length - 1), Infinity),
  );
  return buildMask(specificIndices.filter((_, position) => helperCounts[position] === Math.min(...helperCounts)));
}

export function computeStrata(
  ercs: readonly Erc[],
  algorithm: DemotionAlgorithm,
  classes: ConstraintClasses,
): number[][] {
  const selectStratum = (unresolvedErcs: readonly Erc[], unranked: ConstraintMask): ConstraintMask => {
    const rankable = unranked & ~getLoserPreferrers(unresolvedErcs);
    if (algorithm === 'rcd') return rankable;
    if (rankable & ~classes.faithfulness) return rankable & ~classes.faithfulness;
    const active = rankable & getWinnerPreferrers(unresolvedErcs);
    if (active === 0n) return rankable;
    return algorithm === 'bcd'
      ? selectBiasedStratum(unresolvedErcs, active, unranked & ~classes.faithfulness)
      : selectLowFaithfulnessStratum(unresolvedErcs, active, classes);
  };
  const strata: number[][] = [];
  for (let unranked = getBit(classes.moreGeneral.length) - 1n, unresolvedErcs = ercs; unranked !== 0n;) {
    const stratum = selectStratum(unresolvedErcs, unranked);
    if (stratum === 0n) throw new Error('computeStrata requires consistent ERCs.');
    strata.push(listIndices(stratum));
    unranked &= ~stratum;
    unresolvedErcs = listUnresolvedErcs(unresolvedErcs, stratum);
  }
  return strata;
}
