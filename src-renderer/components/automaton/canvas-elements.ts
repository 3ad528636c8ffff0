/**
 * Converts a scene to Cytoscape elements. Labels are separate nodes, so that they keep the positions from the layout.
 */
import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import {
  BADGE_RADIUS,
  computeAngle,
  FINAL_RING_RADIUS,
  STATE_RADIUS,
  type DrawingPoint,
} from '../../../src-main/automata/drawing/geometry.ts';
import { BADGE_FONT_SIZE, LABEL_FONT_SIZE, LINE_HEIGHT } from '../../../src-main/automata/drawing/labels.ts';
import { SELF_LOOP, type LayoutArc } from '../../../src-main/automata/drawing/layout.ts';
import { FONT_FAMILY, CLASS_FILL_OPACITY, type Scene } from './scene.ts';

/**
 * Cytoscape specifies a control point by its fraction along the line from `from` to `to` (`weights`) and its
 * perpendicular distance from that line (`distances`).
 */
function computeControlPoints({ curve }: LayoutArc, from: DrawingPoint, to: DrawingPoint): object {
  if (from === to) return { loop: curve[0][1].y < from.y ? 0 : Math.PI };
  const [angle, length] = [computeAngle(from, to), Math.hypot(to.x - from.x, to.y - from.y)];
  const offsets = curve.map(([, { x, y }]) => ({ x: x - from.x, y: y - from.y }));
  return {
    weights: offsets.map(({ x, y }) => (x * Math.cos(angle) + y * Math.sin(angle)) / length),
    distances: offsets.map(({ x, y }) => y * Math.cos(angle) - x * Math.sin(angle)),
  };
}

const createNode = (classes: string, { x, y }: DrawingPoint, data: object): ElementDefinition => ({
  classes,
  position: { x, y },
  data,
});

export function buildCytoscapeElements({ drawing, states, arcs }: Scene): ElementDefinition[] {
  return [
    ...states.flatMap(({ name, stroke, isHighlighted, badge }, state) => {
      const centre = drawing.states[state];
      return [
        ...(isHighlighted ? [createNode('highlight', centre, {})] : []),
        createNode('state', centre, { id: `s${state}`, state, text: name, ...stroke, tint: badge?.colour }),
        ...(drawing.finals.has(state) ? [createNode('final', centre, { colour: stroke.colour })] : []),
        ...(badge ? [createNode('mark', badge.position, { text: badge.letter, colour: badge.colour })] : []),
      ];
    }),
    ...drawing.starts.flatMap(({ state, tail }) => [
      createNode('tail', tail, { id: `t${state}` }),
      { data: { source: `t${state}`, target: `s${state}`, ...states[state].stroke } },
    ]),
    ...drawing.arcs.flatMap((arc, arcIndex) => {
      const controlPoints = computeControlPoints(arc, drawing.states[arc.from], drawing.states[arc.to]);
      return [
        { data: { source: `s${arc.from}`, target: `s${arc.to}`, ...arcs[arcIndex], ...controlPoints } },
        createNode('text', arc.label, { text: arc.label.lines.join('\n'), colour: arcs[arcIndex].colour }),
      ];
    }),
  ];
}

const getCircleSize = (radius: number): { width: number; height: number } => ({
  width: 2 * radius,
  height: 2 * radius,
});

export const buildCytoscapeStylesheet = ({
  backgroundColour,
  foregroundColour,
  accentColour,
}: Scene): StylesheetJson => [
  {
    selector: 'node',
    style: {
      ...getCircleSize(0.1),
      'background-opacity': 0,
      'overlay-opacity': 0,
      'font-family': FONT_FAMILY,
      'font-size': LABEL_FONT_SIZE,
      'text-valign': 'center',
      events: 'no',
    },
  },
  {
    selector: '.highlight',
    style: {
      ...getCircleSize(STATE_RADIUS + 3.5),
      'border-width': 7,
      'border-color': accentColour,
      'border-opacity': 0.35,
    },
  },
  {
    selector: '.state',
    style: {
      ...getCircleSize(STATE_RADIUS),
      label: 'data(text)',
      color: foregroundColour,
      'font-size': 13,
      'border-width': 'data(width)',
      'border-color': 'data(colour)',
      events: 'yes',
    },
  },
  { selector: '.state[tint]', style: { 'background-color': 'data(tint)', 'background-opacity': CLASS_FILL_OPACITY } },
  {
    selector: '.final',
    style: { ...getCircleSize(FINAL_RING_RADIUS), 'border-width': 1.1, 'border-color': 'data(colour)' },
  },
  {
    selector: '.text',
    style: {
      label: 'data(text)',
      color: 'data(colour)',
      'text-wrap': 'wrap',
      'line-height': LINE_HEIGHT / LABEL_FONT_SIZE,
      'text-outline-color': backgroundColour,
      'text-outline-width': 2,
    },
  },
  {
    selector: '.mark',
    style: {
      ...getCircleSize(BADGE_RADIUS),
      label: 'data(text)',
      color: foregroundColour,
      'font-weight': 'bold',
      'font-size': BADGE_FONT_SIZE,
      'background-color': backgroundColour,
      'background-opacity': 1,
      'border-width': 1.2,
      'border-color': 'data(colour)',
    },
  },
  {
    selector: 'edge',
    style: {
      width: 'data(width)',
      'curve-style': 'straight',
      'line-color': 'data(colour)',
      'target-arrow-color': 'data(colour)',
      'target-arrow-shape': 'triangle-backcurve',
      'arrow-scale': 0.95,
      events: 'no',
    },
  },
  {
    selector: 'edge[weights]',
    style: {
      'curve-style': 'unbundled-bezier',
      'edge-distances': 'node-position',
      'control-point-weights': 'data(weights)',
      'control-point-distances': 'data(distances)',
    },
  },
  {
    selector: 'edge[loop]',
    style: {
      'curve-style': 'bezier',
      'control-point-step-size': SELF_LOOP.controlDistance / 1.4,
      'loop-direction': 'data(loop)',
      'loop-sweep': `${SELF_LOOP.sweepAngle}rad`,
    },
  },
];
