/** Finds the footings that some ranking yields, with the exact solver's search over hidden structure. */
import type { Problem } from '../../../grammar/problem.ts';
import type { Domination } from '../../../languages/ranking-notation.ts';
import { UndecidedError, type ComparisonFitter, type GrammarSolver } from '../../../learners/solver/grammar-solver.ts';
import { ParseSearch } from '../../../learners/solver/parse-search.ts';
import { createRankingSolver } from '../../../learners/solver/ranking-solver.ts';
import { solveProblem } from '../../../learners/solver/solve.ts';
import { formatInteger, formatList } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { areProfilesEqual, type ClassifiedTableau } from './contenders.ts';

const MAX_BRANCH_COUNT = 50_000;

/** The index of each tableau's winning candidate, or null for a tableau without data. */
export type Winners = readonly (number | null)[];

export interface FootingSearchResult {
  readonly footings: readonly Winners[];
  readonly isComplete: boolean;
  /** If there is no footing, the names of inputs that no ranking gets right together. */
  readonly conflictingInputs: readonly string[];
}

/** Creates an OT solver whose rankings all respect `fixed`. */
function createFixedRankingSolver({ constraints }: Problem, fixed: readonly Domination[]): GrammarSolver {
  const fixedRows = fixed.map(([higher, lower]) =>
    constraints.map((_, index) => Number(index === higher) - Number(index === lower)),
  );
  const { findFeasible } = createRankingSolver(constraints.length);
  const fitComparisons: ComparisonFitter = (comparisons) => {
    const result = findFeasible([...comparisons, ...fixedRows]);
    return 'conflictingRows' in result
      ? { conflictingRows: result.conflictingRows.filter((rowIndex) => rowIndex < comparisons.length) }
      : result;
  };
  return { findFeasible: fitComparisons, findCanonical: fitComparisons };
}

export function checkSingleWinners({ inputs }: Problem): void {
  const variableInputs = inputs.filter(({ observed }) => observed.length > 1);
  if (variableInputs.length === 0) return;
  const [{ name, observed }] = variableInputs;
  const forms = observed.map(({ form }) => form);
  const countText = variableInputs.length > 1 ? `, and ${formatInteger(variableInputs.length)} inputs vary in all` : '';
  throw new InputError(
    `${name} varies between ${formatList(forms, 3)}${countText}. A ranking argument compares one winner with its losers, so each input needs one form. Leave out the varying inputs by their word shapes or a frequency factor of 0, or fit the variation with stochastic-ot or maxent.`,
  );
}

export function searchFootings(
  problem: Problem,
  tableaux: readonly ClassifiedTableau[],
  fixed: readonly Domination[],
  maxFootingCount: number,
): FootingSearchResult {
  const solver = createFixedRankingSolver(problem, fixed);
  const verdict = solveProblem(problem, solver, { model: 'ot', branches: MAX_BRANCH_COUNT, footings: 0 });
  if (verdict.kind === 'none') throw new InputError(verdict.reason);
  if (verdict.kind === 'conflict') return { footings: [], isComplete: true, conflictingInputs: verdict.wrong };

  const inputs = problem.inputs.filter(({ observed }) => observed.length > 0);
  const search = new ParseSearch(problem, solver, MAX_BRANCH_COUNT);
  const result = search.solveInputs(inputs);
  if (!('solution' in result)) throw new Error('ParseSearch found a conflict in inputs that solveProblem solved.');
  const solution = search.canonicalizeSolution(inputs, result);
  const assignmentLists = [solution.assignments];
  let isComplete = false;
  try {
    isComplete = !search
      .iterateOtherFootings(inputs, solution)
      .some((assignments) => assignmentLists.push(assignments) > maxFootingCount);
  } catch (error) {
    if (!(error instanceof UndecidedError)) throw error;
  }
  const footings = assignmentLists.slice(0, maxFootingCount).map((assignments) => {
    const profileByInput = new Map(assignments.map(({ input, violations }) => [input, violations]));
    return tableaux.map(({ candidates, observedForm }, tableauIndex) => {
      const profile = profileByInput.get(problem.inputs[tableauIndex]);
      return profile
        ? candidates.findIndex(({ form, violations }) => form === observedForm && areProfilesEqual(violations, profile))
        : null;
    });
  });
  return { footings, isComplete, conflictingInputs: [] };
}
