/** Lays out an acceptor from left to right. The on-screen figure and exported images use the same layout. */
import cytoscape from 'cytoscape';
import dagre from 'cytoscape-dagre';
import { listArcs, type Acceptor, type Arc } from '../acceptor.ts';
import {
  computeBoundingBox,
  computeAngle,
  interpolatePoints,
  buildCurve,
  sampleCurvePoints,
  translatePoint,
  STATE_RADIUS,
  createSquare,
} from './geometry.ts';
import type { BoundingBox, BezierSpline, DrawingPoint } from './geometry.ts';
import { createArcLabel, positionLabels, type ArcLabel } from './labels.ts';

cytoscape.use(dagre);

export interface LayoutArc extends Arc {
  readonly curve: BezierSpline;
  readonly label: ArcLabel;
}

export interface AcceptorLayout {
  readonly states: readonly DrawingPoint[];
  readonly finals: ReadonlySet<number>;
  /** The arrow into each start state begins at `tail`. */
  readonly starts: readonly { readonly state: number; readonly tail: DrawingPoint }[];
  readonly arcs: readonly LayoutArc[];
  readonly bounds: BoundingBox;
}

/** The distance of a self-loop's two control points from its state's centre, and the angle between them in radians. */
export const SELF_LOOP = { controlDistance: 47, sweepAngle: 0.9 };

/** Acceptors with more states than this use a smaller node separation. */
const COMPACT_LAYOUT_THRESHOLD = 16;
const MAX_HORIZONTAL_SCALE = 3;
const START_ARROW_LENGTH = 22;
const START_ARROW_ANGLES = [1, 1.25, 0.75].map((piMultiple) => piMultiple * Math.PI);
const SELF_LOOP_ANGLES = [-Math.PI / 2, Math.PI / 2];
/** The cosine of the smallest angle at which two lines are visually separate. */
const MIN_SEPARATION_COSINE = 0.75;

interface LayeredLayout {
  readonly states: readonly DrawingPoint[];
  /**
   * For each arc, Dagre's waypoints: one between each pair of adjacent columns, and one in each column that it crosses.
   */
  readonly waypoints: readonly (readonly DrawingPoint[])[];
}

/** Runs Dagre. States have a negligible width, so that columns and waypoints are evenly spaced. */
function computeLayeredLayout(
  { size, starts }: Acceptor,
  arcs: readonly Arc[],
  labels: readonly ArcLabel[],
): LayeredLayout {
  const heights = Array<number>(size).fill(2 * STATE_RADIUS);
  for (const [arcIndex, { from, to }] of arcs.entries())
    if (from === to) heights[from] = 2 * (SELF_LOOP.controlDistance + labels[arcIndex].height - 10);
  // Dagre reverses the back edges of its depth-first search, so the search must begin at the start states.
  const stateOrder = new Set([...starts, ...heights.keys()]);
  const graph = cytoscape({
    headless: true,
    styleEnabled: true,
    layout: { name: 'preset' },
    style: [{ selector: 'node', style: { width: 0.01, height: 'data(height)' } }],
    elements: [
      ...Array.from(stateOrder, (state) => ({ data: { id: `s${state}`, height: heights[state] } })),
      ...arcs.flatMap(({ from, to }, arcIndex) =>
        from === to ? [] : [{ data: { id: `a${arcIndex}`, source: `s${from}`, target: `s${to}` } }],
      ),
    ],
  });
  const options: dagre.DagreLayoutOptions = {
    name: 'dagre',
    rankDir: 'LR',
    rankSep: 2 * STATE_RADIUS + 52 + Math.max(20, ...labels.map(({ width }) => width)),
    nodeSep: size > COMPACT_LAYOUT_THRESHOLD ? 13 : 28,
    edgeSep: 12 + Math.max(0, ...labels.map(({ height }) => height)),
    useDagreEdgeControlPoints: true,
    automaticDagreEdgeStyle: false,
  };
  graph.layout(options).run();
  const states = heights.map((_, state) => ({ ...graph.$id(`s${state}`).position() }));
  const waypoints = arcs.map(({ from, to }, arcIndex) => {
    // cytoscape-dagre stores only each waypoint's distance from the straight line between the endpoints.
    const distances = (graph.$id(`a${arcIndex}`).scratch('controlPointDistances') ?? []) as number[];
    return distances.map((distance, waypointIndex) => {
      const { x, y } = interpolatePoints(states[from], states[to], (waypointIndex + 1) / (distances.length + 1));
      return { x, y: y + distance / Math.cos(computeAngle(states[from], states[to])) };
    });
  });
  graph.destroy();
  return { states, waypoints };
}

/**
 * Scales a tall layout horizontally, and flips it vertically if state indices mostly increase upward within columns.
 */
function scaleLayout({ states, waypoints }: LayeredLayout, scaleFactor: number): LayeredLayout {
  const { width, height } = computeBoundingBox(
    states.map((state) => createSquare(state, 2 * STATE_RADIUS)),
    0,
  );
  const horizontalScale = scaleFactor * Math.min(MAX_HORIZONTAL_SCALE, Math.max(1, (1.4 * height) / width));
  const columns = [...Map.groupBy(states, ({ x }) => Math.round(x)).values()];
  const verticalOffsetSum = columns.reduce((total, column) => total + column[column.length - 1].y - column[0].y, 0);
  const transformPoint = ({ x, y }: DrawingPoint): DrawingPoint => ({
    x: horizontalScale * x,
    y: verticalOffsetSum < 0 ? -y : y,
  });
  return { states: states.map(transformPoint), waypoints: waypoints.map((points) => points.map(transformPoint)) };
}

