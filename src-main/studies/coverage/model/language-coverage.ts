/**
 * Tests whether a constraint set expresses and learns a language, and finds additional constraints that fix a failure.
 */
import type { Constraint, ConstraintSet } from '../../../grammar/constraints/constraint-set.ts';
import type { Problem } from '../../../grammar/problem.ts';
import type { Language } from '../../../languages/language.ts';
import type { Learner } from '../../../learners/learner.ts';
import { annealedMaxEntLearner } from '../../../learners/maxent/annealed.ts';
import { maxEntLearner } from '../../../learners/maxent/maxent.ts';
import { Random } from '../../../numerics/random.ts';
import { findCounterexample } from '../../../analysis/patterns/counterexample.ts';
import { getInfiniteLanguage } from '../../../analysis/patterns/infinite-language.ts';
import { ExpressibilityChecker } from './expressibility.ts';
import {
  buildConstraintPool,
  buildOvertProblem,
  describeVariation,
  minimizeSelection,
  subtractSelection,
} from './pool.ts';
import type { SolverModel } from '../../../learners/solver/grammar-solver.ts';

export interface CoverageLearningResult {
  readonly learner: string;
  readonly success: boolean;
  /** For a success: a shortest incorrect form among the longer words, or null. Absent if they could not be checked. */
  readonly counterexample?: string | null;
}

export interface CoverageRow {
  readonly language: string;
  readonly title: string;
  /** Null if the solver was undecided or does not apply. */
  readonly representable: boolean | null;
  /** The result of each learner from initial weights of 1. Empty if the language has no tableaux under the set. */
  readonly learning: readonly CoverageLearningResult[];
  /**
   * Constraints of which any one, added to the set, lets it express the language or, if it already does, lets `maxent`
   * learn it.
   */
  readonly sufficientAdditions: readonly string[];
  /** If no single addition expresses the language: a minimal set of additions that do so together. */
  readonly jointAdditions: readonly string[];
  readonly note?: string;
}

export interface CoverageOptions {
  readonly set: ConstraintSet;
  readonly model: SolverModel;
  /** The maximum length, in syllables, of the words on which learned grammars are checked. */
  readonly maxSyllableCount: number;
}

type SuggestedAdditions = Partial<Pick<CoverageRow, 'sufficientAdditions' | 'jointAdditions' | 'note'>>;

const LEARNERS: readonly Learner<'tableaux'>[] = [maxEntLearner, annealedMaxEntLearner];

function learnWeights(learner: Learner<'tableaux'>, problem: Problem): readonly number[] | undefined {
  const outcome = learner.learn(problem, learner.settings.parse({}), new Random(1), { recordPoint: () => undefined });
  return outcome.success && outcome.kind === 'weights' ? outcome.weights : undefined;
}

function findWrongForm(
  { set, maxSyllableCount }: CoverageOptions,
  language: Language,
  weights: readonly number[],
): CoverageLearningResult['counterexample'] {
  const [learnedLanguage, targetLanguage] = [{ grammar: { constraints: set, weights } }, language].map(
    getInfiniteLanguage,
  );
  if (!learnedLanguage || !targetLanguage) return undefined;
  const { counterexample, verifiedLength } = findCounterexample(learnedLanguage, targetLanguage, maxSyllableCount);
  return counterexample?.wrongForm ?? (verifiedLength === maxSyllableCount ? null : undefined);
}

function findAdditionsForExpressibility({ set, model }: CoverageOptions, language: Language): SuggestedAdditions {
  const problem = buildOvertProblem(buildConstraintPool(set), language);
  if (typeof problem === 'string') return { note: `The library cannot be searched. ${problem}` };
  const checker = new ExpressibilityChecker(problem, model);
  const setIndices = [...set.constraints.keys()];
  const support = checker.findSupport(checker.pool);
  if (!support) return { note: checker.failureMessage };
  const isSufficient = (addedIndices: readonly number[]): boolean =>
    checker.findSupport([...setIndices, ...addedIndices]) !== undefined;
  const getConstraintNames = (indices: readonly number[]): string[] =>
    indices.map((constraintIndex) => problem.constraints[constraintIndex]);
  const sufficientIndices = subtractSelection(checker.pool, setIndices).filter((constraintIndex) =>
    isSufficient([constraintIndex]),
  );
  if (sufficientIndices.length > 0) return { sufficientAdditions: getConstraintNames(sufficientIndices) };
  return {
    jointAdditions: getConstraintNames(minimizeSelection(subtractSelection(support, setIndices), isSufficient)),
  };
}

function findAdditionsForLearning({ set }: CoverageOptions, language: Language): SuggestedAdditions {
  const isSufficientAddition = (constraint: Constraint): boolean => {
    const problem = buildOvertProblem({ ...set, constraints: [...set.constraints, constraint] }, language);
    return typeof problem !== 'string' && learnWeights(maxEntLearner, problem) !== undefined;
  };
  const libraryConstraints = buildConstraintPool(set).constraints.slice(set.constraints.length);
  const sufficientAdditions = libraryConstraints.filter(isSufficientAddition).map(({ name }) => name);
  return sufficientAdditions.length > 0
    ? { sufficientAdditions }
    : { note: `No single added constraint lets ${maxEntLearner.name} learn the language.` };
}

export function evaluateCoverage(options: CoverageOptions, language: Language): CoverageRow {
  const { set, model } = options;
  const emptyRow = {
    language: language.name,
    title: language.title,
    learning: [],
    sufficientAdditions: [],
    jointAdditions: [],
  };
  const problem = buildOvertProblem(set, language);
  if (typeof problem === 'string') return { ...emptyRow, representable: null, note: problem };

  const weightsByLearner = LEARNERS.map((learner) => learnWeights(learner, problem));
  const learningResults = weightsByLearner.map((weights, learnerIndex) => ({
    learner: LEARNERS[learnerIndex].name,
    success: weights !== undefined,
    counterexample: weights && findWrongForm(options, language, weights),
  }));
  const variationMessage = describeVariation(problem);
  if (variationMessage) return { ...emptyRow, learning: learningResults, representable: null, note: variationMessage };

  const checker = new ExpressibilityChecker(problem, model);
  if (checker.findSupport(checker.pool)) {
    return {
      ...emptyRow,
      learning: learningResults,
      representable: true,
      ...(!weightsByLearner[0] && findAdditionsForLearning(options, language)),
    };
  }
  return checker.cache.hasUndecidedSearch
    ? {
        ...emptyRow,
        learning: learningResults,
        representable: null,
        note: 'The solver reached its branch limit. Solving this language alone uses a higher limit.',
      }
    : {
        ...emptyRow,
        learning: learningResults,
        representable: false,
        ...findAdditionsForExpressibility(options, language),
      };
}
