/** Writes an acceptor as TikZ, with the same layout as in the renderer. */
import { listArcs, type Acceptor } from '../../automata/acceptor.ts';
import { interpolatePoints, STATE_RADIUS, type DrawingPoint } from '../../automata/drawing/geometry.ts';
import { computeAcceptorLayout, type AcceptorLayout, type LayoutArc } from '../../automata/drawing/layout.ts';
import { InputError } from '../../text/input-error.ts';
import { formatCount } from '../../text/format-text.ts';
import { buildLatexFile } from './preamble.ts';
import { escapeLatex } from './text.ts';

const [MAX_STATE_COUNT, MAX_ARC_COUNT] = [130, 500];

/** TeX points per layout unit. At this scale the labels are 10-point type. */
const POINTS_PER_UNIT = 0.72;

/** TeX's maximum length is 16,384 points. */
const MAX_LENGTH_POINTS = 16_000;

const formatPoints = (length: number): string => `${(POINTS_PER_UNIT * length).toFixed(1)}pt`;

function buildTikzStatements({ states, finals, starts, arcs, bounds }: AcceptorLayout): string[] {
  const formatCoordinate = ({ x, y }: DrawingPoint): string =>
    `(${Math.round(x - bounds.x + bounds.width / 2)},${Math.round(bounds.y + bounds.height / 2 - y)})`;
  // An arrow refers to its states by node name, so it stays attached if a state is moved. Each quadratic Bézier segment
  // is converted to the equivalent cubic.
  const formatArc = ({ from, to, curve, label }: LayoutArc): string => {
    const pathSegments = curve.map(([start, control, end], segmentIndex) => {
      const controlPoints = [start, end]
        .map((point) => formatCoordinate(interpolatePoints(point, control, 2 / 3)))
        .join(' and ');
      return `.. controls ${controlPoints} .. ${segmentIndex === curve.length - 1 ? `(q${to})` : formatCoordinate(end)}`;
    });
    const text = label.lines.map(escapeLatex).join('\\\\');
    return `\\draw[->] (q${from}) ${pathSegments.join(' ')}; \\node[symbols] at ${formatCoordinate(label)} {${text}};`;
  };
  return [
    ...states.map(
      (center, state) =>
        `\\node[state${finals.has(state) ? ', final' : ''}] (q${state}) at ${formatCoordinate(center)} {${state}};`,
    ),
    ...starts.map(({ state, tail }) => `\\draw[->] ${formatCoordinate(tail)} -- (q${state});`),
    ...arcs.map(formatArc),
  ];
}

export function writeTikz(acceptor: Acceptor, isFragment: boolean): string {
  if (acceptor.size === 0) throw new InputError('The automaton accepts nothing, and has no states to draw.');
  const arcCount = listArcs(acceptor).length;
  const drawing =
    acceptor.size <= MAX_STATE_COUNT && arcCount <= MAX_ARC_COUNT ? computeAcceptorLayout(acceptor) : undefined;
  if (!drawing || POINTS_PER_UNIT * Math.max(drawing.bounds.width, drawing.bounds.height) > MAX_LENGTH_POINTS) {
    throw new InputError(
      `With ${formatCount(acceptor.size, 'state')} and ${formatCount(arcCount, 'arrow')}, the automaton is too large for a page. The formats dot and att have no size limit.`,
      { setting: 'format' },
    );
  }
  const body = [
    `\\noindent\\begin{tikzpicture}[x=${POINTS_PER_UNIT}pt, y=${POINTS_PER_UNIT}pt, >={Stealth[length=6pt]},`,
    `    state/.style={circle, draw, minimum size=${formatPoints(2 * STATE_RADIUS)}, inner sep=0pt},`,
    '    final/.style={double, double distance=1.5pt, outer sep=1.2pt},',
    '    symbols/.style={align=center, inner sep=0pt}]',
    ...buildTikzStatements(drawing).map((statement) => `  ${statement}`),
    '\\end{tikzpicture}',
  ];
  const { width, height } = drawing.bounds;
  return buildLatexFile(
    body.join('\n'),
    `papersize={${formatPoints(width + 40)},${formatPoints(height + 40)}}, margin=10pt`,
    isFragment,
  );
}
