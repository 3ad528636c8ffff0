import { getBaseLattice, visitAddedRoots, type DraftNode } from '../lattice/builder.ts';
import { END_NODE, type Lattice } from '../lattice/lattice.ts';
import { factorLabels, type Factoring } from './factoring.ts';
import { GateTable, ONE_INDEX, type GateList } from './gate-table.ts';
import { ViolationMatrix, type RowSegment } from './violation-matrix.ts';

/**
 * An arithmetic circuit for a sum over a lattice, with common subexpressions eliminated. Its array of values holds the
 * leaves, each exp(−weights · a subset of violations); then the gates, each a sum of products of two earlier values. A
 * node's gate is the total exp(harmony) of the candidates under it.
 */
export interface ArithmeticCircuit extends GateList {
  /** The violations of each leaf. The leaf ONE_INDEX has none. */
  readonly leaves: ViolationMatrix;
}

const UNASSIGNED = -1;

/** A compiler is discarded after the extensions of its lattice have added this many gates. */
const MAX_EXTENSION_GATE_COUNT = 20_000;

const countClasses = ({ rowClasses }: Factoring, rows: readonly number[]): number =>
  new Set(rows.map((row) => rowClasses[row])).size;

/** Compiles circuits for the extensions of one base lattice. Its leaves, and the gates of its nodes, are built once. */
class CircuitCompiler {
  readonly #factoring: Factoring;
  readonly #leaves: ViolationMatrix;
  readonly #gates: GateTable;
  /** For each row class of a factoring, the index of the value that holds its exp(harmony), or UNASSIGNED. */
  readonly #classValueIndices = new Map<Factoring, number[]>();
  /** The value index of each node of the base lattice, or UNASSIGNED. */
  readonly #baseValueIndices: Int32Array;
  /** The value index of each root of an earlier extension. Successive samples have mostly the same forms. */
  readonly #rootValueIndices = new WeakMap<DraftNode<number>, number>();
  #extensionGateCount = 0;

  constructor(base: Lattice) {
    this.#factoring = factorLabels(base);
    this.#leaves = this.#buildLeaves(base);
    this.#gates = new GateTable(this.#leaves.rowCount);
    this.#baseValueIndices = new Int32Array(base.nodeCount).fill(UNASSIGNED);
    this.#baseValueIndices[END_NODE] = ONE_INDEX;
  }

  get isLarge(): boolean {
    return this.#extensionGateCount > MAX_EXTENSION_GATE_COUNT;
  }

  /** Creates a leaf for each row class of each factoring that has no `halves`. */
  #buildLeaves(lattice: Lattice): ViolationMatrix {
    const { constraintCount, violations } = lattice;
    const segments: RowSegment[] = [{ row: 0, from: 0, to: 0 }];
    const addLeaf = ({ from, to }: Factoring, row: number): number =>
      violations.subarray(row * constraintCount + from, row * constraintCount + to).some((count) => count !== 0)
        ? segments.push({ row, from, to }) - 1
        : ONE_INDEX;
    const visitPart = (part: Factoring): void => {
      const valueIndices = part.representativeRows.map((row) => (part.halves ? UNASSIGNED : addLeaf(part, row)));
      this.#classValueIndices.set(part, valueIndices);
      part.halves?.forEach(visitPart);
    };
    visitPart(this.#factoring);
    return new ViolationMatrix(lattice, segments);
  }

  /** Returns the index of the value that holds exp(harmony) of the violations in `row` of the constraints in `part`. */
  #getValueIndex(part: Factoring, row: number): number {
    const valueIndices = this.#classValueIndices.get(part) as number[];
    const classIndex = part.rowClasses[row];
    if (valueIndices[classIndex] === UNASSIGNED && part.halves)
      valueIndices[classIndex] = this.#gates.internGate(part.halves.map((half) => this.#getValueIndex(half, row)));
    return valueIndices[classIndex];
  }

  /**
   * Returns the value index of the sum of exp(harmony) over `rows`. The sum is factored as a·(b + c) + …, because the
   * inner sums recur across tableaux.
   */
  #buildLabelSum(part: Factoring, rows: readonly number[]): number {
    if (rows.length === 1) return this.#getValueIndex(part, rows[0]);
    const factors: number[] = [];
    if (!part.halves) {
      for (const row of rows) factors.push(this.#getValueIndex(part, row), ONE_INDEX);
      return this.#gates.internGate(factors);
    }
    const [first, second] = part.halves;
    const [outer, inner] = countClasses(first, rows) <= countClasses(second, rows) ? [first, second] : [second, first];
    for (const classRows of Map.groupBy(rows, (row) => outer.rowClasses[row]).values()) {
      classRows.sort((a, b) => inner.rowClasses[a] - inner.rowClasses[b]);
      factors.push(this.#getValueIndex(outer, classRows[0]), this.#buildLabelSum(inner, classRows));
    }
    return this.#gates.internGate(factors);
  }

  /** Edges with the same target, such as a trochee and an iamb, are summed first, because many nodes share such groups. */
  #buildNodeSum(lattice: Lattice, node: number, nodeValueIndices: Int32Array): number {
    if (nodeValueIndices[node] !== UNASSIGNED) return nodeValueIndices[node];
    const { firstEdge, target, label } = lattice;
    const targets: number[] = [];
    const labelsByTarget: number[][] = [];
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const targetIndex = targets.indexOf(target[edge]);
      if (targetIndex >= 0) labelsByTarget[targetIndex].push(label[edge]);
      else labelsByTarget[targets.push(target[edge]) - 1] = [label[edge]];
    }
    const factors: number[] = [];
    for (let index = 0; index < targets.length; index++) {
      factors.push(
        this.#buildLabelSum(this.#factoring, labelsByTarget[index]),
        this.#buildNodeSum(lattice, targets[index], nodeValueIndices),
      );
    }
    return (nodeValueIndices[node] = this.#gates.internGate(factors));
  }

  compileCircuit(lattice: Lattice, roots: readonly number[]): ArithmeticCircuit {
    const baseValueIndices = this.#baseValueIndices;
    const nodeValueIndices = new Int32Array(lattice.nodeCount).fill(UNASSIGNED);
    nodeValueIndices.set(baseValueIndices);
    const buildRootSum = (root: number): number => this.#buildNodeSum(lattice, root, nodeValueIndices);
    for (const root of roots) if (root < baseValueIndices.length) buildRootSum(root);
    baseValueIndices.set(nodeValueIndices.subarray(0, baseValueIndices.length));

    const initialGateCount = this.#gates.gateCount;
    visitAddedRoots(lattice, (root, node) => {
      nodeValueIndices[node] = this.#rootValueIndices.getOrInsertComputed(root, () => buildRootSum(node));
    });
    const rootValueIndices = roots.map(buildRootSum);
    this.#extensionGateCount += this.#gates.gateCount - initialGateCount;
    return { ...this.#gates.extractGates(rootValueIndices), leaves: this.#leaves };
  }
}

const compilerCache = new WeakMap<Lattice, CircuitCompiler>();

/** Compiles the sums under `roots`. The result does not depend on the circuits that were compiled before it. */
export function compileCircuit(lattice: Lattice, roots: readonly number[]): ArithmeticCircuit {
  const base = getBaseLattice(lattice);
  if (compilerCache.get(base)?.isLarge) compilerCache.delete(base);
  return compilerCache.getOrInsertComputed(base, () => new CircuitCompiler(base)).compileCircuit(lattice, roots);
}
