import type { Lattice } from '../lattice/lattice.ts';
import { DEFAULT_MAX_BYTE_COUNT, SurvivorTables, type Survivors, type TableauRoots } from './survivor-tables.ts';
import { TransitionTable } from './transition-table.ts';

/** The approximate size of a typed array, apart from its elements. */
const ARRAY_OVERHEAD_BYTES = 200;

/**
 * Evaluates a ranking on all the tableaux together, in at most one look-up for each constraint. A state is a tuple of
 * the tableaux' survivor sets, so a state that no constraint changes is a language of the factorial typology.
 */
export class JointSurvivorTable {
  readonly #constraintCount: number;
  readonly #maxByteCount: number;
  readonly #tableauTables: SurvivorTables;
  readonly #tableauStates: Int32Array;
  #table: TransitionTable;
  /** The cached results of `findObservedProportions`, by state. */
  readonly #proportions = new Map<number, Float64Array>();
  #proportionsByteCount = 0;

  /**
   * `findObservedProportions` discards all states when they, or those of the single tableaux, occupy more than
   * `maxByteCount`. The other methods never do.
   */
  constructor(lattice: Lattice, tableaux: readonly TableauRoots[], maxByteCount = DEFAULT_MAX_BYTE_COUNT) {
    this.#constraintCount = lattice.constraintCount;
    this.#maxByteCount = maxByteCount;
    this.#tableauTables = new SurvivorTables(lattice, tableaux, maxByteCount);
    this.#tableauStates = new Int32Array(tableaux.length);
    this.#table = this.#createTable();
  }

  /** States are numbered consecutively. State 0 has all the candidates. */
  get stateCount(): number {
    return this.#table.states.size;
  }

  /** Whether the next call of `findObservedProportions` discards the states. */
  get isFull(): boolean {
    return this.#tableauTables.isFull || this.#table.byteCount + this.#proportionsByteCount > this.#maxByteCount;
  }

  /** Returns the state after a constraint, which is `state` itself if the constraint eliminates nothing. */
  getNextState(state: number, constraintIndex: number): number {
    return this.#table.getNextState(state, constraintIndex);
  }

  /** Returns the survivors of each tableau. */
  listSurvivors(state: number): Survivors[] {
    return Array.from(this.#table.states.getSequence(state), (tableauState) =>
      this.#tableauTables.getSurvivors(tableauState),
    );
  }

  /**
   * Returns, for each observed form of each tableau, the proportion of the winners under `ranking` that have that form.
   * The call can invalidate all state ids.
   */
  findObservedProportions(ranking: Int32Array): Float64Array {
    if (this.isFull) {
      if (this.#tableauTables.isFull) this.#tableauTables.clearStates();
      this.#table = this.#createTable();
      this.#proportions.clear();
      this.#proportionsByteCount = 0;
    }
    const state = this.#table.applyRanking(0, ranking);
    return this.#proportions.get(state) ?? this.#cacheProportions(state);
  }

  #cacheProportions(state: number): Float64Array {
    const values: number[] = [];
    for (const tableauState of this.#table.states.getSequence(state)) {
      for (const proportion of this.#tableauTables.getSurvivors(tableauState).observedProportions)
        values.push(proportion);
    }
    const proportions = new Float64Array(values);
    this.#proportions.set(state, proportions);
    this.#proportionsByteCount += ARRAY_OVERHEAD_BYTES + proportions.byteLength;
    return proportions;
  }

  #createTable(): TransitionTable {
    const tableauTables = this.#tableauTables;
    const nextStates = this.#tableauStates;
    const table = new TransitionTable(this.#constraintCount, {
      applyConstraint(tableauStates, constraintIndex) {
        for (let tableauIndex = 0; tableauIndex < nextStates.length; tableauIndex++)
          nextStates[tableauIndex] = tableauTables.getNextState(tableauStates[tableauIndex], constraintIndex);
        return nextStates;
      },
      isFinal: (tableauStates) => tableauStates.every((tableauState) => tableauTables.isDecided(tableauState)),
    });
    table.internState(
      0,
      nextStates.map((_, tableauIndex) => tableauTables.getInitialState(tableauIndex)),
    );
    return table;
  }
}
