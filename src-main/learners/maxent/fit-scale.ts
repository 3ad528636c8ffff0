import { getMaxEntObjective } from '../../grammar/maxent/fit.ts';
import { getProblemScale, getScaleFactor } from '../../grammar/maxent/scale.ts';
import type { Problem } from '../../grammar/problem.ts';
import { resolveConstraintValues } from '../per-constraint-setting.ts';
import type { MaxEntSettings } from './settings.ts';

/** The units of a fit. Gradients and curvatures are compared with tolerances only in these units. */
export interface FitScale {
  /** A weight times its factor is a scaled weight, in which the loss has a curvature of order 1 or less. */
  readonly factors: Float64Array;
  /** See `ProblemScale`. If it is 1, so is every factor. */
  readonly resolution: number;
}

/** A weight is scaled by the size of its constraint's violations or, if that has more curvature, by its prior. */
export function computeFitScale(problem: Problem, { sigma }: Pick<MaxEntSettings, 'sigma'>): FitScale {
  const { violationRanges, resolution } = getProblemScale(problem);
  if (sigma === undefined || resolution === 1) return { factors: violationRanges.map(getScaleFactor), resolution };
  const deviations = resolveConstraintValues(problem.constraints, sigma, Infinity);
  const { totalFrequency } = getMaxEntObjective(problem);
  const factors = violationRanges.map((range, constraintIndex) =>
    getScaleFactor(Math.max(range, 1 / (deviations[constraintIndex] * Math.sqrt(totalFrequency)))),
  );
  return { factors, resolution };
}
