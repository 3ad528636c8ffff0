import { growArray, SequenceTable } from '../../numerics/sequence-table.ts';

/** The meaning of the states of a `TransitionTable`. */
export interface TransitionRules {
  /** Returns the sequence after a constraint. The table copies it. */
  readonly applyConstraint: (sequence: Int32Array, constraintIndex: number) => Int32Array;
  /** May return true only if no constraint changes `sequence`. */
  readonly isFinal: (sequence: Int32Array) => boolean;
}

const UNKNOWN_STATE = -1;

/**
 * Maps a state and a constraint to the next state, and computes each entry on first use. A state is the id of a
 * sequence of integers and a tag, which its successors inherit.
 */
export class TransitionTable {
  readonly states = new SequenceTable();
  readonly #constraintCount: number;
  readonly #rules: TransitionRules;
  /** A row of `constraintCount` states for each state. */
  #transitions: Int32Array = new Int32Array();
  #isFinal: Int32Array = new Int32Array();
  /** The memory in use. The allocated memory is at most twice this. */
  byteCount = 0;

  constructor(constraintCount: number, rules: TransitionRules) {
    this.#constraintCount = constraintCount;
    this.#rules = rules;
  }

  internState(tag: number, sequence: Int32Array): number {
    const { size } = this.states;
    const state = this.states.internSequence(tag, sequence);
    if (state < size) return state;
    const constraintCount = this.#constraintCount;
    this.#transitions = growArray(this.#transitions, (state + 1) * constraintCount, UNKNOWN_STATE);
    this.#isFinal = growArray(this.#isFinal, state + 1);
    if (this.#rules.isFinal(sequence)) {
      this.#isFinal[state] = 1;
      this.#transitions.fill(state, state * constraintCount, (state + 1) * constraintCount);
    }
    this.byteCount = this.states.byteCount + Int32Array.BYTES_PER_ELEMENT * (state + 1) * (constraintCount + 1);
    return state;
  }

  isFinal(state: number): boolean {
    return this.#isFinal[state] === 1;
  }

  getNextState(state: number, constraintIndex: number): number {
    const nextState = this.#transitions[state * this.#constraintCount + constraintIndex];
    return nextState === UNKNOWN_STATE ? this.#computeNextState(state, constraintIndex) : nextState;
  }

  /** Returns the state after the constraints of `ranking`. */
  applyRanking(initialState: number, ranking: Int32Array): number {
    let state = initialState;
    for (let rank = 0; rank < ranking.length && this.#isFinal[state] === 0; rank++)
      state = this.getNextState(state, ranking[rank]);
    return state;
  }

  #computeNextState(state: number, constraintIndex: number): number {
    const sequence = this.#rules.applyConstraint(this.states.getSequence(state), constraintIndex);
    const nextState = this.internState(this.states.getTag(state), sequence);
    this.#transitions[state * this.#constraintCount + constraintIndex] = nextState;
    return nextState;
  }
}
