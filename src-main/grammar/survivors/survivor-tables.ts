import { sumPathViolations, type Lattice } from '../lattice/lattice.ts';
import { EdgeFilter } from './edge-filter.ts';
import { TransitionTable } from './transition-table.ts';

/** The lattice roots of a set of candidates and of its observed forms. A `ProblemInput` is one. */
export interface TableauRoots {
  readonly root: number;
  readonly observed: readonly { readonly root: number }[];
}

/** The candidates of a tableau that some constraints have not eliminated. */
export interface Survivors {
  /** The candidates are the paths of these lattice edges. */
  readonly edges: Int32Array;
  readonly count: number;
  /** The violations of one of them. The winners of a total ranking all have the same violations. */
  readonly violations: Float64Array;
  /** For each of the tableau's observed forms, the proportion of the survivors that have that form. */
  readonly observedProportions: Float64Array;
}

const UNKNOWN_STATE = -1;
export const DEFAULT_MAX_BYTE_COUNT = 24 * 2 ** 20;

/** The approximate size of a `Survivors` object, apart from the elements of its arrays. */
const SURVIVORS_OVERHEAD_BYTES = 600;

/**
 * Evaluates rankings in at most one look-up for each constraint. A state is a tableau's set of surviving candidates,
 * and a table maps a state and a constraint to the next state. Each entry is computed from the lattice on first use.
 */
export class SurvivorTables {
  readonly #lattice: Lattice;
  readonly #tableaux: readonly TableauRoots[];
  readonly #maxByteCount: number;
  readonly #edgeFilter: EdgeFilter;
  readonly #initialStates: Int32Array;
  /** A state's tag is its tableau's index, and its sequence is its edges. */
  #table: TransitionTable;
  #survivors: (Survivors | undefined)[] = [];
  #survivorsByteCount = 0;

  /** `findWinners` discards all states when they occupy more than `maxByteCount`. */
  constructor(lattice: Lattice, tableaux: readonly TableauRoots[], maxByteCount = DEFAULT_MAX_BYTE_COUNT) {
    this.#lattice = lattice;
    this.#tableaux = tableaux;
    this.#maxByteCount = maxByteCount;
    this.#edgeFilter = new EdgeFilter(lattice);
    this.#initialStates = new Int32Array(tableaux.length).fill(UNKNOWN_STATE);
    this.#table = this.#createTable();
  }

  get stateCount(): number {
    return this.#table.states.size;
  }

  /** Whether the states occupy more than `maxByteCount`. */
  get isFull(): boolean {
    return this.#table.byteCount + this.#survivorsByteCount > this.#maxByteCount;
  }

  /**
   * Returns the optimal candidates of a tableau under `ranking`, which holds constraint indices from the highest
   * ranked. The result stays valid, but the call can invalidate all state ids.
   */
  findWinners(tableauIndex: number, ranking: Int32Array): Survivors {
    if (this.isFull) this.clearStates();
    return this.getSurvivors(this.#table.applyRanking(this.getInitialState(tableauIndex), ranking));
  }

  /** Returns the state that has all the candidates of a tableau. */
  getInitialState(tableauIndex: number): number {
    if (this.#initialStates[tableauIndex] === UNKNOWN_STATE) {
      const edges = this.#edgeFilter.listReachableEdges(this.#tableaux[tableauIndex].root);
      this.#initialStates[tableauIndex] = this.#table.internState(tableauIndex, edges);
    }
    return this.#initialStates[tableauIndex];
  }

  /**
   * Returns the state after a constraint, which is `state` itself if the constraint eliminates nothing. Equal sets of
   * one tableau have the same id.
   */
  getNextState(state: number, constraintIndex: number): number {
    return this.#table.getNextState(state, constraintIndex);
  }

  /** Returns whether `state` has at most one candidate. */
  isDecided(state: number): boolean {
    return this.#table.isFinal(state);
  }

  getSurvivors(state: number): Survivors {
    while (this.#survivors.length <= state) this.#survivors.push(undefined);
    return (this.#survivors[state] ??= this.#buildSurvivors(state));
  }

  /** Frees the memory of all states, and invalidates their ids. */
  clearStates(): void {
    this.#initialStates.fill(UNKNOWN_STATE);
    this.#table = this.#createTable();
    this.#survivors = [];
    this.#survivorsByteCount = 0;
  }

  #createTable(): TransitionTable {
    return new TransitionTable(this.#lattice.constraintCount, {
      applyConstraint: (edges, constraintIndex) => this.#edgeFilter.filterByConstraint(edges, constraintIndex),
      isFinal: (edges) => this.#edgeFilter.hasAtMostOnePath(edges),
    });
  }

  #buildSurvivors(state: number): Survivors {
    const edgeFilter = this.#edgeFilter;
    const edges = this.#table.states.getSequence(state).slice();
    const count = edgeFilter.countPaths(edges);
    const violations = new Float64Array(sumPathViolations(this.#lattice, edgeFilter.findFirstPath(edges)));
    const observedProportions = new Float64Array(
      this.#tableaux[this.#table.states.getTag(state)].observed.map(({ root }) =>
        count === 0 ? 0 : edgeFilter.countCommonPaths(edges, root) / count,
      ),
    );
    this.#survivorsByteCount +=
      SURVIVORS_OVERHEAD_BYTES + edges.byteLength + violations.byteLength + observedProportions.byteLength;
    return { edges, count, violations, observedProportions };
  }
}