/** An arc between adjacent columns is straight, unless `hasReverseArc` is true, in which case both arcs are curved. */
const computeControlPoints = (
  from: DrawingPoint,
  to: DrawingPoint,
  waypoints: readonly DrawingPoint[],
  hasReverseArc: boolean,
): readonly DrawingPoint[] =>
  waypoints.length > 1
    ? waypoints
    : [translatePoint(interpolatePoints(from, to), computeAngle(from, to) - Math.PI / 2, hasReverseArc ? 20 : 0)];

type Route = Omit<LayoutArc, 'label'>;

/**
 * Returns the first of `candidateAngles` that is separate from all `routes` at `state`, or else the one furthest from
 * them.
 */
function selectFreeAngle(
  state: number,
  centre: DrawingPoint,
  routes: readonly Route[],
  candidateAngles: readonly number[],
): number {
  const usedAngles = routes.flatMap(({ from, to, curve }) => [
    ...(from === state ? [computeAngle(centre, curve[0][1])] : []),
    ...(to === state ? [computeAngle(centre, curve[curve.length - 1][1])] : []),
  ]);
  const proximities = candidateAngles.map((candidateAngle) =>
    Math.max(MIN_SEPARATION_COSINE, ...usedAngles.map((angle) => Math.cos(candidateAngle - angle))),
  );
  return candidateAngles[proximities.indexOf(Math.min(...proximities))];
}

function computeRoutes(arcs: readonly Arc[], { states, waypoints }: LayeredLayout): Route[] {
  const routesByArc = arcs.map((arc, arcIndex) => {
    if (arc.from === arc.to) return undefined;
    const [from, to] = [states[arc.from], states[arc.to]];
    const hasReverseArc = arcs.some((otherArc) => otherArc.from === arc.to && otherArc.to === arc.from);
    return { ...arc, curve: buildCurve(from, computeControlPoints(from, to, waypoints[arcIndex], hasReverseArc), to) };
  });
  const nonLoopRoutes = routesByArc.filter((route) => route !== undefined);
  const routeSelfLoop = (arc: Arc, centre: DrawingPoint): Route => {
    const loopAngle = selectFreeAngle(arc.from, centre, nonLoopRoutes, SELF_LOOP_ANGLES);
    const controlPoints = [-1, 1].map((sign) =>
      translatePoint(centre, loopAngle + (sign * SELF_LOOP.sweepAngle) / 2, SELF_LOOP.controlDistance),
    );
    return { ...arc, curve: buildCurve(centre, controlPoints, centre) };
  };
  return arcs.map((arc, arcIndex) => routesByArc[arcIndex] ?? routeSelfLoop(arc, states[arc.from]));
}

function intersectsOtherState({ from, to, curve }: Route, states: readonly DrawingPoint[]): boolean {
  const otherStates = states.filter((_, state) => state !== from && state !== to);
  return sampleCurvePoints(curve).some(({ x, y }) =>
    otherStates.some(
      (state) => Math.abs(state.x - x) < STATE_RADIUS + 2 && Math.hypot(state.x - x, state.y - y) < STATE_RADIUS + 2,
    ),
  );
}

/**
 * A steep arc can intersect a state in its source column. Increases `scaleFactor` until no arc does, up to
 * MAX_HORIZONTAL_SCALE.
 */
function routeWithoutCollisions(
  arcs: readonly Arc[],
  layeredLayout: LayeredLayout,
  scaleFactor = 1,
): { states: readonly DrawingPoint[]; routes: Route[] } {
  const scaledLayout = scaleLayout(layeredLayout, scaleFactor);
  const routes = computeRoutes(arcs, scaledLayout);
  const isFinished =
    scaleFactor >= MAX_HORIZONTAL_SCALE || !routes.some((route) => intersectsOtherState(route, scaledLayout.states));
  return isFinished
    ? { states: scaledLayout.states, routes }
    : routeWithoutCollisions(arcs, layeredLayout, 1.25 * scaleFactor);
}

export function computeAcceptorLayout(acceptor: Acceptor): AcceptorLayout {
  const arcs = listArcs(acceptor);
  const unpositionedLabels = arcs.map(({ symbols }) => createArcLabel(symbols));
  const { states, routes } = routeWithoutCollisions(arcs, computeLayeredLayout(acceptor, arcs, unpositionedLabels));
  const starts = acceptor.starts.map((state) => ({
    state,
    tail: translatePoint(
      states[state],
      selectFreeAngle(state, states[state], routes, START_ARROW_ANGLES),
      STATE_RADIUS + START_ARROW_LENGTH,
    ),
  }));
  const obstacles = [
    ...states.map((state) => createSquare(state, 2 * STATE_RADIUS + 2)),
    ...starts.map(({ tail }) => createSquare(tail, 12)),
  ];
  const curves = routes.map(({ curve }) => curve);
  const labels = positionLabels(unpositionedLabels, curves, obstacles);
  const curveBounds = curves.map((curve) =>
    computeBoundingBox(
      curve.flat().map((point) => createSquare(point, 0)),
      0,
    ),
  );
  return {
    states,
    finals: new Set(acceptor.finals),
    starts,
    arcs: routes.map((arc, arcIndex) => ({ ...arc, label: labels[arcIndex] })),
    bounds: computeBoundingBox([...obstacles, ...labels, ...curveBounds], 12),
  };
}
