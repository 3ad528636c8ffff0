/** Draws a sweep, for the window and for the command line, which has no DOM. */
import { formatSettingName } from '../../../learners/setting-fields.ts';
import { createSvgNode, type SvgNode } from '../../../presentation/svg.ts';
import { formatInteger } from '../../../text/format-text.ts';
import { createPointScale, createSettingScale } from './scales.ts';
import type { Sweep, SweepPoint } from './sweep.ts';
import {
  describePoint,
  formatMethod,
  formatSweepTitle,
  formatSweptValue,
  formatTick,
  MEASURE_WORDING,
  UNREACHED_TEXT,
} from './wording.ts';

export interface PlotStyle {
  readonly width: number;
  readonly font: string;
  readonly background: string;
  readonly text: string;
  readonly mutedText: string;
  readonly grid: string;
  readonly getSeriesColour: (seriesIndex: number) => string;
  /** If defined, each point is a link. */
  readonly getHref?: (point: SweepPoint) => string;
}

/** Okabe & Ito's palette, as in the window's light theme. */
const PRINT_COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#8f8400', '#4a4d55'];

/** The style of a saved plot, which has no style sheet. */
export const PRINT_STYLE: PlotStyle = {
  width: 720,
  font: 'Inter, Helvetica, Arial, sans-serif',
  background: '#ffffff',
  text: '#1c1d21',
  mutedText: '#5e6169',
  grid: '#e2e2de',
  getSeriesColour: (seriesIndex) => PRINT_COLOURS[seriesIndex % PRINT_COLOURS.length],
};

const MAX_SERIES_COUNT = 24;

/** Paths centred on the origin: a circle, a square, a triangle, a diamond and an inverted triangle. */
const MARKER_PATHS = [
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0Z',
  'M-3.6-3.6h7.2v7.2h-7.2Z',
  'M0-5L4.8 3.6H-4.8Z',
  'M0-5L5 0 0 5-5 0Z',
  'M0 5L4.8-3.6H-4.8Z',
];

// All lengths are in pixels.
const FONT_SIZE = 12;
/** An upper estimate of the mean width of a character, since text cannot be measured without a DOM. */
const CHARACTER_WIDTH = 6.8;
const LINE_HEIGHT = 18;
const PADDING = 12;
const PLOT_HEIGHT = 240;
const HORIZONTAL_INSET = 32;
const UNREACHED_BAND_HEIGHT = 28;
/** The horizontal offset between series, which keeps their intervals apart, and its total over all series. */
const SERIES_OFFSET = 6;
const MAX_TOTAL_OFFSET = 24;
const LEGEND_SYMBOL_WIDTH = 16;

/** The plot area, and the coordinates of values in it. */
interface Frame {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly getX: (valueIndex: number) => number;
  /** The value at `bottom`. */
  readonly minValue: number;
  /** Null is a run that never reached the criterion, at the top. */
  readonly getY: (value: number | null) => number;
}

const estimateTextWidth = (text: string): number => text.length * CHARACTER_WIDTH;

/** Elides the middle of `text` if it is wider than `maxWidth`, because labels often differ only at the end. */
function truncateText(text: string, maxWidth: number): string {
  if (estimateTextWidth(text) <= maxWidth) return text;
  const characters = Array.from(text);
  const halfLength = Math.max(2, Math.floor((maxWidth / CHARACTER_WIDTH - 1) / 2));
  return characters.toSpliced(halfLength, characters.length - 2 * halfLength, '…').join('');
}

function wrapText(text: string, maxWidth: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && estimateTextWidth(`${lines[lines.length - 1]} ${word}`) <= maxWidth)
      lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** `y` is the vertical centre of the text. */
const drawText = (x: number, y: number, text: string, fill: string, anchor = 'start'): SvgNode =>
  createSvgNode('text', { x, y: y + 0.35 * FONT_SIZE, fill, 'text-anchor': anchor }, text);

const formatCoordinates = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Draws a line through `coordinates`, interrupted wherever an element is null. */
function drawLine(
  coordinates: readonly (readonly [number, number] | null)[],
  attributes: SvgNode['attributes'],
): SvgNode {
  const commands = coordinates.map((pair, index) =>
    pair ? (index > 0 && coordinates[index - 1] ? 'L' : 'M') + formatCoordinates(...pair) : '',
  );
  return createSvgNode('path', { d: commands.join(''), fill: 'none', ...attributes });
}

