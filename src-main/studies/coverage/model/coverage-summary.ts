import type { CoverageRow } from './language-coverage.ts';

export interface CoverageSummary {
  readonly representableCount: number;
  /**
   * For each learner, the number of languages that it learned, that were checked on longer words, and that were correct
   * there.
   */
  readonly learners: readonly {
    learner: string;
    learnedCount: number;
    checkedCount: number;
    generalizedCount: number;
  }[];
  /** The constraints whose addition lets the set express more languages, by descending language count. */
  readonly sufficientAdditions: readonly { constraint: string; languages: readonly string[] }[];
}

export function summarizeCoverage(rows: readonly CoverageRow[]): CoverageSummary {
  const resultsByLearner = Map.groupBy(
    rows.flatMap(({ learning }) => learning),
    ({ learner }) => learner,
  );
  const additions = rows
    .filter(({ representable }) => representable === false)
    .flatMap(({ language, sufficientAdditions }) =>
      sufficientAdditions.map((constraint) => ({ language, constraint })),
    );
  return {
    representableCount: rows.filter(({ representable }) => representable).length,
    learners: Array.from(resultsByLearner, ([learner, results]) => ({
      learner,
      learnedCount: results.filter(({ success }) => success).length,
      checkedCount: results.filter(({ counterexample }) => counterexample !== undefined).length,
      generalizedCount: results.filter(({ counterexample }) => counterexample === null).length,
    })),
    sufficientAdditions: Array.from(
      Map.groupBy(additions, ({ constraint }) => constraint),
      ([constraint, group]) => ({ constraint, languages: group.map(({ language }) => language) }),
    ).sort((a, b) => b.languages.length - a.languages.length),
  };
}
