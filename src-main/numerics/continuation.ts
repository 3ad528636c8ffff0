import type { MinimizationProblem, MinimizationResult } from './objective.ts';

/** Minimizes `problem` further from `previous`, with one iteration count and limit for both minimizations. */
export function continueMinimization(
  problem: MinimizationProblem,
  previous: Pick<MinimizationResult, 'point' | 'iterations'>,
  minimizeObjective: (problem: MinimizationProblem) => MinimizationResult,
): MinimizationResult {
  const result = minimizeObjective({
    ...problem,
    start: previous.point,
    maxIterations: problem.maxIterations - previous.iterations,
    onIteration: (point, value, iteration) => {
      if (iteration > 0) problem.onIteration?.(point, value, previous.iterations + iteration);
    },
  });
  return { ...result, iterations: previous.iterations + result.iterations };
}
