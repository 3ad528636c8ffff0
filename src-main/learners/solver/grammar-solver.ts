import type { Grammar } from '../../grammar/grammar.ts';
import { formatCount } from '../../text/format-text.ts';
import type { RankingOutcome, WeightsOutcome } from '../outcome.ts';

export type SolverModel = 'hg' | 'ot';

/** A loser's violations minus the winner's. A constraint prefers the winner where this is above 0. */
export type ViolationDifference = readonly number[];

export type GrammarSolution =
  Pick<WeightsOutcome, 'kind' | 'model' | 'weights'> | Pick<RankingOutcome, 'kind' | 'strata'>;

export interface ProposedSolution {
  readonly solution: GrammarSolution;
  /** The solution is valid only if all of these grammars select the correct winners. */
  readonly grammars: readonly Grammar[];
}

/** The indices of comparisons that no grammar satisfies together. */
export interface Inconsistency {
  readonly conflictingRows: readonly number[];
}

/**
 * Finds a grammar that strictly prefers the winner of every comparison, or returns an inconsistent subset of
 * `comparisons`.
 */
export type ComparisonFitter = (comparisons: readonly ViolationDifference[]) => ProposedSolution | Inconsistency;

/** The HG or OT back end of the search. */
export interface GrammarSolver {
  /** Finds any grammar that satisfies the comparisons. */
  readonly findFeasible: ComparisonFitter;
  /** Finds a grammar in canonical form, for display. Called only after `findFeasible` has succeeded. */
  readonly findCanonical: ComparisonFitter;
}

/** Thrown when the search can neither find a grammar nor prove that none exists. The message gives the reason. */
export class UndecidedError extends Error {}

export const createBranchLimitError = (maxBranchCount: number): UndecidedError =>
  new UndecidedError(`the search reached its limit of ${formatCount(maxBranchCount, 'branch', 'branches')}`);
