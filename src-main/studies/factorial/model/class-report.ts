/** Which languages of a typology are classified, and how their subregular classes relate to attestation. */
import { computeRankCorrelation, type RankCorrelation } from '../../../analysis/rank-correlation.ts';
import { CLASS_MEASURES } from '../../../analysis/subregular/class-measures.ts';
import {
  CLASS_KEYS,
  getAnswer,
  type Answer,
  type ClassKey,
  type ClassSummary,
} from '../../../analysis/subregular/classes.ts';
import { countLanguages, type Typology } from '../../../languages/typology.ts';
import { Random } from '../../../numerics/random.ts';
import { matchAttestedPatterns } from './attested-patterns.ts';

const ORDER_SEED = 1;

/**
 * Returns the language indices in the order in which they are classified: attested and unattested ones alternate, each
 * in a fixed random order. So any prefix has a uniform sample of each group, however rare attestation is.
 */
export function listClassificationOrder(typology: Typology): number[] {
  const { patternsByLanguage } = matchAttestedPatterns(typology);
  const random = new Random(ORDER_SEED);
  const randomKeys = Float64Array.from({ length: countLanguages(typology) }, () => random.sampleUniform());
  const shuffledIndices = [...randomKeys.keys()].sort((a, b) => randomKeys[a] - randomKeys[b]);
  const groups = [true, false].map((isAttested) =>
    shuffledIndices.filter((index) => patternsByLanguage.has(index) === isAttested),
  );
  return shuffledIndices.flatMap((_, position) => groups.flatMap((group) => group.at(position) ?? []));
}

export interface AttestationGroup {
  readonly languageCount: number;
  readonly classifiedCount: number;
  readonly answerCounts: Readonly<Record<ClassKey, Readonly<Record<Answer, number>>>>;
}

export interface ClassCorrelation extends RankCorrelation {
  /** The measure that is correlated with being unattested. */
  readonly measure: string;
}

export interface ClassReport {
  readonly attested: AttestationGroup;
  readonly unattested: AttestationGroup;
  readonly correlations: readonly ClassCorrelation[];
}

function buildGroup(languageCount: number, summaries: readonly ClassSummary[]): AttestationGroup {
  const countAnswers = (classKey: ClassKey): Record<Answer, number> => {
    const counts = { yes: 0, no: 0, undecided: 0 };
    for (const summary of summaries) counts[getAnswer(summary, classKey)]++;
    return counts;
  };
  const entries = CLASS_KEYS.map((classKey) => [classKey, countAnswers(classKey)]);
  return {
    languageCount,
    classifiedCount: summaries.length,
    answerCounts: Object.fromEntries(entries) as AttestationGroup['answerCounts'],
  };
}

/** `summariesByIndex` has only the classified languages. */
export function buildClassReport(typology: Typology, summariesByIndex: ReadonlyMap<number, ClassSummary>): ClassReport {
  const { patternsByLanguage } = matchAttestedPatterns(typology);
  const rows = Array.from(summariesByIndex, ([index, summary]) => ({
    summary,
    isAttested: patternsByLanguage.has(index),
  }));
  const listSummaries = (isAttested: boolean): ClassSummary[] =>
    rows.filter((row) => row.isAttested === isAttested).map(({ summary }) => summary);
  return {
    attested: buildGroup(patternsByLanguage.size, listSummaries(true)),
    unattested: buildGroup(countLanguages(typology) - patternsByLanguage.size, listSummaries(false)),
    correlations: CLASS_MEASURES.flatMap(({ name, getValue }) => {
      const correlation = computeRankCorrelation(
        rows,
        ({ summary }) => getValue(summary),
        ({ isAttested }) => Number(!isAttested),
      );
      return correlation ? [{ measure: name, ...correlation }] : [];
    }),
  };
}
