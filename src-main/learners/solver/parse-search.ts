import { countPaths, EMPTY_ROOT, sumPathViolations, type LatticePath } from '../../grammar/lattice/lattice.ts';
import { findFirstPath } from '../../grammar/lattice/first-path.ts';
import type { ProblemInput, Problem } from '../../grammar/problem.ts';
import { hasCorrectWinner } from '../../grammar/winners.ts';
import { addViolatedComparisons, solveAssignments, findViolatedComparison } from './parse-assignments.ts';
import type { ConflictSet, ParseAssignment, AssignmentSolution } from './parse-assignments.ts';
import { iterateDistinctProfiles } from './violation-profiles.ts';
import { createBranchLimitError, type GrammarSolver } from './grammar-solver.ts';

/** A solution, and the parse assignments from which it was computed. */
export interface SearchSolution extends AssignmentSolution {
  readonly assignments: readonly ParseAssignment[];
}

/** Called before each branch, with the number of branches explored so far. */
export type BranchListener = (branchCount: number) => void;

/**
 * A complete search over hidden structure. It selects an input on which the current grammar is incorrect, and tries
 * each parse of its observed form in turn. A conflict that does not include that input would recur with any other
 * parse, so the search backjumps past it (Prosser 1993). No grammar exists for the inputs in the top-level conflict
 * set.
 *
 * Every input must have exactly one observed form.
 */
export class ParseSearch {
  readonly #problem: Problem;
  readonly #solver: GrammarSolver;
  readonly #maxBranchCount: number;
  readonly #parseCounts: Float64Array;
  readonly #assignmentCache = new Map<ProblemInput, Map<string, ParseAssignment>>();
  readonly #failureCounts = new Map<ProblemInput, number>();
  readonly #onBranch?: BranchListener;
  #branchCount = 0;

  constructor(problem: Problem, solver: GrammarSolver, maxBranchCount: number, onBranch?: BranchListener) {
    this.#onBranch = onBranch;
    this.#problem = problem;
    this.#solver = solver;
    this.#maxBranchCount = maxBranchCount;
    this.#parseCounts = countPaths(problem.lattice);
  }

