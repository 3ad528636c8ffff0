import { PCA } from 'ml-pca';
import { sumValues } from '../../../numerics/vectors.ts';
import type { GrammarVector } from './grammar-vector.ts';

export interface PrincipalComponent {
  /** The proportion of the total variance. */
  readonly explainedVariance: number;
  /** The coefficient of each constraint. The coefficient of greatest magnitude is positive. */
  readonly loadings: readonly number[];
}

export interface PrincipalProjection {
  readonly components: readonly [PrincipalComponent, PrincipalComponent];
  readonly projectVector: (vector: GrammarVector) => [number, number];
}

/** Computes the projection onto the first two principal components of `vectors`, which must not be empty. */
export function computePrincipalProjection(vectors: readonly GrammarVector[]): PrincipalProjection {
  // A covariance requires two rows, and duplicating every row does not change its eigenvectors.
  const rows = (vectors.length > 1 ? vectors : [...vectors, ...vectors]) as number[][];
  const pca = new PCA(rows, { method: 'covarianceMatrix' });
  const { means } = pca.toJSON();
  const axes = pca.getLoadings().to2DArray();
  const getComponent = (index: number): PrincipalComponent => {
    const loadings = axes.at(index) ?? means.map(() => 0);
    const sign = Math.max(...loadings) >= -Math.min(...loadings) ? 1 : -1;
    return {
      explainedVariance: Math.max(0, pca.getExplainedVariance()[index] || 0),
      loadings: loadings.map((loading) => sign * loading),
    };
  };
  const components = [getComponent(0), getComponent(1)] as const;
  const computeCoordinate = ({ loadings }: PrincipalComponent, vector: GrammarVector): number =>
    sumValues(loadings.map((loading, constraintIndex) => loading * (vector[constraintIndex] - means[constraintIndex])));
  return {
    components,
    projectVector: (vector) => [computeCoordinate(components[0], vector), computeCoordinate(components[1], vector)],
  };
}
