/**
 * Survival curves. A chain is censored only at the last generation, which all chains share. The Kaplan–Meier estimate
 * is then the proportion of survivors, and Wilson's interval applies to it at each generation.
 */
import { computeWilsonInterval, type Interval } from '../../../numerics/interval.ts';

/** The proportion of chains in which no winner has changed up to and including `generation`, with its 95% interval. */
export interface SurvivalPoint extends Interval {
  readonly generation: number;
  readonly survivorCount: number;
  readonly proportion: number;
}

/** Survival times in generations. Null is a time that is censored: it is at least the length of the chains. */
export interface MedianSurvival {
  readonly median: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

/**
 * Returns a point for generation 0, for each generation in which some chain first changed, and for `generationCount`.
 * A time of `generationCount` in `survivalTimes` is censored. Returns no points if there are no chains.
 */
export function computeSurvivalCurve(survivalTimes: readonly number[], generationCount: number): SurvivalPoint[] {
  const chainCount = survivalTimes.length;
  if (chainCount === 0) return [];
  const timesByChangeGeneration = Map.groupBy(survivalTimes, (time) => time + 1);
  const generations = [...new Set([generationCount, ...timesByChangeGeneration.keys()])]
    .filter((generation) => generation <= generationCount)
    .sort((first, second) => first - second);
  const points: SurvivalPoint[] = [{ generation: 0, survivorCount: chainCount, proportion: 1, low: 1, high: 1 }];
  let survivorCount = chainCount;
  const addPoint = (generation: number): void => {
    survivorCount -= timesByChangeGeneration.get(generation)?.length ?? 0;
    const interval = computeWilsonInterval(survivorCount, chainCount);
    points.push({ generation, survivorCount, proportion: survivorCount / chainCount, ...interval });
  };
  // Generation 0 is the start language by definition, so the uncertainty begins at generation 1.
  if (generations[0] > 1) addPoint(1);
  generations.forEach(addPoint);
  return points;
}

/** The interval is that of the generations at which the curve's 95% interval contains one half. */
export function computeMedianSurvival(curve: readonly SurvivalPoint[]): MedianSurvival {
  const findCrossing = (field: 'proportion' | 'low' | 'high'): number | null => {
    const point = curve.find((curvePoint) => curvePoint[field] <= 0.5);
    return point ? point.generation - 1 : null;
  };
  return { median: findCrossing('proportion'), low: findCrossing('low'), high: findCrossing('high') };
}
