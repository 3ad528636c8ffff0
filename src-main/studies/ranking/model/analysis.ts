/** The ranking arguments of a language. Constraints, tableaux and candidates are identified by index. */
import type { Problem } from '../../../grammar/problem.ts';
import type { Domination } from '../../../languages/ranking-notation.ts';
import { InputError } from '../../../text/input-error.ts';
import { computeSkeletalBasis, removeEntailedErcs } from './basis.ts';
import { classifyCandidates, type ClassifiedTableau } from './contenders.ts';
import { classifyConstraints, computeStrata } from './demotion.ts';
import { buildDominationErc, buildMask, findDominatedConstraints, findMinimalSubset, getBit } from './erc.ts';
import { isConsistent, isEntailed, listIndices, removeDuplicateErcs, type Erc } from './erc.ts';
import { checkSingleWinners, searchFootings, type Winners } from './footings.ts';
import { buildEvidence, explainInconsistency, type Evidence, type Inconsistency } from './inconsistency.ts';
import { buildPairErc, listPairs, type SourcedErc } from './pairs.ts';
import { countRankings } from './ranking-count.ts';
import type { DemotionAlgorithm } from './settings.ts';

const MAX_CONSTRAINT_COUNT = 200;

export interface RankingOptions {
  readonly algorithm: DemotionAlgorithm;
  /** Transitively closed. */
  readonly fixed: readonly Domination[];
  readonly faithfulness: readonly number[];
  readonly maxFootingCount: number;
}

/** At least one of `higher` dominates all of `lower`. */
export interface BasisCondition extends Evidence {
  readonly higher: readonly number[];
  readonly lower: readonly number[];
  /** Whether `pairs` and `fixed` entail it only together. Otherwise each of them entails it alone. */
  readonly isJoint: boolean;
}

export interface FootingAnalysis {
  readonly winners: Winners;
  readonly strata: readonly (readonly number[])[];
  readonly basis: readonly BasisCondition[];
  readonly dominations: readonly Domination[];
  /** In decimal. Null past the limit of `countRankings`. */
  readonly rankingCount: string | null;
  /** The constraints without any one of which some ranking still selects exactly the same winners. */
  readonly unnecessary: readonly number[];
  readonly areJointlyUnnecessary: boolean;
}

export interface RankingAnalysis extends Omit<RankingOptions, 'maxFootingCount'> {
  readonly constraints: readonly string[];
  readonly tableaux: readonly ClassifiedTableau[];
  readonly footings: readonly FootingAnalysis[];
  /** Whether `footings` has every footing that works. */
  readonly isComplete: boolean;
  readonly inconsistency?: Inconsistency;
}

/** Finds each input's first pair that entails `condition` alone or, if there is none, a minimal set that does. */
function buildBasisCondition(
  condition: Erc,
  ercs: readonly SourcedErc[],
  independentErcs: readonly SourcedErc[],
): BasisCondition {
  const directErcs = ercs.filter(({ w, l }) => (w & ~condition.w) === 0n && (condition.l & ~l) === 0n);
  const isJoint = directErcs.length === 0;
  const supportingErcs = isJoint
    ? findMinimalSubset(independentErcs, (subset) => isEntailed(subset, condition))
    : Array.from(Map.groupBy(directErcs, ({ pair }) => pair?.tableauIndex).values(), ([firstErc]) => firstErc);
  return {
    higher: listIndices(condition.w),
    lower: listIndices(condition.l),
    isJoint,
    ...buildEvidence(supportingErcs),
  };
}

/** Removing a constraint also removes its fixed rankings. A pair that it alone distinguished becomes a tie. */
function isConsistentWithout(ercs: readonly SourcedErc[], indices: readonly number[]): boolean {
  const removed = buildMask(indices);
  return isConsistent(
    ercs.flatMap(({ w, l, pair }) => (pair || !((w | l) & removed) ? [{ w: w & ~removed, l: l & ~removed }] : [])),
  );
}

export function analyzeRankings(problem: Problem, options: RankingOptions): RankingAnalysis {
  const { constraints } = problem;
  const { algorithm, fixed, faithfulness } = options;
  if (constraints.length > MAX_CONSTRAINT_COUNT) {
    throw new InputError(
      `There are ${constraints.length} constraints, and ranking arguments take at most ${MAX_CONSTRAINT_COUNT}.`,
      { setting: 'without' },
    );
  }
  checkSingleWinners(problem);
  const tableaux = classifyCandidates(problem);
  const { footings, isComplete, conflictingInputs } = searchFootings(problem, tableaux, fixed, options.maxFootingCount);
  const profiles = tableaux.flatMap(({ candidates }) => candidates.map(({ violations }) => violations));
  const classes = classifyConstraints(constraints.length, faithfulness, profiles);
  const fixedErcs = fixed.map(buildDominationErc);
  const ercsByWinner = new Map<string, SourcedErc[]>();
  const getWinnerErcs = (winnerIndex: number | null, tableauIndex: number): SourcedErc[] =>
    winnerIndex === null
      ? []
      : ercsByWinner.getOrInsertComputed(`${tableauIndex} ${winnerIndex}`, () =>
          removeDuplicateErcs(
            listPairs(tableaux, tableauIndex, winnerIndex).map((pair) => buildPairErc(tableaux, pair)),
          ),
        );
  const isContenderErc = ({ pair }: SourcedErc): boolean =>
    !pair || tableaux[pair.tableauIndex].candidates[pair.loserIndex].boundedBy.length === 0;

  function analyzeFooting(winners: Winners): FootingAnalysis {
    const pairErcs = winners.flatMap(getWinnerErcs);
    const ercs = [...pairErcs, ...fixedErcs];
    const distinctErcs = [...removeDuplicateErcs(pairErcs), ...fixedErcs];
    // A winner that beats every contender also beats every bounded candidate.
    const independentErcs = removeEntailedErcs(removeDuplicateErcs(ercs.filter(isContenderErc)));
    const strata = computeStrata(distinctErcs, algorithm, classes);
    const order = strata.flat();
    const getDepth = ({ w }: Erc): number => Math.max(...listIndices(w).map((index) => order.indexOf(index)));
    const basis = computeSkeletalBasis(independentErcs).sort((a, b) => getDepth(a) - getDepth(b));
    const unnecessary = [...constraints.keys()].filter((index) => isConsistentWithout(distinctErcs, [index]));
    return {
      winners,
      strata,
      basis: basis.map((condition) => buildBasisCondition(condition, ercs, independentErcs)),
      dominations: constraints.flatMap((_, higher) =>
        listIndices(findDominatedConstraints(basis, getBit(higher))).map((lower): Domination => [higher, lower]),
      ),
      rankingCount: countRankings(basis, constraints.length)?.toString() ?? null,
      unnecessary,
      areJointlyUnnecessary: isConsistentWithout(distinctErcs, unnecessary),
    };
  }

  return {
    constraints,
    algorithm,
    fixed,
    faithfulness,
    tableaux,
    footings: footings
      .map(analyzeFooting)
      .sort((a, b) => Number(BigInt(b.rankingCount ?? 0) - BigInt(a.rankingCount ?? 0))),
    isComplete,
    inconsistency: footings.length === 0 ? explainInconsistency(tableaux, conflictingInputs, fixed) : undefined,
  };
}
