import type { Lattice } from './lattice/lattice.ts';
import { computeHgOptimalPaths, computeOtOptimalPaths, type OptimalPaths } from './lattice/optimal-paths.ts';

/** Constraint weights or a constraint ranking. Constraints are identified by their index in `Problem.constraints`. */
export type Grammar =
  | { readonly model: 'maxent' | 'hg'; readonly weights: readonly number[] }
  | { readonly model: 'ot'; readonly ranking: readonly number[] };

export const computeOptimalPaths = (lattice: Lattice, grammar: Grammar): OptimalPaths =>
  grammar.model === 'ot'
    ? computeOtOptimalPaths(lattice, grammar.ranking)
    : computeHgOptimalPaths(lattice, grammar.weights);
