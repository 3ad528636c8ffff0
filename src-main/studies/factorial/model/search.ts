/** The interface between the searches and the typology that collects their results. */
import type { Candidate, Problem } from '../../../grammar/problem.ts';
import type { Domination } from '../../../languages/ranking-notation.ts';

/** Thrown when a search exceeds its limit of steps. */
export class SearchLimitError extends Error {}

export type WinningCandidate = Pick<Candidate, 'form' | 'parse'>;

/** A search for the full languages of one choice of active constraints. */
export interface Search {
  readonly problem: Problem;
  /** Transitively closed. */
  readonly fixed: readonly Domination[];
  /** Counts an OT state or an HG linear program. Throws `SearchLimitError` past the limit. */
  readonly countStep: () => void;
  /** Returns the index of `candidates` among the winner sets of an input. */
  readonly internWinners: (inputIndex: number, candidates: Iterable<WinningCandidate>) => number;
  /** `grammar` has each constraint's one-based rank or its weight. The arrays are copied. */
  readonly addStructure: (winners: Int32Array, grammar: ArrayLike<number>, rankingCount?: bigint) => void;
}
