import type { MinimizationProblem, MinimizationResult } from './objective.ts';
import { sumValues } from './vectors.ts';

/**
 * Minimizes `problem.objective` + `strength` · Σ|x|. With a lower bound of 0 the penalty is linear. Without a bound,
 * each variable is split into a positive and a negative part, which makes the penalty differentiable and allows exact
 * zeros.
 */
export function minimizeWithL1(
  problem: MinimizationProblem,
  strength: number,
  minimizeObjective: (problem: MinimizationProblem) => MinimizationResult,
): MinimizationResult {
  if (strength === 0) return minimizeObjective(problem);
  const { start, onIteration } = problem;
  const dimension = start.length;
  const signs = problem.lowerBound < 0 ? [1, -1] : [1];
  const point = new Float64Array(dimension);
  const gradient = new Float64Array(dimension);
  const combineParts = (parts: Float64Array): Float64Array => {
    point.fill(0);
    parts.forEach((part, index) => (point[index % dimension] += signs[Math.floor(index / dimension)] * part));
    return point;
  };
  const result = minimizeObjective({
    ...problem,
    lowerBound: 0,
    start: Float64Array.from(signs.flatMap((sign) => [...start].map((value) => Math.max(0, sign * value)))),
    objective: (parts, partsGradient) => {
      const value = problem.objective(combineParts(parts), gradient);
      parts.forEach(
        (_, index) =>
          (partsGradient[index] = signs[Math.floor(index / dimension)] * gradient[index % dimension] + strength),
      );
      return value + strength * sumValues(parts);
    },
    onIteration: (parts, value, iteration) => onIteration?.(combineParts(parts), value, iteration),
  });
  return { ...result, point: combineParts(result.point) };
}
