/** Builds Observable Plot options for a run's trajectory and learning curve. */
import * as Plot from '@observablehq/plot';
import type { Trajectory } from '../../../src-main/learners/trajectory.ts';
import { formatInteger } from '../../../src-main/text/format-text.ts';
import { getSeriesLineStyle } from '../figures/series.ts';
import type { TrajectoryAxisLabels } from './axis-labels.ts';
import { formatDecimal, formatSignificant } from '../../../src-main/text/format-numbers.ts';

const HEIGHT = 280;
const MARGINS = { marginTop: 26, marginBottom: 36, marginLeft: 46 };
const LABEL_GAP = 13;
const MAX_LABEL_COUNT = 14;
const MAX_LABEL_LENGTH = 18;
const MIN_LOG_SCALE_TIME = 2000;

const compactFormat = new Intl.NumberFormat('en', { notation: 'compact' });

/** Uses a symlog scale from `MIN_LOG_SCALE_TIME` up, since most of a long run's learning occurs early. */
function buildTimeAxis(label: string, trajectories: readonly Trajectory[]): Plot.ScaleOptions {
  const maxTime = Math.max(...trajectories.flat().map(({ time }) => time));
  const formatTick = (time: number): string => (Number.isInteger(time) ? compactFormat.format(time) : '');
  const axis = {
    label,
    labelAnchor: 'center',
    labelArrow: false,
    domain: [0, maxTime],
    ticks: 5,
    tickFormat: formatTick,
  } as const;
  if (maxTime < MIN_LOG_SCALE_TIME) return axis;
  const powers = Array.from({ length: Math.floor(Math.log10(maxTime)) - 1 }, (_, power) => 100 * 10 ** power);
  return { ...axis, label: `${label} (log scale)`, type: 'symlog', constant: 100, ticks: [0, ...powers] };
}

const buildTimeCursor = (time?: number): Plot.Markish =>
  time === undefined ? null : Plot.ruleX([time], { stroke: 'var(--accent)', strokeWidth: 1.5 });

/**
 * Increases `positions`, given in descending order, by the minimum that keeps them `gap` apart and at or above
 * `minPosition`.
 */
function separateLabelPositions(positions: readonly number[], gap: number, minPosition: number): number[] {
  const adjustedPositions = [...positions];
  for (let index = adjustedPositions.length - 1; index >= 0; index--)
    adjustedPositions[index] = Math.max(
      adjustedPositions[index],
      (adjustedPositions.at(index + 1) ?? minPosition - gap) + gap,
    );
  return adjustedPositions;
}

/**
 * Plots each constraint's value over time. The lines with the `MAX_LABEL_COUNT` highest final values are labelled, and
 * the rest are grey.
 */
export function buildValuesPlot(
  trajectory: Trajectory,
  constraints: readonly string[],
  axisLabels: TrajectoryAxisLabels,
  time?: number,
): Plot.PlotOptions {
  const lastPoint = trajectory[trajectory.length - 1];
  const points = constraints.map((name, constraintIndex) =>
    trajectory.map((point) => ({ name, time: point.time, value: point.values[constraintIndex] })),
  );
  const values = points.flat().map(({ value }) => value);
  const [minValue, maxValue] = [Math.min(...values), Math.max(...values)];
  const span = maxValue - minValue || 1;
  const gap = (span * LABEL_GAP) / (HEIGHT - MARGINS.marginTop - MARGINS.marginBottom);
  const sortedConstraints = [...constraints.keys()].sort((a, b) => lastPoint.values[b] - lastPoint.values[a]);
  const labelledConstraints = sortedConstraints.slice(0, MAX_LABEL_COUNT);
  const separatedPositions = separateLabelPositions(
    labelledConstraints.map((constraintIndex) => lastPoint.values[constraintIndex]),
    gap,
    minValue,
  );
  const positions = separatedPositions.map((position, labelIndex) =>
    Math.min(position, minValue + span - labelIndex * gap),
  );
  const labels = labelledConstraints.map((constraintIndex) =>
    constraints[constraintIndex].replace(new RegExp(`(?<=^.{${MAX_LABEL_LENGTH}}).{2,}`, 'u'), '…'),
  );
  const getLineStyle = (constraintIndex: number): Plot.LineOptions =>
    labelledConstraints.includes(constraintIndex)
      ? getSeriesLineStyle(constraintIndex)
      : { stroke: 'var(--border-strong)' };
  return {
    ...MARGINS,
    height: HEIGHT,
    marginRight: 30 + 6.4 * Math.max(...labels.map(({ length }) => length)),
    x: buildTimeAxis(axisLabels.time, [trajectory]),
    y: { label: axisLabels.value, labelArrow: false, grid: true, domain: [minValue, minValue + span] },
    marks: [
      ...sortedConstraints.toReversed().map((constraintIndex) =>
        Plot.line(points[constraintIndex], {
          x: 'time',
          y: 'value',
          strokeWidth: 1.6,
          ...getLineStyle(constraintIndex),
        }),
      ),
      ...labelledConstraints.flatMap((constraintIndex, labelIndex) => {
        const end = { x: lastPoint.time, y: positions[labelIndex] };
        return [
          Plot.vector([end], {
            x: 'x',
            y: 'y',
            dx: 7,
            anchor: 'start',
            rotate: 90,
            length: 14,
            r: 0,
            strokeWidth: 2,
            ...getLineStyle(constraintIndex),
          }),
          Plot.text([end], { x: 'x', y: 'y', dx: 25, text: () => labels[labelIndex], textAnchor: 'start' }),
        ];
      }),
      buildTimeCursor(time),
      Plot.tip(
        points.flat(),
        Plot.pointer({
          x: 'time',
          y: 'value',
          title: (point: (typeof points)[0][0]) =>
            `${point.name}: ${formatDecimal(point.value)}\n${axisLabels.time}: ${formatInteger(point.time)}`,
        }),
      ),
    ],
  };
}

