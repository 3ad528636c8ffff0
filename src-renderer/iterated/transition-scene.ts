/** The styled transition graph, and its two renderings: Cytoscape elements for the screen, and SVG for export. */
import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import { computeAngle, translatePoint, type DrawingPoint } from '../../src-main/automata/drawing/geometry.ts';
import { formatAttestation } from '../../src-main/studies/iterated/format.ts';
import {
  NODE_HEIGHT,
  NODE_WIDTH,
  type GraphLayout,
  type GraphNode,
} from '../../src-main/studies/iterated/model/graph-layout.ts';
import { formatInteger, formatPercent } from '../../src-main/text/format-text.ts';
import { createSvgDocument, createSvgElement } from '../components/figures/svg.ts';

const FONT_FAMILY = '"Inter Variable", Inter, system-ui, sans-serif';
const FONT_SIZE = 11;
const LINE_HEIGHT = 15;
const MAX_LINE_LENGTH = 31;
const ARROW_LENGTH = 9;

interface SceneBox extends DrawingPoint {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
  readonly fill: string;
  readonly borderWidth: number;
  readonly isDashed: boolean;
  readonly reference?: string;
}

export interface TransitionScene extends Pick<GraphLayout, 'width' | 'height'> {
  readonly boxes: readonly SceneBox[];
  readonly arrows: readonly { readonly from: DrawingPoint; readonly to: DrawingPoint; readonly width: number }[];
  readonly textColour: string;
  readonly lineColour: string;
}

const truncateLine = (text: string): string =>
  text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH - 1)}…` : text;

export const formatNodeName = ({ pattern }: GraphNode): string => pattern?.name ?? 'Other patterns';

export const formatEdgeLabel = (proportion: number): string => (proportion < 0.005 ? '<1%' : formatPercent(proportion));

/** Takes its colours from the computed style of `element`. Attestation is marked by the border and in words. */
export function buildTransitionScene(layout: GraphLayout, generation: number, element: Element): TransitionScene {
  const style = getComputedStyle(element);
  const getColour = (name: string): string => style.getPropertyValue(`--${name}`);
  const createLabel = ({ x, y }: DrawingPoint, text: string): SceneBox => ({
    x,
    y,
    lines: [text],
    width: 8 * text.length + 6,
    height: LINE_HEIGHT,
    fill: getColour('surface'),
    borderWidth: 0,
    isDashed: false,
  });
  const nodeBoxes = layout.nodes.map((node): SceneBox => {
    const { attestation = null, reference } = node.pattern ?? {};
    const isAttested = attestation !== null && attestation.status !== 'unattested';
    return {
      x: node.x,
      y: node.y,
      lines: [formatNodeName(node), formatAttestation(attestation)].filter(Boolean).map(truncateLine),
      width: NODE_WIDTH,
      height: NODE_HEIGHT,
      fill: getColour(isAttested ? 'success-soft' : node.pattern ? 'surface' : 'surface-sunken'),
      borderWidth: attestation?.status === 'attested' ? 3 : node.pattern ? 1 : 0,
      isDashed: attestation?.status === 'unattested',
      reference,
    };
  });
  const headings = ['Start', `Generation ${formatInteger(generation)}`];
  return {
    width: layout.width,
    height: layout.height,
    boxes: [
      ...layout.headings.map((position, index) => createLabel(position, headings[index])),
      ...nodeBoxes,
      ...layout.edges.map(({ labelPosition, proportion }) => createLabel(labelPosition, formatEdgeLabel(proportion))),
    ],
    arrows: layout.edges.map(({ from, to, proportion }) => ({ from, to, width: 0.8 + 3.2 * proportion })),
    textColour: getColour('text'),
    lineColour: getColour('text-muted'),
  };
}

/** An edge joins invisible nodes, so that it ends where the layout says. */
export const buildTransitionElements = ({ boxes, arrows }: TransitionScene): ElementDefinition[] => [
  ...boxes.map(({ x, y, lines, isDashed, ...box }) => ({
    classes: isDashed ? 'box dashed' : 'box',
    position: { x, y },
    data: { ...box, text: lines.join('\n') },
  })),
  ...arrows.flatMap(({ from, to, width }, index) => [
    { classes: 'point', position: { ...from }, data: { id: `from ${index}` } },
    { classes: 'point', position: { ...to }, data: { id: `to ${index}` } },
    { data: { source: `from ${index}`, target: `to ${index}`, width } },
  ]),
];

export const buildTransitionStylesheet = ({ textColour, lineColour }: TransitionScene): StylesheetJson => [
  {
    selector: 'node.box',
    style: {
      shape: 'round-rectangle',
      width: 'data(width)',
      height: 'data(height)',
      label: 'data(text)',
      color: textColour,
      'font-family': FONT_FAMILY,
      'font-size': FONT_SIZE,
      'line-height': LINE_HEIGHT / FONT_SIZE,
      'text-wrap': 'wrap',
      'text-valign': 'center',
      'background-color': 'data(fill)',
      'border-color': textColour,
      'border-width': 'data(borderWidth)',
    },
  },
  { selector: 'node.dashed', style: { 'border-style': 'dashed' } },
  { selector: 'node.point', style: { width: 0.01, height: 0.01, 'background-opacity': 0, events: 'no' } },
  {
    selector: 'edge',
    style: {
      width: 'data(width)',
      'curve-style': 'straight',
      'line-color': lineColour,
      'target-arrow-color': lineColour,
      'target-arrow-shape': 'triangle',
      'arrow-scale': 0.8,
      events: 'no',
    },
  },
];

export function renderTransitionSvg(scene: TransitionScene): SVGSVGElement {
  const { textColour, lineColour } = scene;
  const arrowElements = scene.arrows.flatMap(({ from, to, width }) => {
    const angle = computeAngle(to, from);
    const end = translatePoint(to, angle, 0.8 * ARROW_LENGTH);
    const corners = [to, translatePoint(to, angle + 0.5, ARROW_LENGTH), translatePoint(to, angle - 0.5, ARROW_LENGTH)];
    return [
      createSvgElement('line', {
        x1: from.x,
        y1: from.y,
        x2: end.x,
        y2: end.y,
        stroke: lineColour,
        'stroke-width': width,
      }),
      createSvgElement('polygon', { points: corners.map(({ x, y }) => `${x},${y}`).join(' '), fill: lineColour }),
    ];
  });
  const boxElements = scene.boxes.flatMap(({ x, y, lines, width, height, fill, borderWidth, isDashed }) => [
    createSvgElement('rect', {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: 6,
      fill,
      stroke: textColour,
      'stroke-width': borderWidth,
      'stroke-dasharray': isDashed ? '4 2' : 'none',
    }),
    ...lines.map((text, index) => {
      const baseline = y + LINE_HEIGHT * (index - (lines.length - 1) / 2) + FONT_SIZE / 3;
      return createSvgElement('text', { x, y: baseline, fill: textColour }, text);
    }),
  ]);
  const font = { 'font-family': FONT_FAMILY, 'font-size': FONT_SIZE, 'text-anchor': 'middle' };
  return createSvgDocument({ x: 0, y: 0, width: scene.width, height: scene.height }, [
    createSvgElement('g', font, ...arrowElements, ...boxElements),
  ]);
}
