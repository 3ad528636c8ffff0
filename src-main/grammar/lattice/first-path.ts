import { END_NODE, type Lattice, type LatticePath } from './lattice.ts';

/** Returns the first candidate under `root`, using only the edges set in `edgeMask` if it is given. It must exist. */
export function findFirstPath({ firstEdge, target }: Lattice, root: number, edgeMask?: Uint8Array): LatticePath {
  const path: number[] = [];
  for (let node = root; node > END_NODE;) {
    const edge = edgeMask ? edgeMask.indexOf(1, firstEdge[node]) : firstEdge[node];
    path.push(edge);
    node = target[edge];
  }
  return path;
}
