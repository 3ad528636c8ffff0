import { computeOptimalPaths } from '../../../grammar/grammar.ts';
import { countLabels } from '../../../grammar/lattice/lattice.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { hasCorrectWinner } from '../../../grammar/winners.ts';
import { createGrammarSolver } from '../../../learners/solver/learner.ts';
import { ParseSearch } from '../../../learners/solver/parse-search.ts';
import { UndecidedError, type GrammarSolution, type SolverModel } from '../../../learners/solver/grammar-solver.ts';
import { minimizeSelection, subtractSelection, type ConstraintSelection } from './pool.ts';

/**
 * Cached solver results for one language. Expressibility is monotonic, since an added constraint can always be
 * outweighed, so each result decides many selections.
 */
export interface ExpressibilityCache {
  /** Supports: selections that express the language, as does any superset of one. */
  readonly supports: ConstraintSelection[];
  /** Requirements: every selection that expresses the language intersects each of these. */
  readonly requirements: ConstraintSelection[];
  /** Whether a search was undecided, and was counted as a failure without proof. */
  hasUndecidedSearch: boolean;
}

/** A subset of the selection that expresses the language, 'none' if there is none, or 'undecided'. */
type SupportResult = ConstraintSelection | 'none' | 'undecided';

const MAX_SUPPORT_BRANCH_COUNT = 5_000;
const MAX_REQUIREMENT_BRANCH_COUNT = 600;

const createEmptyCache = (): ExpressibilityCache => ({ supports: [], requirements: [], hasUndecidedSearch: false });

/** Returns `problem` with the same candidates and only the constraints in `selection`. */
function projectProblem(problem: Problem, selection: ConstraintSelection): Problem {
  const { lattice } = problem;
  const violations = new Float64Array(countLabels(lattice) * selection.length);
  for (let rowOffset = 0, outputIndex = 0; outputIndex < violations.length; rowOffset += lattice.constraintCount) {
    for (const constraintIndex of selection)
      violations[outputIndex++] = lattice.violations[rowOffset + constraintIndex];
  }
  const constraints = selection.map((constraintIndex) => problem.constraints[constraintIndex]);
  return { ...problem, constraints, lattice: { ...lattice, constraintCount: selection.length, violations } };
}

/**
 * Returns the constraints with a positive weight in `solution`, or a minimal subsequence of its ranking that is correct
 * on every input.
 */
function findActiveConstraints({ lattice, inputs }: Problem, solution: GrammarSolution): ConstraintSelection {
  if (solution.kind === 'weights')
    return [...solution.weights.keys()].filter((constraintIndex) => solution.weights[constraintIndex] > 0);
  const isCorrectRanking = (ranking: ConstraintSelection): boolean => {
    const optima = computeOptimalPaths(lattice, { model: 'ot', ranking });
    return inputs.every((input) => hasCorrectWinner(optima, input));
  };
  return minimizeSelection(solution.strata.flat(), isCorrectRanking, solution.strata.flat().reverse());
}

/**
 * Determines which selections from a pool express one language. Calls the solver only if `cache` does not imply the
 * result.
 */
export class ExpressibilityChecker {
  readonly cache: ExpressibilityCache;
  readonly pool: ConstraintSelection;
  readonly #problem: Problem;
  readonly #model: SolverModel;

  /** `problem` must have the full pool as its constraints, and one observed form for each input. */
  constructor(problem: Problem, model: SolverModel, cache = createEmptyCache()) {
    this.cache = cache;
    this.pool = [...problem.constraints.keys()];
    this.#problem = problem;
    this.#model = model;
  }

  /** The message to show if the full pool does not express the language. */
  get failureMessage(): string {
    return this.cache.hasUndecidedSearch
      ? 'The solver reached its branch limit on the whole library.'
      : 'No subset of the library expresses the language.';
  }

  /** Returns a subset of `selection` that expresses the language, or undefined if none is found. */
  findSupport(selection: ConstraintSelection): ConstraintSelection | undefined {
    const result = this.#querySupport(selection, MAX_SUPPORT_BRANCH_COUNT);
    if (result !== 'undecided') return result === 'none' ? undefined : result;
    this.cache.hasUndecidedSearch = true;
    this.cache.requirements.push(subtractSelection(this.pool, selection));
    return undefined;
  }

  /**
   * Returns constraints outside `failingSelection`, at least one of which the language requires. Excludes one such
   * constraint from each solution found until no solution exists, and then removes the unnecessary exclusions. A search
   * that reaches its branch limit is abandoned, which can only make the requirement larger than minimal.
   */
  findRequirement(failingSelection: ConstraintSelection): ConstraintSelection {
    const queryWithout = (excluded: ConstraintSelection): SupportResult =>
      this.#querySupport(subtractSelection(this.pool, excluded), MAX_REQUIREMENT_BRANCH_COUNT);
    const excluded: number[] = [];
    for (let result; (result = queryWithout(excluded)) !== 'none';) {
      const exclusionCandidates = result === 'undecided' ? subtractSelection(this.pool, excluded) : result;
      excluded.push(this.#findMostUsedConstraint(subtractSelection(exclusionCandidates, failingSelection)));
    }
    const requirement = minimizeSelection(excluded, (subset) => queryWithout(subset) === 'none');
    const { requirements } = this.cache;
    requirements.splice(
      0,
      requirements.length,
      ...requirements.filter(
        (existingRequirement) => !requirement.every((constraintIndex) => existingRequirement.includes(constraintIndex)),
      ),
      requirement,
    );
    return requirement;
  }

  /**
   * Returns the member of `selection` that occurs in the most cached supports, since excluding it eliminates the most.
   */
  #findMostUsedConstraint(selection: ConstraintSelection): number {
    const countSupports = (constraintIndex: number): number =>
      this.cache.supports.filter((support) => support.includes(constraintIndex)).length;
    return selection.reduce((bestIndex, constraintIndex) =>
      countSupports(constraintIndex) > countSupports(bestIndex) ? constraintIndex : bestIndex,
    );
  }

  #querySupport(selection: ConstraintSelection, maxBranchCount: number): SupportResult {
    const selectedIndices = new Set(selection);
    const { supports, requirements } = this.cache;
    const cachedSupport = supports.findLast((support) =>
      support.every((constraintIndex) => selectedIndices.has(constraintIndex)),
    );
    if (cachedSupport) return cachedSupport;
    if (
      selection.length === 0 ||
      requirements.some((requirement) => !requirement.some((constraintIndex) => selectedIndices.has(constraintIndex)))
    )
      return 'none';
    const result = this.#runSolver(selection, maxBranchCount);
    if (result === 'none') requirements.push(subtractSelection(this.pool, selection));
    else if (result !== 'undecided') supports.push(result);
    return result;
  }

  #runSolver(selection: ConstraintSelection, maxBranchCount: number): SupportResult {
    const problem = projectProblem(this.#problem, selection);
    try {
      const solver = createGrammarSolver(selection.length, { model: this.#model });
      const searchResult = new ParseSearch(problem, solver, maxBranchCount).solveInputs(problem.inputs);
      return 'solution' in searchResult
        ? findActiveConstraints(problem, searchResult.solution).map((constraintIndex) => selection[constraintIndex])
        : 'none';
    } catch (error) {
      if (error instanceof UndecidedError) return 'undecided';
      throw error;
    }
  }
}
