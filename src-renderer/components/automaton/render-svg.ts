/** Renders a scene as SVG. */
import { createSvgDocument, createSvgElement } from '../figures/svg.ts';
import {
  BADGE_RADIUS,
  computeAngle,
  FINAL_RING_RADIUS,
  translatePoint,
  STATE_RADIUS,
  type DrawingPoint,
} from '../../../src-main/automata/drawing/geometry.ts';
import { BADGE_FONT_SIZE, LABEL_FONT_SIZE, LINE_HEIGHT } from '../../../src-main/automata/drawing/labels.ts';
import { FONT_FAMILY, CLASS_FILL_OPACITY, type ClassBadge, type StrokeStyle, type Scene } from './scene.ts';

const formatPoint = ({ x, y }: DrawingPoint): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

const getStrokeAttributes = ({ colour, width }: StrokeStyle): Record<string, string | number> => ({
  fill: 'none',
  stroke: colour,
  'stroke-width': width,
});

/** Renders the path data `d` with an arrowhead at `tip`, directed away from `controlPoint`. */
function renderArrow(d: string, controlPoint: DrawingPoint, tip: DrawingPoint, stroke: StrokeStyle): SVGElement[] {
  const reverseAngle = computeAngle(tip, controlPoint);
  const arrowheadPoints = [
    tip,
    translatePoint(tip, reverseAngle + 0.42, 10),
    translatePoint(tip, reverseAngle, 7),
    translatePoint(tip, reverseAngle - 0.42, 10),
  ];
  return [
    createSvgElement('path', { d, ...getStrokeAttributes(stroke) }),
    createSvgElement('path', { d: `M${arrowheadPoints.map(formatPoint).join('L')}Z`, fill: stroke.colour }),
  ];
}

const renderText = (
  text: string,
  { x, y }: DrawingPoint,
  fill: string,
  fontSize: number = LABEL_FONT_SIZE,
): SVGElement => createSvgElement('text', { x, y: y + 0.33 * fontSize, fill, 'font-size': fontSize }, text);

const renderBadge = (
  { letter, colour, position: centre }: ClassBadge,
  { backgroundColour, foregroundColour }: Scene,
): SVGElement =>
  createSvgElement(
    'g',
    { class: 'mark', 'font-weight': 'bold' },
    createSvgElement('circle', {
      cx: centre.x,
      cy: centre.y,
      r: BADGE_RADIUS,
      ...getStrokeAttributes({ colour, width: 1.2 }),
      fill: backgroundColour,
    }),
    renderText(letter, centre, foregroundColour, BADGE_FONT_SIZE),
  );

export function renderSceneSvg(scene: Scene): SVGSVGElement {
  const { drawing, states, arcs, foregroundColour, accentColour } = scene;
  const stateElements = states.map(({ name, stroke, isHighlighted, badge }, state) => {
    const centre = drawing.states[state];
    const renderCircle = (r: number, attributes: Record<string, string | number>): SVGElement =>
      createSvgElement('circle', { cx: centre.x, cy: centre.y, r, ...attributes });
    return createSvgElement(
      'g',
      { class: 'state' },
      ...(isHighlighted
        ? [
            renderCircle(STATE_RADIUS + 3.5, {
              ...getStrokeAttributes({ colour: accentColour, width: 7 }),
              opacity: 0.35,
            }),
          ]
        : []),
      renderCircle(STATE_RADIUS, {
        ...getStrokeAttributes(stroke),
        ...(badge && { fill: badge.colour, 'fill-opacity': CLASS_FILL_OPACITY }),
      }),
      ...(drawing.finals.has(state)
        ? [renderCircle(FINAL_RING_RADIUS, getStrokeAttributes({ ...stroke, width: 1.1 }))]
        : []),
      renderText(name, centre, foregroundColour),
      ...(badge ? [renderBadge(badge, scene)] : []),
    );
  });
  const startElements = drawing.starts.map(({ state, tail }) => {
    const tip = translatePoint(drawing.states[state], computeAngle(drawing.states[state], tail), STATE_RADIUS);
    return createSvgElement(
      'g',
      { class: 'start' },
      ...renderArrow(`M${formatPoint(tail)}L${formatPoint(tip)}`, tail, tip, states[state].stroke),
    );
  });
  const arcElements = drawing.arcs.map(({ curve, label }, arcIndex) => {
    const d = `M${formatPoint(curve[0][0])}${curve.map(([, control, end]) => `Q${formatPoint(control)} ${formatPoint(end)}`).join('')}`;
    const [, controlPoint, tip] = curve[curve.length - 1];
    const lines = label.lines.map((line, lineIndex) =>
      renderText(
        line,
        { x: label.x, y: label.y + LINE_HEIGHT * (lineIndex - (label.lines.length - 1) / 2) },
        arcs[arcIndex].colour,
      ),
    );
    return createSvgElement('g', { class: 'arc' }, ...renderArrow(d, controlPoint, tip, arcs[arcIndex]), ...lines);
  });
  const { x, y, width, height } = drawing.bounds;
  const fontAttributes = { 'font-family': FONT_FAMILY, 'text-anchor': 'middle' };
  return createSvgDocument({ x: x - width / 2, y: y - height / 2, width, height }, [
    createSvgElement('g', fontAttributes, ...arcElements, ...startElements, ...stateElements),
  ]);
}