  /** Returns a solution for `inputs`, or a subset of them that has none. Each call resets the branch count. */
  solveInputs(inputs: readonly ProblemInput[]): SearchSolution | ConflictSet {
    this.#branchCount = 0;
    const unparsableInput = inputs.find((input) => getObservedRoot(input) === EMPTY_ROOT);
    if (unparsableInput) return new Set([unparsableInput]);
    const forcedAssignments = inputs
      .filter((input) => this.#getParseCount(input) === 1)
      .map((input) => this.#getOrCreateAssignment(input, findFirstPath(this.#problem.lattice, getObservedRoot(input))));
    const result = solveAssignments(this.#problem, forcedAssignments, this.#solver.findFeasible);
    return 'solution' in result
      ? this.#completeAssignments(inputs, { ...result, assignments: forcedAssignments })
      : result;
  }

  /**
   * Assigns each of `inputs` its winning parse under `currentSolution`, and finds a canonical grammar for those
   * assignments.
   */
  canonicalizeSolution(inputs: readonly ProblemInput[], currentSolution: SearchSolution): SearchSolution {
    const assignments = inputs.map((input) => this.#getWinningAssignment(input, currentSolution));
    const result = solveAssignments(this.#problem, assignments, this.#solver.findCanonical);
    return { ...('solution' in result ? result : currentSolution), assignments };
  }

  /**
   * Yields every other feasible footing once. A footing that differs from `currentSolution` has a first differing
   * input, so the inputs before that one keep their parses, and those after it are searched again.
   */
  *iterateOtherFootings(
    inputs: readonly ProblemInput[],
    currentSolution: SearchSolution,
    fixedAssignments: readonly ParseAssignment[] = [],
  ): Generator<readonly ParseAssignment[]> {
    const assignments = [...fixedAssignments];
    for (const input of inputs.slice(fixedAssignments.length)) {
      const winningAssignment = this.#getWinningAssignment(input, currentSolution);
      for (const alternativeAssignment of this.#iterateAssignments(input)) {
        if (alternativeAssignment === winningAssignment) continue;
        const result = this.#exploreBranch(inputs, { ...currentSolution, assignments }, alternativeAssignment);
        if (!('solution' in result)) continue;
        yield inputs.map((resultInput) => this.#getWinningAssignment(resultInput, result));
        yield* this.iterateOtherFootings(inputs, result, [...assignments, alternativeAssignment]);
      }
      assignments.push(winningAssignment);
    }
  }

  #getParseCount(input: ProblemInput): number {
    return this.#parseCounts[getObservedRoot(input)];
  }

  #completeAssignments(inputs: readonly ProblemInput[], state: SearchSolution): SearchSolution | ConflictSet {
    const input = this.#selectNextInput(inputs, state);
    if (!input) return state;
    const conflictSet = new Set<ProblemInput>();
    for (const assignment of this.#iterateAssignments(input, state)) {
      const result = this.#exploreBranch(inputs, state, assignment);
      if ('solution' in result || !result.has(input)) return result;
      for (const conflictingInput of result) conflictSet.add(conflictingInput);
    }
    this.#failureCounts.set(input, (this.#failureCounts.get(input) ?? 0) + 1);
    return conflictSet;
  }

  #exploreBranch(
    inputs: readonly ProblemInput[],
    state: SearchSolution,
    assignment: ParseAssignment,
  ): SearchSolution | ConflictSet {
    if (++this.#branchCount > this.#maxBranchCount) throw createBranchLimitError(this.#maxBranchCount);
    this.#onBranch?.(this.#branchCount - 1);
    const assignments = [...state.assignments, assignment];
    addViolatedComparisons(this.#problem, assignment, state.optima);
    const result = solveAssignments(this.#problem, assignments, this.#solver.findFeasible);
    return 'solution' in result ? this.#completeAssignments(inputs, { ...result, assignments }) : result;
  }

  /**
   * Returns the incorrect input with the lowest ratio of parse count to failure count or, if all are correct, a tied
   * input.
   */
  #selectNextInput(inputs: readonly ProblemInput[], state: SearchSolution): ProblemInput | undefined {
    const [optima] = state.optima;
    const computeBranchingScore = (input: ProblemInput): number =>
      this.#getParseCount(input) / (1 + (this.#failureCounts.get(input) ?? 0));
    const incorrectInputs = inputs.filter((input) => !hasCorrectWinner(optima, input));
    if (incorrectInputs.length > 0)
      return incorrectInputs.reduce((bestInput, input) =>
        computeBranchingScore(input) < computeBranchingScore(bestInput) ? input : bestInput,
      );
    return inputs.find(
      (input) =>
        optima.optimalCounts[input.root] > 1 &&
        findViolatedComparison(this.#problem, this.#getWinningAssignment(input, state), optima),
    );
  }

  /**
   * Yields one assignment for each violation profile of the observed form, starting with the best parse under `state`.
   */
  *#iterateAssignments(input: ProblemInput, state?: AssignmentSolution): Generator<ParseAssignment> {
    const preferredAssignment = state && this.#getWinningAssignment(input, state);
    if (preferredAssignment) yield preferredAssignment;
    for (const path of iterateDistinctProfiles(this.#problem.lattice, getObservedRoot(input))) {
      const assignment = this.#getOrCreateAssignment(input, path);
      if (assignment !== preferredAssignment) yield assignment;
    }
  }

  #getWinningAssignment(input: ProblemInput, { optima }: AssignmentSolution): ParseAssignment {
    const path = findFirstPath(this.#problem.lattice, getObservedRoot(input), optima[0].isOptimalEdge);
    return this.#getOrCreateAssignment(input, path);
  }

  /** Assignments are cached, so that the comparisons found on one branch are reused on later branches. */
  #getOrCreateAssignment(input: ProblemInput, path: LatticePath): ParseAssignment {
    const violations = sumPathViolations(this.#problem.lattice, path);
    const assignmentsByProfile = this.#assignmentCache.getOrInsertComputed(
      input,
      () => new Map<string, ParseAssignment>(),
    );
    return assignmentsByProfile.getOrInsertComputed(violations.join(), () => ({
      input,
      path,
      violations,
      comparisons: [],
    }));
  }
}

const getObservedRoot = ({ observed }: ProblemInput): number => observed[0].root;
