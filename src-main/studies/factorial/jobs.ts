import type { ClassSummary } from '../../analysis/subregular/classes.ts';
import { decodeTypology, encodeTypology, type EncodedTypology, type TypologyCounts } from '../../archive/typologies.ts';
import type { GrammarSpec } from '../../languages/language.ts';
import { countLanguages, type TypologyDefinition } from '../../languages/typology.ts';
import { computeTypology } from './model/compute-typology.ts';
import { listImplications, type Implication } from './model/implications.ts';
import { sumRankingCounts } from './model/queries.ts';
import { SearchLimitError } from './model/search.ts';

/** Returns null if the search exceeds `limit` steps. `progress` is shared memory, which receives the step count. */
export function runTypologyJob(request: {
  definition: TypologyDefinition;
  limit: number;
  progress: Int32Array;
}): { counts: TypologyCounts; encoded: EncodedTypology } | null {
  const { definition, limit, progress } = request;
  try {
    const typology = computeTypology(definition, () => {
      if (++progress[0] > limit) throw new SearchLimitError();
    });
    const languageCount = countLanguages(typology);
    const counts = {
      languageCount,
      structureCount: typology.firstStructure[languageCount],
      stepCount: progress[0],
      totalRankingCount: sumRankingCounts(typology, Array(languageCount).keys()),
    };
    return { counts, encoded: encodeTypology(typology) };
  } catch (error) {
    if (error instanceof SearchLimitError) return null;
    throw error;
  }
}

export const runImplicationsJob = (encoded: EncodedTypology): Implication[] =>
  listImplications(decodeTypology(encoded));

/** Imports the classifier on demand, so that it does not delay a search. */
export async function runClassesJob(grammars: readonly GrammarSpec[]): Promise<ClassSummary[]> {
  const { computeGrammarClassSummary } = await import('../../analysis/subregular/classify-language.ts');
  return grammars.map(computeGrammarClassSummary);
}
