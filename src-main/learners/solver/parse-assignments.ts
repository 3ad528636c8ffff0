import { computeOptimalPaths } from '../../grammar/grammar.ts';
import { sumPathViolations, type LatticePath } from '../../grammar/lattice/lattice.ts';
import type { OptimalPaths } from '../../grammar/lattice/optimal-paths.ts';
import { findFirstPath } from '../../grammar/lattice/first-path.ts';
import type { ProblemInput, Problem } from '../../grammar/problem.ts';
import { hasCorrectWinner } from '../../grammar/winners.ts';
import { iterateDistinctProfiles } from './violation-profiles.ts';
import {
  UndecidedError,
  type ViolationDifference,
  type ComparisonFitter,
  type GrammarSolution,
} from './grammar-solver.ts';

/**
 * The hypothesis that one parse of an input's observed form is more harmonic than every candidate with different
 * violations, including the other parses of that form. This excludes no language, since a small change of weights
 * breaks any tie.
 */
export interface ParseAssignment {
  readonly input: ProblemInput;
  readonly path: LatticePath;
  readonly violations: readonly number[];
  /**
   * Comparisons with the candidates that have beaten or tied this parse so far. The thousands of others are never
   * enumerated.
   */
  readonly comparisons: ViolationDifference[];
}

/** A solution that satisfies a set of parse assignments. */
export interface AssignmentSolution {
  readonly solution: GrammarSolution;
  /** One element for each of the proposal's `grammars`. */
  readonly optima: readonly OptimalPaths[];
}

/** Inputs that cannot all be correct under their parse assignments. */
export type ConflictSet = ReadonlySet<ProblemInput>;

/** Returns the comparison with a candidate that beats or ties the assigned parse under `optima`, if there is one. */
export function findViolatedComparison(
  { lattice }: Problem,
  { input, path: assignedPath, violations }: ParseAssignment,
  optima: OptimalPaths,
): ViolationDifference | undefined {
  const { isOptimalEdge, optimalCounts } = optima;
  const hasTie = optimalCounts[input.root] > 1;
  if (!hasTie && assignedPath.every((edge) => isOptimalEdge[edge]) && hasCorrectWinner(optima, input)) return undefined;
  const optimalPaths = hasTie
    ? iterateDistinctProfiles(lattice, input.root, isOptimalEdge)
    : [findFirstPath(lattice, input.root, isOptimalEdge)];
  for (const path of optimalPaths) {
    const comparison = sumPathViolations(lattice, path).map(
      (violationCount, constraintIndex) => violationCount - violations[constraintIndex],
    );
    if (comparison.some((difference) => difference !== 0)) return comparison;
  }
  // Every winner has the same violations as the assigned parse. If one has another form, no grammar distinguishes them.
  return hasCorrectWinner(optima, input) ? undefined : violations.map(() => 0);
}

const hasComparison = ({ comparisons }: ParseAssignment, comparison: ViolationDifference): boolean =>
  comparisons.some((existingComparison) =>
    existingComparison.every((difference, constraintIndex) => difference === comparison[constraintIndex]),
  );

/** Adds to `assignment` the comparisons violated under `optimaByGrammar`, and returns whether there are any. */
export function addViolatedComparisons(
  problem: Problem,
  assignment: ParseAssignment,
  optimaByGrammar: readonly OptimalPaths[],
): boolean {
  let isViolated = false;
  for (const optima of optimaByGrammar) {
    const comparison = findViolatedComparison(problem, assignment, optima);
    if (!comparison) continue;
    isViolated = true;
    if (!hasComparison(assignment, comparison)) assignment.comparisons.push(comparison);
  }
  return isViolated;
}

/**
 * Constraint generation: fits the known comparisons, evaluates the result, and adds the violated comparisons, until
 * none is violated or the comparisons are infeasible.
 */
export function solveAssignments(
  problem: Problem,
  assignments: readonly ParseAssignment[],
  fitComparisons: ComparisonFitter,
): AssignmentSolution | ConflictSet {
  for (let previousComparisonCount = -1; ;) {
    const comparisons = assignments.flatMap((assignment) => assignment.comparisons);
    if (comparisons.length === previousComparisonCount)
      throw new UndecidedError('its margins are too fine to tell from ties');
    previousComparisonCount = comparisons.length;

    const fitResult = fitComparisons(comparisons);
    if ('conflictingRows' in fitResult) {
      const inputsByRow = assignments.flatMap(({ input, comparisons }) => comparisons.map(() => input));
      return new Set(fitResult.conflictingRows.map((rowIndex) => inputsByRow[rowIndex]));
    }
    const optima = fitResult.grammars.map((grammar) => computeOptimalPaths(problem.lattice, grammar));
    const violatedAssignments = assignments.filter((assignment) => addViolatedComparisons(problem, assignment, optima));
    if (violatedAssignments.length === 0) return { solution: fitResult.solution, optima };
  }
}
