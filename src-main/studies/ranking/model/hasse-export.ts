/** Writes a Hasse diagram as SVG and TikZ, with lines of `notes` below it for the conditions that it cannot show. */
import type { DrawingPoint } from '../../../automata/drawing/geometry.ts';
import { renderMarkup } from '../../../presentation/html.ts';
import { buildLatexFile } from '../../../presentation/latex/preamble.ts';
import { FIT_LINE_WIDTH_OPENING } from '../../../presentation/latex/tables.ts';
import { escapeLatex } from '../../../presentation/latex/text.ts';
import { HASSE_FONT_SIZE, type HasseLayout } from './hasse-layout.ts';

const NOTE_FONT_SIZE = 13;
const NOTE_LINE_HEIGHT = 20;

/** TeX points per layout unit. At this scale the names are 10-point type. */
const POINTS_PER_UNIT = 10 / HASSE_FONT_SIZE;

interface PageGeometry {
  readonly width: number;
  readonly height: number;
  readonly toPagePoint: (point: DrawingPoint) => DrawingPoint;
  readonly getNoteY: (lineIndex: number) => number;
}

function computePage({ bounds }: HasseLayout, notes: readonly string[]): PageGeometry {
  const width = Math.ceil(Math.max(bounds.width, ...notes.map(({ length }) => 0.6 * NOTE_FONT_SIZE * length)));
  return {
    width,
    height: Math.ceil(bounds.height + NOTE_LINE_HEIGHT * notes.length),
    toPagePoint: ({ x, y }: DrawingPoint): DrawingPoint => ({
      x: Math.round(x - bounds.x + width / 2),
      y: Math.round(y - bounds.y + bounds.height / 2),
    }),
    getNoteY: (lineIndex: number): number => Math.round(bounds.height + NOTE_LINE_HEIGHT * lineIndex + 4),
  };
}

export function writeHasseSvg(layout: HasseLayout, notes: readonly string[]): string {
  const { width, height, toPagePoint, getNoteY } = computePage(layout, notes);
  const elements = [
    renderMarkup`<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...layout.edges.map(({ points }) => {
      const coordinates = points.map(toPagePoint).map(({ x, y }) => `${x},${y}`);
      return renderMarkup`<polyline points="${coordinates.join(' ')}" fill="none" stroke="#000"/>`;
    }),
    ...layout.nodes.flatMap((node) => {
      const { x, y } = toPagePoint(node);
      const nodeWidth = Math.round(node.width);
      return [
        renderMarkup`<rect x="${x - nodeWidth / 2}" y="${y - node.height / 2}" width="${nodeWidth}" height="${node.height}" rx="5" fill="none" stroke="#777" stroke-dasharray="${node.isIsolated ? '4 3' : 'none'}"/>`,
        renderMarkup`<text x="${x}" y="${y + HASSE_FONT_SIZE / 3}">${node.name}</text>`,
      ];
    }),
    ...notes.map(
      (note, index) =>
        renderMarkup`<text x="${width / 2}" y="${getNoteY(index) + 4}" font-size="${NOTE_FONT_SIZE}">${note}</text>`,
    ),
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'Charis SIL', Charter, Georgia, serif" font-size="${HASSE_FONT_SIZE}" text-anchor="middle">`,
    ...elements.map(String),
    '</svg>\n',
  ].join('\n');
}

/** A fragment shrinks to the line width of the user's document. A complete document has a page of the diagram's size. */
export function writeHasseTikz(layout: HasseLayout, notes: readonly string[], isFragment = false): string {
  const { width, height, toPagePoint, getNoteY } = computePage(layout, notes);
  const formatCoordinate = (point: DrawingPoint): string => {
    const { x, y } = toPagePoint(point);
    return `(${x},${-y})`;
  };
  const formatLength = (length: number): string => `${(POINTS_PER_UNIT * length).toFixed(3)}pt`;
  const statements = [
    ...layout.nodes.map(
      (node, index) =>
        `\\node[constraint${node.isIsolated ? ', dashed' : ''}] (c${index}) at ${formatCoordinate(node)} {${escapeLatex(node.name)}};`,
    ),
    ...layout.edges.map(({ domination: [higher, lower], points }) => {
      const path = [`(c${higher}.south)`, ...points.slice(1, -1).map(formatCoordinate), `(c${lower}.north)`];
      return `\\draw ${path.join(' -- ')};`;
    }),
    ...notes.map(
      (note, index) => `\\node[font=\\footnotesize] at (${width / 2},${-getNoteY(index)}) {${escapeLatex(note)}};`,
    ),
  ];
  const picture = [
    `\\begin{tikzpicture}[x=${formatLength(1)}, y=${formatLength(1)},`,
    '    constraint/.style={draw=gray, rounded corners=3pt, text height=7.5pt, text depth=2.5pt, inner sep=4pt}]',
    ...statements.map((statement) => `  ${statement}`),
    '\\end{tikzpicture}',
  ].join('\n');
  const body = isFragment ? `${FIT_LINE_WIDTH_OPENING}\n${picture}}` : `\\noindent${picture}`;
  const paperSize = `${formatLength(width + 60)},${formatLength(height + 60)}`;
  return buildLatexFile(body, `papersize={${paperSize}}, margin=10pt`, isFragment);
}