function drawMarker(x: number, y: number, seriesIndex: number, style: PlotStyle, isHollow = false): SvgNode {
  const colour = style.getSeriesColour(seriesIndex);
  return createSvgNode('path', {
    d: MARKER_PATHS[seriesIndex % MARKER_PATHS.length],
    transform: `translate(${formatCoordinates(x, y)})`,
    fill: isHollow ? style.background : colour,
    stroke: colour,
    'stroke-width': 1.5,
  });
}

/** Labels the values from left to right, omitting those that would overlap. */
function drawSettingAxis({ values }: Sweep, isCategorical: boolean, frame: Frame, style: PlotStyle): SvgNode[] {
  const maxLabelWidth = isCategorical
    ? Math.max(48, (frame.right - frame.left) / values.length - 2 * PADDING)
    : Infinity;
  let occupiedX = -Infinity;
  return values.flatMap((value, valueIndex) => {
    const x = frame.getX(valueIndex);
    const tick = createSvgNode('path', { d: `M${formatCoordinates(x, frame.bottom)}v4`, stroke: style.mutedText });
    const label = truncateText(formatSweptValue(value), maxLabelWidth);
    if (x - estimateTextWidth(label) / 2 < occupiedX) return [tick];
    occupiedX = x + estimateTextWidth(label) / 2 + CHARACTER_WIDTH;
    return [tick, drawText(x, frame.bottom + 14, label, style.mutedText, 'middle')];
  });
}

function drawPoint(
  sweep: Sweep,
  point: SweepPoint,
  x: number,
  seriesIndex: number,
  frame: Frame,
  style: PlotStyle,
): SvgNode {
  const { interval } = point;
  const valueText = `${formatSettingName(sweep.setting)} ${formatSweptValue(point.value)}`;
  const nodes = [createSvgNode('title', {}, `${point.series}, ${valueText}: ${describePoint(sweep.measure, point)}`)];
  if (interval) {
    const [lowY, highY] = [interval.low, interval.high].map(frame.getY);
    // An interval that extends beyond the scale has no cap at that end.
    const caps = [interval.low, interval.high]
      .filter((bound) => bound !== null && bound >= frame.minValue)
      .map((bound) => `M${formatCoordinates(x - 3, frame.getY(bound))}h6`);
    const d = `M${formatCoordinates(x, lowY)}V${highY.toFixed(1)}${caps.join('')}`;
    nodes.push(createSvgNode('path', { d, fill: 'none', stroke: style.getSeriesColour(seriesIndex) }));
  }
  nodes.push(drawMarker(x, frame.getY(point.estimate), seriesIndex, style, point.unreachedCount > 0));
  return style.getHref
    ? createSvgNode('a', { href: style.getHref(point) }, ...nodes)
    : createSvgNode('g', {}, ...nodes);
}

/** Lays out the legend in rows from `top`, and returns its nodes and its bottom edge. */
function drawLegend(labels: readonly string[], top: number, style: PlotStyle): { nodes: SvgNode[]; bottom: number } {
  let x = PADDING;
  let y = top + LINE_HEIGHT / 2;
  const nodes = labels.flatMap((label, seriesIndex) => {
    const text = truncateText(label, style.width - 2 * PADDING - LEGEND_SYMBOL_WIDTH);
    const entryWidth = LEGEND_SYMBOL_WIDTH + estimateTextWidth(text);
    if (x > PADDING && x + entryWidth > style.width - PADDING) {
      x = PADDING;
      y += LINE_HEIGHT;
    }
    const entry = [drawMarker(x + 5, y, seriesIndex, style), drawText(x + LEGEND_SYMBOL_WIDTH, y, text, style.text)];
    x += entryWidth + PADDING;
    return entry;
  });
  return { nodes, bottom: y + LINE_HEIGHT / 2 };
}

