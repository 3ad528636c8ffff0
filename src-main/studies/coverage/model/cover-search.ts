/**
 * The search for a small constraint set that expresses many languages. It runs one round per call, so that the caller
 * can report progress and cancel.
 */
import type { Highs } from 'highs';
import type { ConstraintSet } from '../../../grammar/constraints/constraint-set.ts';
import type { Language } from '../../../languages/language.ts';
import { InputError } from '../../../text/input-error.ts';
import { findMinimumHittingSet, improveCover, type CoverBounds } from './cover.ts';
import { ExpressibilityChecker, type ExpressibilityCache } from './expressibility.ts';
import { buildConstraintPool, buildOvertProblem, describeVariation } from './pool.ts';
import type { SolverModel } from '../../../learners/solver/grammar-solver.ts';

/** The state that one round passes to the next. */
export interface CoverState extends CoverBounds {
  readonly round: number;
  /** For each language: its cached solver results, or the reason that it is excluded. */
  readonly caches: readonly (ExpressibilityCache | string)[];
}

export interface CoverRound {
  /** The smallest cover found so far. */
  readonly cover: ConstraintSet;
  /** A lower bound on the size of any cover from the pool. It is unproven if `hitBranchLimit` is true. */
  readonly lowerBound: number;
  /** Whether the solver was undecided on some set, so that `lowerBound` is not proven. */
  readonly hitBranchLimit: boolean;
  readonly isComplete: boolean;
  readonly poolSize: number;
  /** The number of constraints that the cover was required to include. */
  readonly requiredCount: number;
  readonly coveredCount: number;
  readonly excludedLanguages: readonly { language: string; reason: string }[];
  readonly state: CoverState;
}

export interface CoverSearchOptions {
  readonly set: ConstraintSet;
  readonly languages: readonly Language[];
  /** Whether the cover must include all of `set`. If false, `set` only adds its constraints to the pool. */
  readonly includesSet: boolean;
  readonly model: SolverModel;
  readonly state?: CoverState;
}

function createExpressibilityChecker(
  pool: ConstraintSet,
  language: Language,
  model: SolverModel,
  cache?: ExpressibilityCache,
): ExpressibilityChecker | string {
  const problem = buildOvertProblem(pool, language);
  if (typeof problem === 'string') return problem;
  const checker = new ExpressibilityChecker(problem, model, cache);
  return describeVariation(problem) ?? (checker.findSupport(checker.pool) ? checker : checker.failureMessage);
}

export function runCoverRound(
  { set, languages, includesSet, model, state }: CoverSearchOptions,
  highs: Highs,
): CoverRound {
  const pool = buildConstraintPool(set);
  const poolSize = pool.constraints.length;
  const checkersOrReasons = languages.map((language, index) => {
    const cacheOrReason = state?.caches[index];
    return typeof cacheOrReason === 'string'
      ? cacheOrReason
      : createExpressibilityChecker(pool, language, model, cacheOrReason);
  });
  const checkers = checkersOrReasons.filter((checker) => typeof checker !== 'string');
  const excludedLanguages = checkersOrReasons.flatMap((reason, index) =>
    typeof reason === 'string' ? [{ language: languages[index].name, reason }] : [],
  );
  if (checkers.length === 0)
    throw new InputError(
      `No language can be covered. ${excludedLanguages[0].language}: ${excludedLanguages[0].reason}`,
    );

  const requiredConstraints = includesSet ? [...set.constraints.keys()] : [];
  const { bestCover, lowerBound } = improveCover(
    {
      languages: checkers,
      requiredConstraints,
      findHittingSet: (requirements) => findMinimumHittingSet(highs, poolSize, requirements),
    },
    state?.bestCover,
  );
  const caches = checkersOrReasons.map((checker) => (typeof checker === 'string' ? checker : checker.cache));
  return {
    cover: {
      ...set,
      name: 'cover',
      description: '',
      constraints: bestCover.map((constraintIndex) => pool.constraints[constraintIndex]),
    },
    lowerBound,
    hitBranchLimit: checkers.some((checker) => checker.cache.hasUndecidedSearch),
    isComplete: bestCover.length <= lowerBound,
    poolSize,
    requiredCount: requiredConstraints.length,
    coveredCount: checkers.length,
    excludedLanguages,
    state: { bestCover, lowerBound, caches, round: (state?.round ?? 0) + 1 },
  };
}
