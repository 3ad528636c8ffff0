/** Plots runs and their trajectories in the plane of the first two principal components. */
import * as Plot from '@observablehq/plot';
import { normalizeGrammarVector } from '../../src-main/studies/optima/model/grammar-vector.ts';
import { computePrincipalProjection, type PrincipalComponent } from '../../src-main/studies/optima/model/projection.ts';
import { formatPercent } from '../../src-main/text/format-text.ts';
import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
import {
  getAnalysisColor,
  DISTINCT_STYLE_COUNT,
  SELECTION_RING_STYLE,
  RUN_DOT_CHANNELS,
  formatRunLabel,
  getTypicalRunPoint,
  type RunPoint,
} from './analysis-styles.ts';

export type WeightScaling = 'relative' | 'raw';

export interface RunProjection {
  readonly projectPosition: (position: readonly number[]) => [number, number];
  readonly axisTitles: readonly string[];
}

/**
 * Returns a title such as "PC 1 (62%) + Iambic − Parse", which names the constraints with the largest absolute
 * loadings.
 */
function formatAxisTitle(
  constraints: readonly string[],
  { explainedVariance, loadings }: PrincipalComponent,
  index: number,
): string {
  const largestLoadingLabels = [...loadings.keys()]
    .filter((constraintIndex) => Math.abs(loadings[constraintIndex]) > 0.2)
    .sort((a, b) => Math.abs(loadings[b]) - Math.abs(loadings[a]))
    .slice(0, 3)
    .map((constraintIndex) => `${loadings[constraintIndex] > 0 ? '+' : '−'} ${constraints[constraintIndex]}`);
  return `PC ${index + 1} (${formatPercent(explainedVariance)})  ${largestLoadingLabels.join(' ')}`;
}

export function computeRunProjection({ points, condition }: OptimaMap, scaling: WeightScaling): RunProjection {
  const scalePosition = (position: readonly number[]): readonly number[] =>
    scaling === 'raw' ? position : normalizeGrammarVector(position);
  const { components, projectVector } = computePrincipalProjection(points.map(({ end }) => scalePosition(end)));
  return {
    projectPosition: (position) => projectVector(scalePosition(position)),
    axisTitles: components.map((component, index) => formatAxisTitle(condition.constraints, component, index)),
  };
}

export function buildProjectionPlot(
  map: OptimaMap,
  { projectPosition, axisTitles }: RunProjection,
  pair: RunPoint[],
  showsPaths: boolean,
): Plot.PlotOptions {
  const positionChannels = {
    x: ({ end }: RunPoint) => projectPosition(end)[0],
    y: ({ end }: RunPoint) => projectPosition(end)[1],
  };
  const runsWithPaths = showsPaths ? map.points.filter(({ path }) => path.length > 1) : [];
  const pathPoints = runsWithPaths.flatMap(({ id, analysisIndex, path }) =>
    path.map(projectPosition).map(([x, y], step) => ({ id, x, y, step, color: getAnalysisColor(analysisIndex) })),
  );
  const typicalRuns = map.analyses
    .slice(0, DISTINCT_STYLE_COUNT)
    .map((_, analysisIndex) => getTypicalRunPoint(map, analysisIndex));
  return {
    height: 360,
    inset: 14,
    marginLeft: 44,
    marginTop: 26,
    marginBottom: 38,
    x: { label: axisTitles[0], labelArrow: 'none', ticks: 6, grid: true },
    y: { label: axisTitles[1], labelArrow: 'none', ticks: 6, grid: true },
    marks: [
      Plot.line(pathPoints, { x: 'x', y: 'y', z: 'id', stroke: 'color', strokeWidth: 1, strokeOpacity: 0.45 }),
      Plot.dot(pathPoints, {
        filter: ({ step }: { step: number }) => step === 0,
        x: 'x',
        y: 'y',
        r: 2.5,
        stroke: 'color',
        strokeWidth: 1,
        fill: 'var(--surface)',
      }),
      Plot.dot(map.points, {
        ...positionChannels,
        ...RUN_DOT_CHANNELS,
        r: 2.6,
        fillOpacity: map.points.length > 200 ? 0.55 : 0.9,
      }),
      Plot.dot(pair, { ...positionChannels, ...SELECTION_RING_STYLE }),
      Plot.text(typicalRuns, {
        ...positionChannels,
        text: ({ analysisIndex }: RunPoint) => map.analyses[analysisIndex].label,
        dy: -17,
        fontSize: 14,
        fontWeight: 700,
        fill: 'var(--text)',
        stroke: 'var(--surface)',
        strokeWidth: 4,
      }),
      Plot.tip(
        map.points,
        Plot.pointer({ ...positionChannels, title: (point: RunPoint) => formatRunLabel(map, point) }),
      ),
    ],
  };
}
