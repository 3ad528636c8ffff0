/** The color, symbol and labels of each analysis, shared by all plots and tables. */
import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
import { getSeriesColourVariable } from '../components/figures/series.ts';

export type RunPoint = OptimaMap['points'][number];

/** Plot's symbol names, and in `SYMBOL_GLYPHS` the corresponding Unicode characters. */
const PLOT_SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star'];
export const SYMBOL_GLYPHS = '●■▲◆✚★';

/** The number of analyses that have a distinct color and symbol. All later analyses share one style. */
export const DISTINCT_STYLE_COUNT = PLOT_SYMBOLS.length;

const GRAY_SERIES_INDEX = 7;

export const getAnalysisColor = (analysisIndex: number): string =>
  `var(${getSeriesColourVariable(analysisIndex < DISTINCT_STYLE_COUNT ? analysisIndex : GRAY_SERIES_INDEX)})`;

/** Plot channels for the dot that represents a run. */
export const RUN_DOT_CHANNELS = {
  fill: ({ analysisIndex }: RunPoint): string => getAnalysisColor(analysisIndex),
  symbol: ({ analysisIndex }: RunPoint): string => PLOT_SYMBOLS.at(analysisIndex) ?? 'circle',
};

/** Plot options for the ring around a selected run. */
export const SELECTION_RING_STYLE = { r: 8, stroke: 'var(--text)', strokeWidth: 1.5 };

export const formatRunLabel = ({ analyses }: OptimaMap, { analysisIndex, runIndex, id }: RunPoint): string =>
  `${analyses[analysisIndex].label}, ${analyses[analysisIndex].typicalRunId === id ? 'typical run' : `run ${runIndex + 1}`}`;

export const getTypicalRunPoint = ({ points }: OptimaMap, analysisIndex: number): RunPoint =>
  points.find((point) => point.analysisIndex === analysisIndex) as RunPoint;
