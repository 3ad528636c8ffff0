import {
  evaluateCurve,
  computeBoundingBox,
  interpolatePoints,
  sampleCurvePoints,
  translatePoint,
  hasOverlap,
  createSquare,
  type BoundingBox,
  type BezierSpline,
} from './geometry.ts';

export const LABEL_FONT_SIZE = 14;
export const BADGE_FONT_SIZE = 11;
export const LINE_HEIGHT = 16;
const MAX_LINE_LENGTH = 14;
const CHARACTER_WIDTH = 7;

export interface ArcLabel extends BoundingBox {
  readonly lines: readonly string[];
}

/** Creates the label of an arc with `symbols`, positioned at the origin. */
export function createArcLabel(symbols: readonly string[]): ArcLabel {
  const lines: string[] = [];
  for (const [index, symbol] of symbols.entries()) {
    const text = index < symbols.length - 1 ? `${symbol},` : symbol;
    const fitsOnLine = index > 0 && lines[lines.length - 1].length + text.length < MAX_LINE_LENGTH;
    lines.push(fitsOnLine ? `${lines.pop() ?? ''} ${text}` : text);
  }
  const width = CHARACTER_WIDTH * Math.max(...lines.map(({ length }) => length)) + 4;
  return { lines, x: 0, y: 0, width, height: LINE_HEIGHT * lines.length };
}

const CURVE_FRACTIONS = [0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2];

/**
 * Lists the positions for `label` in order of preference: near the midpoint of `curve` and above it (below, if it
 * curves downward), then on the opposite side, then on the curve.
 */
function listCandidatePositions(label: ArcLabel, curve: BezierSpline): ArcLabel[] {
  const [curveMidpoint, chordMidpoint] = [
    evaluateCurve(curve, 0.5),
    interpolatePoints(curve[0][0], curve[curve.length - 1][2]),
  ];
  const curvesDownward = curveMidpoint.y > chordMidpoint.y + 6 && curve.length <= 2;
  const outwardSign = Math.cos(curveMidpoint.angle) >= 0 !== curvesDownward ? 1 : -1;
  return [1, -1, 0].flatMap((side) =>
    CURVE_FRACTIONS.map((fraction) => {
      const { angle, ...point } = evaluateCurve(curve, fraction);
      const normalAngle = angle - (outwardSign * Math.PI) / 2;
      const clearance =
        (Math.abs(Math.cos(normalAngle)) * label.width + Math.abs(Math.sin(normalAngle)) * label.height) / 2 + 2;
      return { ...label, ...translatePoint(point, normalAngle, side * clearance) };
    }),
  );
}

/**
 * Positions each label beside its curve, avoiding overlap with `states` and other labels, and if possible with other
 * curves.
 */
export function positionLabels(
  labels: readonly ArcLabel[],
  curves: readonly BezierSpline[],
  states: readonly BoundingBox[],
): ArcLabel[] {
  const curveSampleBoxes = curves.map((curve) => sampleCurvePoints(curve).map((point) => createSquare(point, 5)));
  const curveBounds = curveSampleBoxes.map((sampleBoxes) => computeBoundingBox(sampleBoxes, 0));
  const occupiedBoxes = [...states];
  return labels.map((label, arcIndex) => {
    const computeOverlapPenalty = (candidate: ArcLabel): number =>
      100 * occupiedBoxes.filter((box) => hasOverlap(box, candidate)).length +
      curveSampleBoxes.filter(
        (sampleBoxes, otherArcIndex) =>
          otherArcIndex !== arcIndex &&
          hasOverlap(curveBounds[otherArcIndex], candidate) &&
          sampleBoxes.some((sampleBox) => hasOverlap(sampleBox, candidate)),
      ).length;
    let best = { candidate: label, penalty: Infinity };
    for (const candidate of listCandidatePositions(label, curves[arcIndex])) {
      const penalty = computeOverlapPenalty(candidate);
      if (penalty < best.penalty) best = { candidate, penalty };
      if (penalty === 0) break;
    }
    occupiedBoxes.push(best.candidate);
    return best.candidate;
  });
}
