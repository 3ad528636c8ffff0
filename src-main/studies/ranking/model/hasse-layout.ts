/** Lays out a Hasse diagram from top to bottom. The screen, SVG and TikZ use the same layout. */
import cytoscape from 'cytoscape';
import dagre from 'cytoscape-dagre';
import { computeBoundingBox, type BoundingBox, type DrawingPoint } from '../../../automata/drawing/geometry.ts';
import type { Domination } from '../../../languages/ranking-notation.ts';

cytoscape.use(dagre);

export const HASSE_FONT_SIZE = 15;
const NODE_HEIGHT = 28;
const NODE_SEPARATION = 18;
const LEVEL_SEPARATION = 46;
const MIN_ROW_WIDTH = 520;

export interface HasseNode extends BoundingBox {
  readonly name: string;
  /** Whether it is in no domination. Such nodes are in rows below the others, with dashed borders. */
  readonly isIsolated: boolean;
}

export interface HasseEdge {
  readonly domination: Domination;
  /** A polyline from the bottom of the higher node to the top of the lower one. */
  readonly points: readonly DrawingPoint[];
}

export interface HasseLayout {
  readonly nodes: readonly HasseNode[];
  readonly edges: readonly HasseEdge[];
  readonly bounds: BoundingBox;
}

/** Returns the transitive reduction of the transitively closed `dominations`. */
export function listCoveringPairs(dominations: readonly Domination[]): Domination[] {
  const keys = new Set(dominations.map((domination) => domination.join()));
  const pairsByHigher = Map.groupBy(dominations, ([higher]) => higher);
  return dominations.filter(
    ([higher, lower]) => !pairsByHigher.get(higher)?.some(([, middle]) => keys.has(`${middle},${lower}`)),
  );
}

/** An upper estimate, since no font is available to measure. */
const estimateWidth = (name: string): number =>
  20 + HASSE_FONT_SIZE * (0.52 * name.length + 0.2 * name.replace(/[^A-Zmw]/g, '').length);

/** Runs Dagre on `chains` of node ids, and returns each node's centre. */
function computePositions(chains: readonly string[][], getWidth: (id: string) => number): Map<string, DrawingPoint> {
  const ids = [...new Set(chains.flat())];
  const graph = cytoscape({
    headless: true,
    styleEnabled: true,
    layout: { name: 'preset' },
    style: [{ selector: 'node', style: { width: 'data(width)', height: NODE_HEIGHT } }],
    elements: [
      ...ids.map((id) => ({ data: { id, width: getWidth(id) } })),
      ...chains.flatMap((chain) => chain.slice(1).map((target, index) => ({ data: { source: chain[index], target } }))),
    ],
  });
  const options: dagre.DagreLayoutOptions = { name: 'dagre', nodeSep: NODE_SEPARATION, rankSep: LEVEL_SEPARATION };
  if (ids.length > 0) graph.layout(options).run();
  const positions = new Map(ids.map((id) => [id, { ...graph.$id(id).position() }]));
  graph.destroy();
  return positions;
}

export function computeHasseLayout(constraints: readonly string[], dominations: readonly Domination[]): HasseLayout {
  const coveringPairs = listCoveringPairs(dominations);
  const levelByIndex = new Map<number, number>();
  const getLevel = (index: number): number =>
    levelByIndex.getOrInsertComputed(index, () =>
      Math.max(0, ...coveringPairs.filter(([, lower]) => lower === index).map(([higher]) => getLevel(higher) + 1)),
    );
  // An edge has a waypoint on each level that it crosses, so that it passes between that level's nodes.
  const chains = coveringPairs.map(([higher, lower], edgeIndex) => [
    String(higher),
    ...Array.from({ length: getLevel(lower) - getLevel(higher) - 1 }, (_, index) => `waypoint ${edgeIndex} ${index}`),
    String(lower),
  ]);
  const widths = constraints.map(estimateWidth);
  const positions = computePositions(chains, (id) => (id.startsWith('waypoint') ? 1 : widths[Number(id)]));
  const createNode = (index: number, centre: DrawingPoint): HasseNode => ({
    ...centre,
    width: widths[index],
    height: NODE_HEIGHT,
    name: constraints[index],
    isIsolated: !positions.has(String(index)),
  });
  const rankedNodes = constraints.map((_, index) => {
    const centre = positions.get(String(index));
    return centre && createNode(index, centre);
  });
  const rankedBounds =
    positions.size > 0
      ? computeBoundingBox(
          rankedNodes.filter((node) => node !== undefined),
          0,
        )
      : { x: 0, y: 0, width: 0, height: 0 };
  const rowWidth = Math.max(MIN_ROW_WIDTH, rankedBounds.width);
  let offset = 0;
  let rowY = rankedBounds.y + rankedBounds.height / 2 + LEVEL_SEPARATION;
  const nodes = rankedNodes.map((node, index) => {
    if (node) return node;
    if (offset > 0 && offset + widths[index] > rowWidth) [offset, rowY] = [0, rowY + NODE_HEIGHT + 10];
    const x = rankedBounds.x + offset + widths[index] / 2;
    offset += widths[index] + 10;
    return createNode(index, { x, y: rowY });
  });
  const centredNodes = nodes.map((node) => {
    if (!node.isIsolated) return node;
    const row = nodes.filter(({ y }) => y === node.y);
    return { ...node, x: node.x - computeBoundingBox(row, 0).width / 2 };
  });
  const edges = coveringPairs.map((domination, edgeIndex) => ({
    domination,
    points: chains[edgeIndex]
      .flatMap((id) => {
        const { x, y } = positions.get(id) as DrawingPoint;
        return [-1, 1].map((sign) => ({ x, y: y + (sign * NODE_HEIGHT) / 2 }));
      })
      .slice(1, -1),
  }));
  const waypointBoxes = edges.flatMap(({ points }) => points.map((point) => ({ ...point, width: 0, height: 0 })));
  return { nodes: centredNodes, edges, bounds: computeBoundingBox([...centredNodes, ...waypointBoxes], 16) };
}