/** Uses a log scale if `losses` are positive and span at least two orders of magnitude. */
function buildLossAxis(label: string, losses: readonly number[]): Plot.ScaleOptions {
  const axis = { label, labelArrow: false, grid: true };
  const [minLogLoss, maxLogLoss] = [Math.min(...losses), Math.max(...losses)].map(Math.log10);
  if (!Number.isFinite(minLogLoss) || maxLogLoss - minLogLoss < 2) return { ...axis, zero: true, nice: true };
  const [minExponent, maxExponent] = [Math.floor(minLogLoss), Math.ceil(maxLogLoss)];
  const stride = Math.ceil((maxExponent - minExponent) / 8);
  const ticks = Array.from(
    { length: (maxExponent - minExponent) / stride + 1 },
    (_, index) => 10 ** (maxExponent - index * stride),
  );
  return {
    ...axis,
    label: `${label} (log scale)`,
    type: 'log',
    domain: [10 ** minExponent, 10 ** maxExponent],
    ticks,
    tickFormat: (tick: number) => formatSignificant(tick).replace('.0e', 'e'),
  };
}

export interface LearningCurve {
  /** Displayed next to the curve's last point. */
  readonly label: string;
  readonly trajectory: Trajectory;
  /** The time from which the grammar was right and stayed so. */
  readonly dataToCriterion?: number | null;
}

/** Marks `dataToCriterion` with a labelled rule. */
function buildCriterionMarks({ label, dataToCriterion }: LearningCurve, curveIndex: number): Plot.Markish[] {
  if (typeof dataToCriterion !== 'number') return [];
  const { stroke } = getSeriesLineStyle(curveIndex);
  const text = `${label ? `${label}: criterion` : 'Criterion'} at ${formatInteger(dataToCriterion)}`;
  return [
    Plot.ruleX([dataToCriterion], { stroke, strokeDasharray: '2 3' }),
    Plot.text([dataToCriterion], {
      x: Plot.identity,
      text: () => text,
      frameAnchor: 'top',
      textAnchor: 'start',
      dx: 5,
      dy: 4 + LABEL_GAP * curveIndex,
    }),
  ];
}

/** Plots the loss or the error rate over time, for one or two runs. */
export function buildLossPlot(
  curves: readonly LearningCurve[],
  axisLabels: TrajectoryAxisLabels,
  time?: number,
): Plot.PlotOptions {
  const points = curves.flatMap(({ trajectory }) => trajectory);

  const axes = { x: 'time', y: 'loss' };
  return {
    ...MARGINS,
    height: HEIGHT,
    marginRight: 72,
    x: buildTimeAxis(
      axisLabels.time,
      curves.map(({ trajectory }) => trajectory),
    ),
    y: buildLossAxis(
      axisLabels.loss,
      points.map(({ loss }) => loss),
    ),
    marks: [
      ...curves.flatMap(({ label, trajectory }, index) => {
        const { stroke } = getSeriesLineStyle(index);
        const end = trajectory.slice(-1);
        const text = `${label} ${formatSignificant(end[0].loss)}`.trim();
        return [
          Plot.line(trajectory, { ...axes, stroke, strokeWidth: 2, strokeDasharray: index > 0 ? '6 3' : undefined }),
          Plot.dot(end, { ...axes, fill: stroke }),
          Plot.text(end, { ...axes, text: () => text, dx: 7, dy: -7, textAnchor: 'start', fontWeight: 600 }),
        ];
      }),
      ...curves.flatMap(buildCriterionMarks),
      buildTimeCursor(time),
      Plot.tip(
        points,
        Plot.pointer({
          ...axes,
          title: (point: Trajectory[number]) =>
            `${axisLabels.loss}: ${formatSignificant(point.loss)}\n${axisLabels.time}: ${formatInteger(point.time)}`,
        }),
      ),
    ],
  };
}
