import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { getBaseLattice } from '../lattice/builder.ts';
import { countLabels, END_NODE, type Lattice } from '../lattice/lattice.ts';
import { CircuitKernel } from './circuit-kernel.ts';
import { factorLabels, OPERATION_COSTS } from './factoring.ts';
import type { ChoiceEvent, LikelihoodKernel } from './kernel.ts';
import { ListKernel } from './list-kernel.ts';
import { ViolationMatrix } from './violation-matrix.ts';

/** With fewer violations than this, either kernel takes microseconds. */
const MIN_LIST_VIOLATION_COUNT = 10_000;

/** The list kernel's cost for each candidate, and for each value of a dense column, in the units of OPERATION_COSTS. */
const [CANDIDATE_COST, DENSE_VALUE_COST] = [20, 0.9];

/** A circuit must be this many times as fast, because large weights force it into the slower log domain. */
const MIN_CIRCUIT_SPEEDUP = 1.5;

function estimateListCost(lattice: Lattice): number {
  const { constraintCount, violations, target } = lattice;
  const nonzeroCounts = new Float64Array(constraintCount);
  for (let index = 0; index < violations.length; index++)
    if (violations[index] !== 0) nonzeroCounts[index % constraintCount]++;
  const denseColumnCost = DENSE_VALUE_COST * countLabels(lattice);
  const columnCosts = nonzeroCounts.map((count) => Math.min(OPERATION_COSTS.violation * count, denseColumnCost));
  return CANDIDATE_COST * target.length + sumValues(columnCosts);
}

/** Returns a matrix with a row for each edge, if the candidates are listed and have too little in common for a circuit. */
const getListMatrix = memoizeByIdentity((lattice: Lattice): ViolationMatrix | undefined => {
  const { constraintCount, violations, target } = lattice;
  if (violations.length < MIN_LIST_VIOLATION_COUNT || target.some((node) => node !== END_NODE)) return undefined;
  const circuitCost = factorLabels(lattice).cost + OPERATION_COSTS.product * target.length;
  if (MIN_CIRCUIT_SPEEDUP * circuitCost < estimateListCost(lattice)) return undefined;
  const rows = Array.from(lattice.label, (row) => ({ row, from: 0, to: constraintCount }));
  return new ViolationMatrix(lattice, rows, DENSE_VALUE_COST / OPERATION_COSTS.violation);
});

/** Creates the faster kernel. The choice depends only on the candidates, so that results are reproducible. */
export function createKernel(lattice: Lattice, events: readonly ChoiceEvent[]): LikelihoodKernel {
  const matrix = getListMatrix(getBaseLattice(lattice));
  return matrix ? new ListKernel(lattice, matrix, events) : new CircuitKernel(lattice, events);
}
