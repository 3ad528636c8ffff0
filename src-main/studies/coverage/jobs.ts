import loadHighs from 'highs';
import { runCoverRound, type CoverSearchOptions, type CoverRound } from './model/cover-search.ts';
import { evaluateCoverage, type CoverageOptions, type CoverageRow } from './model/language-coverage.ts';
import type { SolverModel } from '../../learners/solver/grammar-solver.ts';
import type { ConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import type { Language } from '../../languages/language.ts';
import { LruMap } from '../../numerics/memoize.ts';

/** A batch returns its finished rows after this time, so that progress is reported. */
const BATCH_TIME_LIMIT_MS = 300;

const highs = await loadHighs();

/** Batches with the same options share one options object, and therefore its cached lattices. */
const coverageOptionsCache = new LruMap<CoverageOptions>(1);

/** Evaluates coverage of the first of `languages`, and of further ones until `BATCH_TIME_LIMIT_MS` has elapsed. */
export function runCoverageBatch(request: {
  set: ConstraintSet;
  model: SolverModel;
  maxSyllableCount: number;
  languages: readonly Language[];
}): CoverageRow[] {
  const { set, model, maxSyllableCount, languages } = request;
  const coverageOptions = coverageOptionsCache.getOrInsertComputed(
    JSON.stringify([set, model, maxSyllableCount]),
    () => ({
      set,
      model,
      maxSyllableCount,
    }),
  );
  const deadline = performance.now() + BATCH_TIME_LIMIT_MS;
  const rows: CoverageRow[] = [];
  for (const language of languages) {
    rows.push(evaluateCoverage(coverageOptions, language));
    if (performance.now() > deadline) break;
  }
  return rows;
}

export const runCoverSearchJob = (request: CoverSearchOptions): CoverRound => runCoverRound(request, highs);
