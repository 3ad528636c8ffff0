/** The results of the queries on a typology. A ranking count is a decimal string, and is null in HG and in a sample. */
import type { ClassSummary } from '../../../analysis/subregular/classes.ts';
import {
  formatTypologyReference,
  listLanguageForms,
  listWinnerSets,
  type Typology,
  type TypologyDefinition,
} from '../../../languages/typology.ts';
import { matchAttestedPatterns, type AttestedPattern } from './attested-patterns.ts';
import { sumRankingCounts } from './queries.ts';

export interface IdentifiedTypology {
  readonly id: string;
  readonly definition: TypologyDefinition;
  readonly typology: Typology;
}

export interface LanguageRow {
  /** One-based. */
  readonly number: number;
  readonly reference: string;
  /** The winning overt forms of each input. */
  readonly forms: readonly (readonly string[])[];
  readonly structureCount: number;
  readonly rankingCount: string | null;
}

export interface AttestedLanguageRow extends LanguageRow {
  /** The patterns that it matches. Null for a tableau file, whose inputs need not be word shapes. */
  readonly attested: readonly AttestedPattern[] | null;
}

export interface ClassifiedLanguageRow extends AttestedLanguageRow {
  /** Its subregular classes, if it has been classified. */
  readonly classes?: ClassSummary;
}

export interface LanguageStructure {
  /** The winning parses of each input. */
  readonly parses: readonly (readonly string[])[];
  readonly rankingCount: string | null;
  /** In OT, one total ranking of the active constraints that yields it, from the highest. */
  readonly ranking: readonly string[] | null;
  /** In HG, weights that yield it, in descending order. */
  readonly weights: readonly { readonly constraint: string; readonly weight: number }[] | null;
}

export interface LanguageTotal {
  readonly languageCount: number;
  readonly rankingCount: string | null;
}

export interface PatternCoverage extends AttestedPattern, LanguageTotal {
  /** The reference of its first matching language, or null if the typology misses the pattern. */
  readonly reference: string | null;
}

export interface TypologyCoverage {
  readonly patterns: readonly PatternCoverage[];
  /** The languages that match a pattern in both main and secondary stress. */
  readonly attested: LanguageTotal;
  /** The languages that match only patterns whose sources omit secondary stress. */
  readonly mainStressOnly: LanguageTotal;
  readonly overgenerated: LanguageTotal;
}

export const hasWordShapes = ({ definition }: IdentifiedTypology): boolean => 'shapes' in definition.source;

export const buildLanguageTotal = (typology: Typology, languageIndices: readonly number[]): LanguageTotal => ({
  languageCount: languageIndices.length,
  rankingCount: sumRankingCounts(typology, languageIndices),
});

export const buildLanguageRow = ({ id, typology }: IdentifiedTypology, index: number): LanguageRow => ({
  number: index + 1,
  reference: formatTypologyReference(id, index + 1),
  forms: listLanguageForms(typology, index),
  structureCount: typology.firstStructure[index + 1] - typology.firstStructure[index],
  rankingCount: sumRankingCounts(typology, [index]),
});

export const buildAttestedLanguageRow = (stored: IdentifiedTypology, index: number): AttestedLanguageRow => ({
  ...buildLanguageRow(stored, index),
  attested: hasWordShapes(stored) ? (matchAttestedPatterns(stored.typology).patternsByLanguage.get(index) ?? []) : null,
});

export function listStructures({ definition, typology }: IdentifiedTypology, index: number): LanguageStructure[] {
  const { constraints, model } = definition;
  const { firstStructure, grammars, rankingCounts } = typology;
  return Array.from({ length: firstStructure[index + 1] - firstStructure[index] }, (_, offset) => {
    const structure = firstStructure[index] + offset;
    const values = constraints
      .map((constraint, column) => ({ constraint, weight: grammars[structure * constraints.length + column] }))
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    return {
      parses: listWinnerSets(typology, structure).map(({ parses }) => parses),
      rankingCount: rankingCounts.at(structure) ?? null,
      ranking: model === 'ot' ? values.map(({ constraint }) => constraint).reverse() : null,
      weights: model === 'hg' ? values : null,
    };
  });
}

export function computeCoverage({ id, typology }: IdentifiedTypology): TypologyCoverage {
  const { patterns, patternsByLanguage } = matchAttestedPatterns(typology);
  const groups = Object.groupBy(typology.firstStructure.subarray(1).keys(), (index) => {
    const matches = patternsByLanguage.get(index);
    if (!matches) return 'overgenerated';
    return matches.every(({ isMainStressOnly }) => isMainStressOnly) ? 'mainStressOnly' : 'attested';
  });
  return {
    patterns: patterns.map(({ languageIndices, ...pattern }) => ({
      ...pattern,
      ...buildLanguageTotal(typology, languageIndices),
      reference: languageIndices.length > 0 ? formatTypologyReference(id, languageIndices[0] + 1) : null,
    })),
    attested: buildLanguageTotal(typology, groups.attested ?? []),
    mainStressOnly: buildLanguageTotal(typology, groups.mainStressOnly ?? []),
    overgenerated: buildLanguageTotal(typology, groups.overgenerated ?? []),
  };
}

/** One of two compared typologies, divided by whether the other has the language. */
export interface ComparisonSide {
  readonly id: string;
  readonly title: string;
  readonly isSample: boolean;
  readonly shared: LanguageTotal;
  readonly exclusive: LanguageTotal;
  /** The attested patterns that only it generates. Null for a tableau file. */
  readonly exclusivePatterns: readonly AttestedPattern[] | null;
}

export interface LearnabilityPoint {
  readonly number: number;
  readonly reference: string;
  readonly conditionKey: number;
  /** The learner's name, with the settings and constraints that are not the defaults. */
  readonly learner: string;
  readonly rankingCount: string | null;
  /** Null for a tableau file. */
  readonly isAttested: boolean | null;
  readonly successCount: number;
  /** The number of saved runs that have a result. It is at least 1. */
  readonly runCount: number;
}
