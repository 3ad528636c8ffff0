import { memoizeByIdentity } from '../../numerics/memoize.ts';
import {
  UndecidedError,
  type ViolationDifference,
  type ComparisonFitter,
  type ProposedSolution,
  type GrammarSolver,
} from './grammar-solver.ts';
import { isInfeasible, isInfeasibilityCertificate } from './infeasibility.ts';
import { isNearInteger, minimizeOverIntegers } from './integer-program.ts';
import { createInequality, LinearProgram, type Infeasibility } from './linear-program.ts';

/** Integer weights are optional, so their search is limited. A limit on operations, unlike one on time, is reproducible. */
const MAX_INTEGER_SEARCH_OPERATION_COUNT = 1e8;

/** The approximate cost, in floating-point operations, of updating one entry in exact arithmetic. */
const OPERATIONS_PER_EXACT_UPDATE = 500;

/** Receives the total number of operations during a search, which it may end by throwing an UndecidedError. */
export type WorkListener = (operationCount: number) => void;

/**
 * Any strictly positive margin can be scaled up to 1. A comparison with an entry smaller than 1 has that entry as its
 * margin, so that small violation counts do not require very large weights.
 */
const computeMargin = (comparison: ViolationDifference): number =>
  comparison.reduce((minimum, difference) => (difference === 0 ? minimum : Math.min(minimum, Math.abs(difference))), 1);

/**
 * Creates the Harmonic Grammar solver, which minimizes Σ w subject to w ≥ 0 and w · comparison ≥ margin (Potts et al.
 * 2010). Its canonical weights are the integers with the least sum of magnitudes. With `allowsNegativeWeights`, each
 * weight is the difference of two variables.
 */
export function createWeightingSolver(
  constraintCount: number,
  allowsNegativeWeights: boolean,
  onWork?: WorkListener,
): GrammarSolver {
  const program = new LinearProgram(allowsNegativeWeights ? 2 * constraintCount : constraintCount);
  const getRow = memoizeByIdentity((comparison: ViolationDifference) =>
    createInequality(
      allowsNegativeWeights ? [...comparison, ...comparison.map((difference) => -difference)] : comparison,
      computeMargin(comparison),
    ),
  );

  const buildProposal = (variables: readonly number[]): ProposedSolution => {
    const values = variables.every(isNearInteger) ? variables.map(Math.round) : variables;
    const weights = allowsNegativeWeights
      ? values.slice(0, constraintCount).map((value, index) => value - values[constraintCount + index])
      : values;
    return { solution: { kind: 'weights', model: 'hg', weights }, grammars: [{ model: 'hg', weights }] };
  };

  /** The simplex decides infeasibility within tolerances, so it also reports a feasible region that is very narrow. */
  function isExactlyInfeasible({ rows, integerMultipliers, perturbedMultipliers }: Infeasibility): boolean {
    const coefficientRows = rows.map(({ coefficients }) => [...coefficients]);
    return (
      isInfeasibilityCertificate(coefficientRows, integerMultipliers) ||
      isInfeasibilityCertificate(coefficientRows, perturbedMultipliers) ||
      isInfeasible(coefficientRows, (entryCount) => {
        program.operationCount += OPERATIONS_PER_EXACT_UPDATE * entryCount;
        onWork?.(program.operationCount);
      })
    );
  }

  const fitComparisons: ComparisonFitter = (comparisons) => {
    const rows = comparisons.map(getRow);
    const infeasibleRowIndex = comparisons.findIndex((comparison) =>
      comparison.every((difference) => difference === 0 || (difference < 0 && !allowsNegativeWeights)),
    );
    if (infeasibleRowIndex >= 0) return { conflictingRows: [infeasibleRowIndex] };
    // The first attempt starts from an earlier basis, whose rounding errors may invalidate the result.
    for (let attemptCount = 0; attemptCount < 2; attemptCount++) {
      const result = program.minimize(rows);
      if ('point' in result) {
        if (result.point.every(Number.isFinite)) return buildProposal(result.point);
      } else if (isExactlyInfeasible(result)) return { conflictingRows: result.rows.map((row) => rows.indexOf(row)) };
      program.resetBasis();
    }
    throw new UndecidedError('its margins are too fine for the linear programs');
  };

  const findFeasible: ComparisonFitter = (comparisons) => {
    onWork?.(program.operationCount);
    return fitComparisons(comparisons);
  };

  let maxOperationCount: number | undefined;
  const findCanonical: ComparisonFitter = (comparisons) => {
    maxOperationCount ??= program.operationCount + MAX_INTEGER_SEARCH_OPERATION_COUNT;
    const integerVariables = minimizeOverIntegers(program, comparisons.map(getRow), maxOperationCount);
    return integerVariables ? buildProposal(integerVariables) : fitComparisons(comparisons);
  };
  return { findFeasible, findCanonical };
}
