/** Samples the loss along a line segment and on a two-dimensional grid. */
import type { GrammarVector } from './grammar-vector.ts';

type LossFunction = (vector: GrammarVector) => number;

export interface LossProfile {
  /** The losses at evenly spaced points from `start` to `end`. */
  readonly losses: readonly number[];
  /** The maximum loss on the segment minus the greater endpoint loss. A curved path may have a lower maximum. */
  readonly barrier: number;
}

export interface LossGrid {
  /** The values of the first constraint (`xs`) and of the second (`ys`). */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** In row-major order, with one row for each of `ys`. */
  readonly losses: readonly number[];
}

const createLinearSpace = (start: number, end: number, sampleCount: number): number[] =>
  Array.from({ length: sampleCount }, (_, index) => start + ((end - start) * index) / (sampleCount - 1));

export function computeLossProfile(
  computeLoss: LossFunction,
  start: GrammarVector,
  end: GrammarVector,
  sampleCount = 201,
): LossProfile {
  const losses = createLinearSpace(0, 1, sampleCount).map((fraction) =>
    computeLoss(start.map((value, constraintIndex) => (1 - fraction) * value + fraction * end[constraintIndex])),
  );
  return { losses, barrier: Math.max(...losses) - Math.max(losses[0], losses[sampleCount - 1]) };
}

/**
 * An axis extends to `AXIS_RANGE_FACTOR` times the plotted values, and at least to the maximum random initial weight.
 */
const [AXIS_RANGE_FACTOR, MIN_AXIS_UPPER_BOUND] = [1.5, 10];

/**
 * Returns evenly spaced values whose range covers 0, `centerValue` and `otherValue`. One equals `centerValue`, since
 * the low-loss region around a run is often narrower than a step.
 */
function createGridAxis(centerValue: number, otherValue: number, sampleCount: number): number[] {
  const axisMinimum = AXIS_RANGE_FACTOR * Math.min(0, centerValue, otherValue);
  const span =
    Math.max(MIN_AXIS_UPPER_BOUND, AXIS_RANGE_FACTOR * centerValue, AXIS_RANGE_FACTOR * otherValue) - axisMinimum;
  const stepsBelowCenter = Math.round(((sampleCount - 1) * (centerValue - axisMinimum)) / span);
  return createLinearSpace(
    axisMinimum,
    axisMinimum + (stepsBelowCenter > 0 ? ((sampleCount - 1) * (centerValue - axisMinimum)) / stepsBelowCenter : span),
    sampleCount,
  );
}

/**
 * Varies two constraints over ranges that include their values in `otherVector`, and fixes the others at their values
 * in `centerVector`.
 */
export function computeLossGrid(
  computeLoss: LossFunction,
  centerVector: GrammarVector,
  otherVector: GrammarVector,
  [xIndex, yIndex]: readonly number[],
  sampleCount = 51,
): LossGrid {
  const [xs, ys] = [xIndex, yIndex].map((constraintIndex) =>
    createGridAxis(centerVector[constraintIndex], otherVector[constraintIndex], sampleCount),
  );
  return {
    xs,
    ys,
    losses: ys.flatMap((yValue) =>
      xs.map((xValue) => computeLoss(centerVector.with(xIndex, xValue).with(yIndex, yValue))),
    ),
  };
}
