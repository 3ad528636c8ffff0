/** The scales of a sweep's plot. Each maps its values to positions from 0 to 1. */
import { isProportion, type MeasureName } from './measures.ts';
import type { SweepPoint } from './sweep.ts';
import type { SweptValue } from './swept-settings.ts';

export interface SettingScale {
  readonly kind: 'linear' | 'log' | 'categorical';
  /** The position of each value. */
  readonly positions: readonly number[];
  /** Whether a logarithmic scale has the value 0, which is set apart on the left. */
  readonly hasZeroBreak: boolean;
}

export interface MeasureScale {
  readonly isLog: boolean;
  readonly min: number;
  readonly max: number;
  readonly ticks: readonly number[];
  readonly getPosition: (value: number) => number;
}

/** The least ratio of the greatest to the least positive value for which each axis can be logarithmic. */
const MIN_LOG_SETTING_RATIO = 8;
const MIN_LOG_MEASURE_RATIO = 30;
/** The maximum number of intervals between the ticks of a measure. */
const MAX_LINEAR_STEP_COUNT = 5;
const MAX_LOG_STEP_COUNT = 8;

/** `ascendingValues` has at least two distinct values. */
const normalizeValues = (ascendingValues: readonly number[]): number[] =>
  ascendingValues.map(
    (value) => (value - ascendingValues[0]) / (ascendingValues[ascendingValues.length - 1] - ascendingValues[0]),
  );

const findLargestGap = (positions: readonly number[]): number =>
  Math.max(...positions.slice(1).map((position, index) => position - positions[index]));

/** The scale is logarithmic if at least three positive values have a wide range and are more evenly spaced on it. */
export function createSettingScale(values: readonly SweptValue[]): SettingScale {
  const numbers = values.flatMap(({ number }) => number ?? []);
  if (numbers.length < values.length || values.length < 2) {
    const positions = values.map((_, index) => (index + 0.5) / values.length);
    return { kind: 'categorical', positions, hasZeroBreak: false };
  }
  const positiveNumbers = numbers.filter((number) => number > 0);
  const logarithms = positiveNumbers.map(Math.log);
  const isLog =
    numbers[0] >= 0 &&
    positiveNumbers.length >= 3 &&
    numbers[numbers.length - 1] / positiveNumbers[0] >= MIN_LOG_SETTING_RATIO &&
    findLargestGap(normalizeValues(logarithms)) < findLargestGap(normalizeValues(positiveNumbers));
  if (!isLog) return { kind: 'linear', positions: normalizeValues(numbers), hasZeroBreak: false };
  const hasZeroBreak = numbers[0] === 0;
  const meanGap = (logarithms[logarithms.length - 1] - logarithms[0]) / (logarithms.length - 1);
  const coordinates = hasZeroBreak ? [logarithms[0] - meanGap, ...logarithms] : logarithms;
  return { kind: 'log', positions: normalizeValues(coordinates), hasZeroBreak };
}

/** A scale from 0 to at least `max`, with ticks at multiples of 1, 2 or 5 times a power of 10. */
function createLinearScale(max: number): MeasureScale {
  const minStep = max / MAX_LINEAR_STEP_COUNT;
  const magnitude = 10 ** Math.floor(Math.log10(minStep));
  const factor = [1, 2, 5].find((candidate) => candidate * magnitude >= minStep) ?? 10;
  const step = factor * magnitude;
  const ticks = Array.from({ length: Math.ceil(max / step) + 1 }, (_, index) => Number((index * step).toPrecision(12)));
  const lastTick = ticks[ticks.length - 1];
  return {
    isLog: false,
    min: 0,
    max: lastTick,
    ticks,
    getPosition: (value) => value / lastTick,
  };
}

/**
 * A scale for non-negative `estimates` and the `bounds` of their intervals. It is logarithmic if the estimates are positive
 * and have a wide range; a bound of 0 is then at the bottom.
 */
function createMeasureScale(estimates: readonly number[], bounds: readonly number[]): MeasureScale {
  const positiveValues = [...estimates, ...bounds].filter((value) => value > 0);
  if (positiveValues.length === 0) return createLinearScale(1);
  const minEstimate = Math.min(...estimates);
  const max = Math.max(...positiveValues);
  if (!(minEstimate > 0 && Math.max(...estimates) / minEstimate >= MIN_LOG_MEASURE_RATIO))
    return createLinearScale(max);
  const minExponent = Math.floor(Math.log10(Math.min(...positiveValues)));
  const exponentRange = Math.ceil(Math.log10(max)) - minExponent;
  const exponentStep = Math.ceil(exponentRange / MAX_LOG_STEP_COUNT);
  const exponents = Array.from({ length: exponentRange + 1 }, (_, index) => minExponent + index);
  return {
    isLog: true,
    min: Number(`1e${minExponent}`),
    max: Number(`1e${minExponent + exponentRange}`),
    ticks: exponents.filter((exponent) => exponent % exponentStep === 0).map((exponent) => Number(`1e${exponent}`)),
    getPosition: (value) => Math.max(0, (Math.log10(value) - minExponent) / exponentRange),
  };
}

export function createPointScale(measure: MeasureName, points: readonly SweepPoint[]): MeasureScale {
  if (isProportion(measure)) return createLinearScale(1);
  return createMeasureScale(
    points.flatMap(({ estimate }) => estimate ?? []),
    points.flatMap(({ interval }) => [interval?.low ?? [], interval?.high ?? []].flat()),
  );
}
