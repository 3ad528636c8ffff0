/** Converts a Hasse layout to Cytoscape elements. An edge joins invisible nodes, so that it follows the layout's points. */
import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import type { BasisCondition } from '../../src-main/studies/ranking/model/analysis.ts';
import { HASSE_FONT_SIZE, type HasseLayout } from '../../src-main/studies/ranking/model/hasse-layout.ts';
import { FONT_FAMILY } from '../components/automaton/scene.ts';

export function buildHasseElements({ nodes, edges }: HasseLayout, selection?: BasisCondition): ElementDefinition[] {
  const { higher = [], lower = [] } = selection ?? {};
  return [
    ...nodes.map(({ x, y, width, height, name, isIsolated }, index) => ({
      classes: [
        'constraint',
        ...(isIsolated ? ['isolated'] : []),
        ...([...higher, ...lower].includes(index) ? ['highlighted'] : []),
      ],
      position: { x, y },
      data: { index, name, width, height },
    })),
    ...edges.flatMap(({ domination, points }, edgeIndex) => {
      const getPointId = (pointIndex: number): string => `${edgeIndex} ${pointIndex}`;
      const isHighlighted = higher.join() === String(domination[0]) && lower.includes(domination[1]);
      return [
        ...points.map((point, index) => ({
          classes: 'point',
          position: { ...point },
          data: { id: getPointId(index) },
        })),
        ...points.slice(1).map((_, index) => ({
          classes: isHighlighted ? 'highlighted' : '',
          data: { source: getPointId(index), target: getPointId(index + 1) },
        })),
      ];
    }),
  ];
}

export function buildHasseStylesheet(style: CSSStyleDeclaration): StylesheetJson {
  const getColour = (name: string): string => style.getPropertyValue(`--${name}`);
  return [
    {
      selector: 'node.constraint',
      style: {
        shape: 'round-rectangle',
        width: 'data(width)',
        height: 'data(height)',
        label: 'data(name)',
        color: getColour('text'),
        'font-family': FONT_FAMILY,
        'font-size': HASSE_FONT_SIZE,
        'text-valign': 'center',
        'background-color': getColour('surface'),
        'border-color': getColour('border-strong'),
        'border-width': 1,
      },
    },
    { selector: 'node.isolated', style: { 'border-style': 'dashed', color: getColour('text-muted') } },
    { selector: 'node.point', style: { width: 0.01, height: 0.01, 'background-opacity': 0, events: 'no' } },
    {
      selector: 'edge',
      style: { width: 1.2, 'curve-style': 'straight', 'line-color': getColour('text-muted'), events: 'no' },
    },
    {
      selector: 'node.highlighted',
      style: { 'background-color': getColour('accent-soft'), 'border-color': getColour('accent'), 'border-width': 2 },
    },
    { selector: 'edge.highlighted', style: { width: 2.4, 'line-color': getColour('accent') } },
  ];
}
