import { MEAN_ESTIMATOR, MEDIAN_ESTIMATOR, PROPORTION_ESTIMATOR, type Estimator } from './estimates.ts';

export const MEASURE_NAMES = ['success', 'winners', 'loss', 'data-to-criterion', 'mean-error'] as const;

export type MeasureName = (typeof MEASURE_NAMES)[number];

interface Measure {
  readonly estimator: Estimator;
  /** If defined, the measure applies only to conditions with variable data, or only to the others. */
  readonly hasVariableData?: boolean;
}

export const MEASURES: Readonly<Record<MeasureName, Measure>> = {
  success: { estimator: PROPORTION_ESTIMATOR, hasVariableData: false },
  winners: { estimator: PROPORTION_ESTIMATOR, hasVariableData: false },
  loss: { estimator: MEAN_ESTIMATOR },
  'data-to-criterion': { estimator: MEDIAN_ESTIMATOR, hasVariableData: false },
  'mean-error': { estimator: MEAN_ESTIMATOR, hasVariableData: true },
};

export const isProportion = (measure: MeasureName): boolean => MEASURES[measure].estimator === PROPORTION_ESTIMATOR;
