/** Branch and bound over a `LinearProgram`. */
import { sumValues } from '../../numerics/vectors.ts';
import { COST_PERTURBATION, createVariableBound, type Inequality, type LinearProgram } from './linear-program.ts';

const INTEGER_TOLERANCE = 1e-6;

const getDistanceToInteger = (value: number): number => Math.abs(value - Math.round(value));

/** A small positive value is not near 0, since it may weight a very large violation count. */
export const isNearInteger = (value: number): boolean =>
  getDistanceToInteger(value) <= INTEGER_TOLERANCE * Math.min(1, value);

interface SearchNode {
  readonly variableBounds: readonly Inequality[];
  /** The optimum of the linear relaxation. */
  readonly point: readonly number[];
  /** A lower bound on the sum of any integer point under this node. */
  readonly minSum: number;
}

/**
 * Returns the nonnegative integers with the least sum that satisfy `rows`, or undefined once `program` has performed
 * `maxOperationCount` operations. It expands the newest node with the least `minSum`, so the first such node with an integer point is optimal.
 */
export function minimizeOverIntegers(
  program: LinearProgram,
  rows: readonly Inequality[],
  maxOperationCount: number,
): number[] | undefined {
  /** In descending order of `minSum`. */
  const queue: SearchNode[] = [];
  const addNode = (variableBounds: readonly Inequality[]): void => {
    const result = program.minimize([...rows, ...variableBounds]);
    if (!('point' in result)) return;
    const { point } = result;
    const minSum = Math.ceil(sumValues(point) * (1 - COST_PERTURBATION) - INTEGER_TOLERANCE);
    queue.splice(queue.findLastIndex((node) => node.minSum >= minSum) + 1, 0, { variableBounds, point, minSum });
  };

  addNode([]);
  for (let node; (node = queue.pop());) {
    const { variableBounds, point } = node;
    if (point.every(isNearInteger)) return point.map(Math.round);
    if (program.operationCount > maxOperationCount) break;
    const distances = point.map((value) => (isNearInteger(value) ? 0 : getDistanceToInteger(value)));
    const index = distances.indexOf(Math.max(...distances));
    addNode([...variableBounds, createVariableBound(point.length, index, -1, -Math.floor(point[index]))]);
    addNode([...variableBounds, createVariableBound(point.length, index, 1, Math.ceil(point[index]))]);
  }
  return undefined;
}
