/** Point estimates with 95% intervals. Each function requires at least one observation. */
import { computeWilsonInterval, type Interval } from '../../../numerics/interval.ts';
import { sumValues } from '../../../numerics/vectors.ts';

export interface Estimator {
  readonly computeEstimate: (observations: readonly number[]) => number;
  /** Returns null if there are too few observations. */
  readonly computeInterval: (observations: readonly number[]) => Interval | null;
}

const computeMean = (observations: readonly number[]): number => sumValues(observations) / observations.length;

/** The proportion of ones among zeros and ones, with Wilson's interval. */
export const PROPORTION_ESTIMATOR: Estimator = {
  computeEstimate: computeMean,
  computeInterval: (observations) => computeWilsonInterval(sumValues(observations), observations.length),
};

/** The 0.975 quantiles of Student's t with 1 to 9 degrees of freedom. */
const SMALL_SAMPLE_T_QUANTILES = [
  12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157,
];

/** The Cornish–Fisher expansion of that quantile in powers of 1 / degrees of freedom. From 10 on, its error is under 1e-5. */
const T_QUANTILE_COEFFICIENTS = [1.959964, 2.372271, 2.822499, 2.55585, 1.589534];

export const computeTQuantile = (degreesOfFreedom: number): number =>
  SMALL_SAMPLE_T_QUANTILES.at(degreesOfFreedom - 1) ??
  sumValues(T_QUANTILE_COEFFICIENTS.map((coefficient, power) => coefficient / degreesOfFreedom ** power));

/** The mean of a non-negative quantity, with Student's t interval truncated at 0. */
export const MEAN_ESTIMATOR: Estimator = {
  computeEstimate: computeMean,
  computeInterval(observations) {
    const count = observations.length;
    if (count < 2) return null;
    const mean = computeMean(observations);
    const variance = sumValues(observations.map((value) => (value - mean) ** 2)) / (count - 1);
    const halfWidth = computeTQuantile(count - 1) * Math.sqrt(variance / count);
    return { low: Math.max(0, mean - halfWidth), high: mean + halfWidth };
  },
};

const TAIL_PROBABILITY = 0.025;

/** Returns the greatest rank k with P(X < k) ≤ `TAIL_PROBABILITY` for X ~ Binomial(`count`, ½). It is 0 for a count under 6. */
function findLowerRank(count: number): number {
  let logProbability = -count * Math.LN2;
  let cumulativeProbability = Math.exp(logProbability);
  let rank = 0;
  while (cumulativeProbability <= TAIL_PROBABILITY) {
    logProbability += Math.log((count - rank) / (rank + 1));
    cumulativeProbability += Math.exp(logProbability);
    rank++;
  }
  return rank;
}

const sortAscending = (observations: readonly number[]): Float64Array => Float64Array.from(observations).sort();

/**
 * The lower median, with the distribution-free interval between two order statistics. Both use only ranks, so an
 * observation of Infinity, for a run that never reached the criterion, counts without being averaged.
 */
export const MEDIAN_ESTIMATOR: Estimator = {
  computeEstimate: (observations) => sortAscending(observations)[(observations.length - 1) >> 1],
  computeInterval(observations) {
    const rank = findLowerRank(observations.length);
    if (rank === 0) return null;
    const sortedObservations = sortAscending(observations);
    return { low: sortedObservations[rank - 1], high: sortedObservations[observations.length - rank] };
  },
};
