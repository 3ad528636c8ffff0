import { countLabels, END_NODE, type Lattice } from './lattice.ts';

/**
 * Returns `lattice` with a new root for each of `candidateSets`, whose candidates are given by their violations. The
 * existing nodes keep their indices.
 */
export function appendRoots(
  lattice: Lattice,
  candidateSets: readonly (readonly (readonly number[])[])[],
): { lattice: Lattice; roots: number[] } {
  if (candidateSets.length === 0) return { lattice, roots: [] };
  const rows = candidateSets.flat();
  const labelCount = countLabels(lattice);
  let edgeCount = lattice.target.length;
  return {
    lattice: {
      constraintCount: lattice.constraintCount,
      nodeCount: lattice.nodeCount + candidateSets.length,
      firstEdge: new Int32Array([...lattice.firstEdge, ...candidateSets.map(({ length }) => (edgeCount += length))]),
      target: new Int32Array([...lattice.target, ...rows.map(() => END_NODE)]),
      outputSymbol: new Int32Array([...lattice.outputSymbol, ...rows.keys()]),
      label: new Int32Array([...lattice.label, ...rows.map((_, rowIndex) => labelCount + rowIndex)]),
      violations: new Float64Array([...lattice.violations, ...rows.flat()]),
    },
    roots: candidateSets.map((_, setIndex) => lattice.nodeCount + setIndex),
  };
}
