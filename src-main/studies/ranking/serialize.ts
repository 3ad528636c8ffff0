/** The `--json` records of `ictus rank`. */
import { getNames, listSupportingInputs, listWinners } from './format.ts';
import type { RankingAnalysis } from './model/analysis.ts';

interface BasisRecord {
  /** At least one of `higher` dominates all of `lower`. */
  readonly higher: readonly string[];
  readonly lower: readonly string[];
  readonly inputs: readonly string[];
  readonly pairs: readonly { readonly input: string; readonly winner: string; readonly loser: string }[];
  readonly fixed: readonly (readonly string[])[];
  readonly joint: boolean;
}

/** An overt form of which no parse can win. */
interface BoundedFormRecord {
  readonly input: string;
  readonly form: string;
  /** Present only in full records, because it is long and is the same for every footing. */
  readonly parses?: readonly { readonly parse: string; readonly boundedBy: readonly string[] }[];
}

export interface FootingRecord {
  readonly language: string;
  /** One-based. */
  readonly footing: number;
  /** Whether every footing that works has a record. */
  readonly complete: boolean;
  readonly parses: readonly string[];
  readonly algorithm: string;
  readonly faithfulness: readonly string[];
  readonly strata: readonly (readonly string[])[];
  readonly basis: readonly BasisRecord[];
  readonly dominations: readonly (readonly string[])[];
  readonly rankingCount: string | null;
  readonly unnecessary: readonly string[];
  readonly jointlyUnnecessary: boolean;
  readonly harmonicallyBounded: readonly BoundedFormRecord[];
}

const listBoundedForms = ({ tableaux }: RankingAnalysis, isFull: boolean): BoundedFormRecord[] =>
  tableaux.flatMap(({ input, candidates }) =>
    [...Map.groupBy(candidates, ({ form }) => form)]
      .filter(([, parses]) => parses.every(({ boundedBy }) => boundedBy.length > 0))
      .map(([form, parses]) => ({
        input,
        form,
        parses: isFull
          ? parses.map(({ parse, boundedBy }) => ({
              parse,
              boundedBy: boundedBy.map((index) => candidates[index].parse),
            }))
          : undefined,
      })),
  );

export function serializeFootings(language: string, analysis: RankingAnalysis, isFull: boolean): FootingRecord[] {
  const harmonicallyBounded = listBoundedForms(analysis, isFull);
  const getNameLists = (lists: readonly (readonly number[])[]): string[][] =>
    lists.map((indices) => getNames(analysis, indices));
  return analysis.footings.map((footing, footingIndex) => ({
    language,
    footing: footingIndex + 1,
    complete: analysis.isComplete,
    parses: listWinners(analysis, footing).map(({ parse }) => parse),
    algorithm: analysis.algorithm,
    faithfulness: getNames(analysis, analysis.faithfulness),
    strata: getNameLists(footing.strata),
    basis: footing.basis.map((condition) => ({
      higher: getNames(analysis, condition.higher),
      lower: getNames(analysis, condition.lower),
      inputs: listSupportingInputs(analysis, condition),
      pairs: condition.pairs.map(({ tableauIndex, winnerIndex, loserIndex }) => {
        const { input, candidates } = analysis.tableaux[tableauIndex];
        return { input, winner: candidates[winnerIndex].parse, loser: candidates[loserIndex].parse };
      }),
      fixed: getNameLists(condition.fixed),
      joint: condition.isJoint,
    })),
    dominations: getNameLists(footing.dominations),
    rankingCount: footing.rankingCount,
    unnecessary: getNames(analysis, footing.unnecessary),
    jointlyUnnecessary: footing.areJointlyUnnecessary,
    harmonicallyBounded,
  }));
}
