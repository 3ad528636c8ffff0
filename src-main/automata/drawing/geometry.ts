export interface DrawingPoint {
  readonly x: number;
  readonly y: number;
}

/** A rectangle whose `x` and `y` are its centre. */
export interface BoundingBox extends DrawingPoint {
  readonly width: number;
  readonly height: number;
}

/** A state's radius. */
export const STATE_RADIUS = 16;
/** The radius of a final state's inner ring. */
export const FINAL_RING_RADIUS = 12.5;

export const interpolatePoints = (a: DrawingPoint, b: DrawingPoint, fraction = 0.5): DrawingPoint => ({
  x: a.x + fraction * (b.x - a.x),
  y: a.y + fraction * (b.y - a.y),
});

export const computeAngle = (from: DrawingPoint, to: DrawingPoint): number => Math.atan2(to.y - from.y, to.x - from.x);

export const translatePoint = ({ x, y }: DrawingPoint, angle: number, distance: number): DrawingPoint => ({
  x: x + distance * Math.cos(angle),
  y: y + distance * Math.sin(angle),
});

/** The radius of the badge on a state's circumference that shows the letter of its class. */
export const BADGE_RADIUS = 7;
export const getBadgePosition = (state: DrawingPoint): DrawingPoint => translatePoint(state, 1.2, STATE_RADIUS + 2);

export const createSquare = ({ x, y }: DrawingPoint, sideLength: number): BoundingBox => ({
  x,
  y,
  width: sideLength,
  height: sideLength,
});

export const hasOverlap = (a: BoundingBox, b: BoundingBox): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

export function computeBoundingBox(boxes: readonly BoundingBox[], margin: number): BoundingBox {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2)) - margin;
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2)) + margin;
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2)) - margin;
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2)) + margin;
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** A sequence of connected quadratic Bézier segments. */
export type BezierSpline = readonly (readonly [start: DrawingPoint, control: DrawingPoint, end: DrawingPoint])[];

/**
 * Builds the curve that Cytoscape draws between two states: from circumference to circumference, through the midpoints
 * of consecutive `controlPoints`.
 */
export function buildCurve(from: DrawingPoint, controlPoints: readonly DrawingPoint[], to: DrawingPoint): BezierSpline {
  const knots = [
    translatePoint(from, computeAngle(from, controlPoints[0]), STATE_RADIUS),
    ...controlPoints.slice(1).map((control, index) => interpolatePoints(controlPoints[index], control)),
    translatePoint(to, computeAngle(to, controlPoints[controlPoints.length - 1]), STATE_RADIUS),
  ];
  return controlPoints.map((control, index) => [knots[index], control, knots[index + 1]]);
}

/** Returns the point and tangent angle of `curve` at the parameter `fraction`, from 0 to 1. */
export function evaluateCurve(curve: BezierSpline, fraction: number): DrawingPoint & { readonly angle: number } {
  const segmentIndex = Math.min(curve.length - 1, Math.floor(fraction * curve.length));
  const [start, control, end] = curve[segmentIndex];
  const segmentFraction = fraction * curve.length - segmentIndex;
  const [first, second] = [
    interpolatePoints(start, control, segmentFraction),
    interpolatePoints(control, end, segmentFraction),
  ];
  return { ...interpolatePoints(first, second, segmentFraction), angle: computeAngle(first, second) };
}

const SAMPLE_SPACING = 7;

/** Samples `curve` at points about SAMPLE_SPACING apart, for collision detection. */
export const sampleCurvePoints = (curve: BezierSpline): DrawingPoint[] =>
  curve.flatMap((segment) => {
    const [start, , end] = segment;
    const sampleCount = Math.ceil(Math.hypot(end.x - start.x, end.y - start.y) / SAMPLE_SPACING) + 3;
    return Array.from({ length: sampleCount }, (_, index) => evaluateCurve([segment], index / sampleCount));
  });
