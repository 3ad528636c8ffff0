/** Lays out the transition graph: start languages on the left, and what they have become on the right. */
import { interpolatePoints, type BoundingBox, type DrawingPoint } from '../../../automata/drawing/geometry.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import type { ChainReport, LanguageReport, Pattern } from './report.ts';

export const NODE_WIDTH = 190;
export const NODE_HEIGHT = 40;
const ROW_HEIGHT = 52;
const HEADER_HEIGHT = 26;
const MARGIN = 6;

/** A language's other destinations share one node. */
const MAX_EDGES_PER_LANGUAGE = 3;
const OTHER_PATTERNS = -1;

/** The positions along an edge that are tried for its label, in order. */
const LABEL_FRACTIONS = [0.78, 0.62, 0.46, 0.3, 0.18];
const LABEL_CLEARANCE = { x: 36, y: 16 };

export interface GraphNode extends DrawingPoint {
  /** Undefined for the node of all other patterns. */
  readonly pattern?: Pattern;
  readonly patternIndex: number;
}

export interface GraphEdge {
  readonly language: LanguageReport;
  readonly source: GraphNode;
  readonly target: GraphNode;
  readonly from: DrawingPoint;
  readonly to: DrawingPoint;
  readonly labelPosition: DrawingPoint;
  readonly proportion: number;
}

export interface GraphLayout extends Pick<BoundingBox, 'width' | 'height'> {
  /** The centres of the two column headings. */
  readonly headings: readonly DrawingPoint[];
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

function listTransitions({ destinations }: LanguageReport): { patternIndex: number; proportion: number }[] {
  if (destinations.length <= MAX_EDGES_PER_LANGUAGE + 1) return [...destinations];
  const proportion = sumValues(destinations.slice(MAX_EDGES_PER_LANGUAGE).map((destination) => destination.proportion));
  return [...destinations.slice(0, MAX_EDGES_PER_LANGUAGE), { patternIndex: OTHER_PATTERNS, proportion }];
}

/** Each pattern is placed by the mean row of its sources, weighted by proportion, which keeps crossings few. */
export function computeGraphLayout(
  { patterns }: ChainReport,
  languages: readonly LanguageReport[],
  width: number,
): GraphLayout {
  const transitions = languages.flatMap((language, row) =>
    listTransitions(language).map(({ patternIndex, proportion }) => ({ language, row, patternIndex, proportion })),
  );
  const targets = Array.from(
    Map.groupBy(transitions, ({ patternIndex }) => patternIndex),
    ([patternIndex, group]) => {
      const weight = sumValues(group.map(({ proportion }) => proportion));
      const meanRow = sumValues(group.map(({ row, proportion }) => row * proportion)) / weight;
      return { patternIndex, order: patternIndex === OTHER_PATTERNS ? Infinity : Math.round(1e6 * meanRow) };
    },
  ).sort((first, second) => first.order - second.order);

  const columnHeight = ROW_HEIGHT * Math.max(languages.length, targets.length);
  const [leftX, rightX] = [MARGIN + NODE_WIDTH / 2, width - MARGIN - NODE_WIDTH / 2];
  const getY = (row: number, rowCount: number): number => HEADER_HEIGHT + (columnHeight * (row + 0.5)) / rowCount;
  const sources = languages.map(({ patternIndex, label }, row) => ({
    patternIndex,
    pattern: { ...patterns[patternIndex], name: label },
    x: leftX,
    y: getY(row, languages.length),
  }));
  const targetByPattern = new Map<number, GraphNode>(
    targets.map(({ patternIndex }, row) => [
      patternIndex,
      {
        patternIndex,
        pattern: patternIndex === OTHER_PATTERNS ? undefined : patterns[patternIndex],
        x: rightX,
        y: getY(row, targets.length),
      },
    ]),
  );

  const labelPositions: DrawingPoint[] = [];
  const isPositionFree = ({ x, y }: DrawingPoint): boolean =>
    labelPositions.every(
      (label) => Math.abs(label.x - x) > LABEL_CLEARANCE.x || Math.abs(label.y - y) > LABEL_CLEARANCE.y,
    );
  const edges = transitions.map(({ language, row, patternIndex, proportion }): GraphEdge => {
    const source = sources[row];
    const target = targetByPattern.get(patternIndex) as GraphNode;
    const from = { x: source.x + NODE_WIDTH / 2, y: source.y };
    const to = { x: target.x - NODE_WIDTH / 2, y: target.y };
    const positions = LABEL_FRACTIONS.map((fraction) => interpolatePoints(from, to, fraction));
    const labelPosition = positions.find(isPositionFree) ?? positions[0];
    labelPositions.push(labelPosition);
    return { language, source, target, from, to, labelPosition, proportion };
  });
  return {
    width,
    height: HEADER_HEIGHT + columnHeight,
    headings: [leftX, rightX].map((x) => ({ x, y: HEADER_HEIGHT / 2 })),
    nodes: [...sources, ...targetByPattern.values()],
    edges,
  };
}
