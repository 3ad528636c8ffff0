/** The `--json` records of `ictus factorial`. A ranking count is a decimal string, and is absent in HG and in a sample. */
import type { ClassSummary } from '../../analysis/subregular/classes.ts';
import { serializeClassSummary, type ClassRecord } from '../../service/class-record.ts';
import type { Implication } from './model/implications.ts';
import type {
  ComparisonSide,
  LanguageRow,
  LanguageStructure,
  LearnabilityPoint,
  PatternCoverage,
} from './model/results.ts';
import type { TypologyDetails } from './execution.ts';

type WinnersByInput = Readonly<Record<string, readonly string[]>>;

export interface StructureRecord {
  readonly parses: WinnersByInput;
  readonly rankingCount?: string;
  readonly ranking?: readonly string[];
  readonly weights?: Readonly<Record<string, number>>;
}

export interface LanguageRecord {
  readonly language: string;
  readonly forms: WinnersByInput;
  readonly structureCount: number;
  readonly rankingCount?: string;
  /** Present if the language is from a sample, so that the typology and `structureCount` are lower bounds. */
  readonly lowerBound?: true;
  readonly structures?: readonly StructureRecord[];
  /** Present if classes were requested, and the language has been classified. */
  readonly classes?: ClassRecord;
}

const keyByInput = (inputs: readonly string[], winners: readonly (readonly string[])[]): WinnersByInput =>
  Object.fromEntries(inputs.map((input, index) => [input, winners[index]]));

export const serializeLanguage = (
  inputs: readonly string[],
  isSample: boolean,
  row: LanguageRow & { readonly structures?: readonly LanguageStructure[]; readonly classes?: ClassSummary },
): LanguageRecord => ({
  language: row.reference,
  forms: keyByInput(inputs, row.forms),
  structureCount: row.structureCount,
  rankingCount: row.rankingCount ?? undefined,
  lowerBound: isSample || undefined,
  classes: row.classes && serializeClassSummary(row.classes),
  structures: row.structures?.map(({ parses, rankingCount, ranking, weights }) => ({
    parses: keyByInput(inputs, parses),
    rankingCount: rankingCount ?? undefined,
    ranking: ranking ?? undefined,
    weights: weights ? Object.fromEntries(weights.map(({ constraint, weight }) => [constraint, weight])) : undefined,
  })),
});

export interface TypologyRecord {
  readonly id: string;
  readonly title: string;
  readonly status: string;
  readonly trashed: boolean;
  readonly lowerBound: boolean;
  readonly languageCount?: number;
  readonly structureCount?: number;
  readonly stepCount?: number;
  readonly rankingCount?: string;
}

export const serializeTypology = ({
  id,
  title,
  status,
  isTrashed,
  isSample,
  counts,
}: TypologyDetails): TypologyRecord => ({
  id,
  title,
  status,
  trashed: isTrashed,
  lowerBound: isSample,
  languageCount: counts?.languageCount,
  structureCount: counts?.structureCount,
  stepCount: counts?.stepCount,
  rankingCount: counts?.totalRankingCount ?? undefined,
});

export interface PatternRecord {
  readonly pattern: string;
  readonly title: string;
  readonly mainStressOnly: boolean;
  readonly languageCount: number;
  readonly rankingCount?: string;
}

export const serializePattern = (coverage: PatternCoverage): PatternRecord => ({
  pattern: coverage.pattern,
  title: coverage.title,
  mainStressOnly: coverage.isMainStressOnly,
  languageCount: coverage.languageCount,
  rankingCount: coverage.rankingCount ?? undefined,
});

export type ImplicationRecord = Record<'input' | 'form' | 'impliedInput' | 'impliedForm', string>;

export const serializeImplication = ({ input, form, impliedInput, impliedForm }: Implication): ImplicationRecord => ({
  input,
  form,
  impliedInput,
  impliedForm,
});

export interface ComparisonRecord {
  readonly id: string;
  readonly sharedCount: number;
  readonly exclusiveCount: number;
  readonly exclusiveRankingCount?: string;
  readonly exclusivePatterns?: readonly string[];
}

export const serializeComparisonSide = (side: ComparisonSide): ComparisonRecord => ({
  id: side.id,
  sharedCount: side.shared.languageCount,
  exclusiveCount: side.exclusive.languageCount,
  exclusiveRankingCount: side.exclusive.rankingCount ?? undefined,
  exclusivePatterns: side.exclusivePatterns?.map(({ pattern }) => pattern),
});

export interface LearnabilityRecord {
  readonly language: string;
  readonly learner: string;
  readonly rankingCount?: string;
  readonly attested: boolean | null;
  readonly successes: number;
  readonly runs: number;
}

export const serializeLearnabilityPoint = (point: LearnabilityPoint): LearnabilityRecord => ({
  language: point.reference,
  learner: point.learner,
  rankingCount: point.rankingCount ?? undefined,
  attested: point.isAttested,
  successes: point.successCount,
  runs: point.runCount,
});
