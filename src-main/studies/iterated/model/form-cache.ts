import { END_NODE } from '../../../grammar/lattice/lattice.ts';
import type { Problem } from '../../../grammar/problem.ts';

/** Long words have too many candidates to keep, so the cache is cleared after this many slots. */
const MAX_SLOT_COUNT = 1_000_000;
const UNASSIGNED = -1;

/**
 * Formats the overt form of a candidate. A chain meets the same few candidates in every generation, so they are kept in
 * a trie. It has a slot for each input, and for each edge that continues a known prefix of a candidate.
 */
export class FormCache {
  readonly #problem: Problem;
  /** A slot holds the index of the first slot of its continuations or, at the end of a candidate, of its form. */
  #slots: number[] = [];
  #forms: string[] = [];

  constructor(problem: Problem) {
    this.#problem = problem;
    this.#allocateSlots(problem.inputs.length);
  }

  /** `edges` begins with the path of the candidate. */
  getForm(inputIndex: number, edges: Int32Array): string {
    const { lattice, inputs } = this.#problem;
    const { firstEdge, target } = lattice;
    if (this.#slots.length > MAX_SLOT_COUNT + inputs.length) {
      [this.#slots, this.#forms] = [[], []];
      this.#allocateSlots(inputs.length);
    }
    const slots = this.#slots;
    let slot = inputIndex;
    let length = 0;
    for (let node = inputs[inputIndex].root; node !== END_NODE; node = target[edges[length++]]) {
      if (slots[slot] === UNASSIGNED) slots[slot] = this.#allocateSlots(firstEdge[node + 1] - firstEdge[node]);
      slot = slots[slot] + edges[length] - firstEdge[node];
    }
    if (slots[slot] === UNASSIGNED) slots[slot] = this.#forms.push(this.#formatForm(inputIndex, edges, length)) - 1;
    return this.#forms[slots[slot]];
  }

  #formatForm(inputIndex: number, edges: Int32Array, length: number): string {
    const { lattice, inputs } = this.#problem;
    const outputSymbols = Array.from({ length }, (_, position) => lattice.outputSymbol[edges[position]]);
    return inputs[inputIndex].formatCandidate(outputSymbols).form;
  }

  /** Returns the index of the first new slot. */
  #allocateSlots(slotCount: number): number {
    for (let index = 0; index < slotCount; index++) this.#slots.push(UNASSIGNED);
    return this.#slots.length - slotCount;
  }
}
