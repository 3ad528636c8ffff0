import { END_NODE, type Lattice } from './lattice.ts';

/** A reusable buffer for the edges of one candidate. Each sampling call overwrites it. */
export class PathBuffer {
  readonly edges: Int32Array;
  length = 0;
  readonly #lattice: Lattice;

  constructor(lattice: Lattice) {
    this.#lattice = lattice;
    this.edges = new Int32Array(lattice.nodeCount);
  }

  /** Returns whether this path is a candidate under `root`. Candidates are equal if their output symbols are equal. */
  isUnderRoot(root: number): boolean {
    const { firstEdge, target, outputSymbol } = this.#lattice;
    let node = root;
    for (let position = 0; position < this.length; position++) {
      const expectedSymbol = outputSymbol[this.edges[position]];
      const end = firstEdge[node + 1];
      let edge = firstEdge[node];
      while (edge < end && outputSymbol[edge] !== expectedSymbol) edge++;
      if (edge === end) return false;
      node = target[edge];
    }
    return node === END_NODE;
  }

  /** Adds the path's violations, scaled by `multiplier`, to `totals`. */
  addViolations(multiplier: number, totals: Float64Array): void {
    const { label, violations, constraintCount } = this.#lattice;
    for (let position = 0; position < this.length; position++) {
      const rowOffset = label[this.edges[position]] * constraintCount;
      for (let constraintIndex = 0; constraintIndex < constraintCount; constraintIndex++)
        totals[constraintIndex] += multiplier * violations[rowOffset + constraintIndex];
    }
  }
}
