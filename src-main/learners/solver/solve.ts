import { buildCandidate, type ProblemInput, type Problem } from '../../grammar/problem.ts';
import type { ConflictOutcome, GrammarOutcome, NoOutcome } from '../outcome.ts';
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import type { ConflictSet } from './parse-assignments.ts';
import { ParseSearch, type BranchListener, type SearchSolution } from './parse-search.ts';
import { UndecidedError, type GrammarSolver } from './grammar-solver.ts';

export interface SolverOptions {
  readonly model: ConflictOutcome['model'];
  readonly branches: number;
  /** The maximum number of footings to list. */
  readonly footings: number;
  readonly onBranch?: BranchListener;
}

export type SolverResult = GrammarOutcome | ConflictOutcome | NoOutcome;

/**
 * Returns the first input with several observed forms, which a grammar with one winner for each input cannot generate.
 */
export const findVariableInput = ({ inputs }: Problem): ProblemInput | undefined =>
  inputs.find(({ observed }) => observed.length > 1);

/** Decides whether some grammar makes every observed form beat all the other forms of its input. */
export function solveProblem(problem: Problem, solver: GrammarSolver, options: SolverOptions): SolverResult {
  const variableInput = findVariableInput(problem);
  if (variableInput) {
    const forms = variableInput.observed.map(({ form }) => form);
    throw new InputError(
      `${variableInput.name} varies between ${formatList(forms, 3)}. The solver requires one winner ` +
        'for each input, so it does not apply to data with variation.',
    );
  }
  const inputs = problem.inputs.filter(({ observed }) => observed.length > 0);
  const search = new ParseSearch(problem, solver, options.branches, options.onBranch);
  const result = catchUndecided(() => {
    const searchResult = search.solveInputs(inputs);
    return 'solution' in searchResult ? search.canonicalizeSolution(inputs, searchResult) : searchResult;
  });
  if (result instanceof UndecidedError) {
    return { kind: 'none', success: false, reason: `Undecided: ${result.message}.`, wrong: [] };
  }
  if (!('solution' in result)) {
    return { kind: 'conflict', success: false, model: options.model, ...minimizeConflict(search, inputs, result) };
  }
  const footings = options.footings > 0 && listFootings(problem, search, result, options.footings);
  return { ...result.solution, success: true, wrong: [], ...(footings && { footings }) };
}

function catchUndecided<T>(callback: () => T): T | UndecidedError {
  try {
    return callback();
  } catch (error) {
    if (error instanceof UndecidedError) return error;
    throw error;
  }
}

/**
 * Removes each input that is redundant in `conflictSet`, in reverse order, so that the longest words are tried first.
 */
function minimizeConflict(
  search: ParseSearch,
  inputs: readonly ProblemInput[],
  conflictSet: ConflictSet,
): Pick<ConflictOutcome, 'wrong' | 'minimal'> {
  let conflict = inputs.filter((input) => conflictSet.has(input));
  let isMinimal = true;
  for (const input of conflict.toReversed()) {
    if (!conflict.includes(input)) continue;
    const result = catchUndecided(() => search.solveInputs(conflict.filter((otherInput) => otherInput !== input)));
    if (result instanceof UndecidedError) isMinimal = false;
    else if (!('solution' in result)) conflict = conflict.filter((otherInput) => result.has(otherInput));
  }
  return { wrong: conflict.map(({ name }) => name), minimal: isMinimal };
}

function listFootings(
  problem: Problem,
  search: ParseSearch,
  firstSolution: SearchSolution,
  maxCount: number,
): GrammarOutcome['footings'] {
  const footings = [firstSolution.assignments];
  const inputs = firstSolution.assignments.map(({ input }) => input);
  const isTruncatedOrUndecided = catchUndecided(() =>
    search.iterateOtherFootings(inputs, firstSolution).some((footing) => footings.push(footing) > maxCount),
  );
  const parses = footings
    .slice(0, maxCount)
    .map((footing) => footing.map(({ input, path }) => buildCandidate(problem, input, path).parse));
  return { parses, complete: isTruncatedOrUndecided === false };
}