function formatCaption(sweep: Sweep, points: readonly SweepPoint[], seriesCount: number): string {
  return [
    `Bars are ${formatMethod(sweep)}`,
    points.some(({ unreachedCount }) => unreachedCount > 0) &&
      'A hollow point includes runs that never reached the criterion.',
    sweep.unmeasuredRunCount > 0 && 'Runs without this measure are left out.',
    points.some(({ noResultCount }) => noResultCount > 0) && 'Runs with no result are left out.',
    points.some(({ missingCount }) => missingCount > 0) && 'Some planned runs are missing.',
    seriesCount > MAX_SERIES_COUNT &&
      `Only the first ${MAX_SERIES_COUNT} of ${formatInteger(seriesCount)} series are drawn.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function drawSweepPlot(sweep: Sweep, style: PlotStyle): SvgNode {
  const { measure, values } = sweep;
  const allSeries = [...Map.groupBy(sweep.points, ({ series }) => series).values()];
  const drawnSeries = allSeries.slice(0, MAX_SERIES_COUNT);
  const points = drawnSeries.flat();
  const xScale = createSettingScale(values);
  const yScale = createPointScale(measure, points);
  const hasUnreachedBand = points.some(
    ({ runCount, estimate, interval }) => runCount > 0 && (estimate === null || interval?.high === null),
  );
  const yTicks = [
    ...yScale.ticks.map((value) => ({ value, text: formatTick(measure, value) })),
    ...(hasUnreachedBand ? [{ value: null, text: UNREACHED_TEXT }] : []),
  ];

  const left = PADDING + Math.max(...yTicks.map(({ text }) => estimateTextWidth(text))) + 8;
  const right = style.width - PADDING;
  const top = PADDING + 1.5 * LINE_HEIGHT;
  const bottom = top + (hasUnreachedBand ? UNREACHED_BAND_HEIGHT : 0) + PLOT_HEIGHT;
  const frame: Frame = {
    left,
    right,
    top,
    bottom,
    minValue: yScale.min,
    getX: (valueIndex) =>
      left + HORIZONTAL_INSET + xScale.positions[valueIndex] * (right - left - 2 * HORIZONTAL_INSET),
    getY: (value) => (value === null ? top : bottom - yScale.getPosition(value) * PLOT_HEIGHT),
  };

  const formatAxisTitle = (name: string, isLog: boolean): string => name + (isLog ? ' (log scale)' : '');
  const xTitle = formatAxisTitle(formatSettingName(sweep.setting), xScale.kind === 'log');
  const axes = [
    drawText(
      PADDING,
      PADDING + FONT_SIZE / 2,
      formatAxisTitle(MEASURE_WORDING[measure].title, yScale.isLog),
      style.text,
    ),
    ...yTicks.flatMap(({ value, text }) => [
      createSvgNode('path', {
        d: `M${formatCoordinates(left, frame.getY(value))}H${right}`,
        stroke: style.grid,
        'stroke-dasharray': value === null ? '4 3' : 'none',
      }),
      drawText(left - 8, frame.getY(value), text, style.mutedText, 'end'),
    ]),
    ...drawSettingAxis(sweep, xScale.kind === 'categorical', frame, style),
    ...(xScale.hasZeroBreak
      ? [drawText((frame.getX(0) + frame.getX(1)) / 2, bottom, '//', style.mutedText, 'middle')]
      : []),
    drawText((left + right) / 2, bottom + 14 + LINE_HEIGHT, xTitle, style.text, 'middle'),
  ];

  const valueIndices = new Map(values.map(({ label }, valueIndex) => [label, valueIndex]));
  const seriesOffset = Math.min(SERIES_OFFSET, MAX_TOTAL_OFFSET / drawnSeries.length);
  const marks = drawnSeries.map((seriesPoints, seriesIndex) => {
    const offset = seriesOffset * (seriesIndex - (drawnSeries.length - 1) / 2);
    const getX = ({ value }: SweepPoint): number => frame.getX(valueIndices.get(value.label) ?? 0) + offset;
    const lineCoordinates = seriesPoints.map((point) =>
      point.estimate === null ? null : ([getX(point), frame.getY(point.estimate)] as const),
    );
    const lineAttributes = { stroke: style.getSeriesColour(seriesIndex), 'stroke-width': 1.5 };
    return createSvgNode(
      'g',
      {},
      ...(xScale.kind === 'categorical' ? [] : [drawLine(lineCoordinates, lineAttributes)]),
      ...seriesPoints
        .filter(({ runCount }) => runCount > 0)
        .map((point) => drawPoint(sweep, point, getX(point), seriesIndex, frame, style)),
    );
  });

  const seriesLabels = drawnSeries.map(([{ series }]) => series);
  const legend = drawLegend(seriesLabels, bottom + 2.5 * LINE_HEIGHT, style);
  const captionLines = wrapText(formatCaption(sweep, points, allSeries.length), style.width - 2 * PADDING);
  const height = Math.ceil(legend.bottom + captionLines.length * LINE_HEIGHT + PADDING);
  return createSvgNode(
    'svg',
    {
      width: style.width,
      height,
      viewBox: `0 0 ${style.width} ${height}`,
      role: 'group',
      'aria-label': formatSweepTitle(sweep),
      'font-family': style.font,
      'font-size': FONT_SIZE,
    },
    createSvgNode('rect', { width: style.width, height, fill: style.background }),
    ...axes,
    ...marks,
    ...legend.nodes,
    ...captionLines.map((line, index) =>
      drawText(PADDING, legend.bottom + (index + 0.75) * LINE_HEIGHT, line, style.mutedText),
    ),
  );
}
