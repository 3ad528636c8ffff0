/** A paper's tables extend the block model with the comparison of published and measured values. */
import type { Condition } from '../../../archive/conditions.ts';
import type { RunFilter } from '../../../archive/run-filter.ts';
import type { Run } from '../../../archive/runs.ts';
import type { Interval } from '../../../numerics/interval.ts';
import type { ExperimentPart } from '../../../execution/plan.ts';
import { createColumn, type BlockCell, type ColumnLayout, type TableBlock } from '../../../presentation/blocks.ts';

export type PaperRunFilter = Pick<RunFilter, 'ids' | 'part' | 'learner' | 'language' | 'success'>;

export interface PaperCell extends BlockCell {
  /** A filter for the runs that the cell summarizes, within the paper's experiment. */
  readonly runs?: PaperRunFilter;
  /** Whether the cell is a measured value that differs from the published one. */
  readonly differs?: boolean;
  /** The number of planned runs that the value excludes, because they were not run, were deleted or have no result. */
  readonly missingRunCount?: number;
  readonly kind?: 'form' | 'constraint';
  /** The data for plotting the interval in `text`. All values are proportions from 0 to 1. */
  readonly estimate?: Interval & { readonly measured: number; readonly published?: number };
}

/** The placeholder for a measurement whose runs are all missing. */
export const PENDING_CELL: PaperCell = { text: '…' };

export const createTextCell = (text: string | number): PaperCell => ({ text: String(text) });

/** `text` names the group only in the group's first column, and the exported `value` names it in each. */
export interface PaperHeading extends BlockCell {
  /** The heading without its group. */
  readonly title: string;
  /** The heading that spans this column and the adjacent ones of the same group. */
  readonly group?: string;
  readonly align: ColumnLayout['align'];
}

export interface PaperTable extends TableBlock {
  /** `caption` joins `title` and `subtitle`. */
  readonly title: string;
  readonly subtitle?: string;
  readonly head: readonly [readonly PaperHeading[]];
  readonly body: readonly (readonly PaperCell[])[];
  readonly notes: readonly string[];
  /** Pairs of runs to offer for comparison. */
  readonly comparisons?: readonly { readonly label: string; readonly runIds: readonly [string, string] }[];
}

export const capitalizeFirstLetter = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const createTextHeadings = (...titles: string[]): PaperHeading[] =>
  titles.map((title) => ({ text: title, title, align: 'left' }));

export const createNumberHeadings = (...titles: string[]): PaperHeading[] =>
  titles.map((title) => ({ text: title, title, align: 'right' }));

export const groupHeadings = (group: string, headings: readonly PaperHeading[]): PaperHeading[] =>
  headings.map(({ text, align }, index) => {
    const title = capitalizeFirstLetter(text);
    return { text: index === 0 ? `${group}: ${text}` : text, value: `${group}: ${title}`, title, group, align };
  });

interface PaperTableContent extends Pick<PaperTable, 'title' | 'subtitle' | 'body' | 'notes' | 'comparisons'> {
  readonly headings: readonly PaperHeading[];
}

export const createPaperTable = ({ headings, ...content }: PaperTableContent): PaperTable => ({
  ...content,
  caption: content.subtitle === undefined ? content.title : `${content.title}: ${content.subtitle}`,
  columns: headings.map(({ align, group }, index) =>
    createColumn(align, index > 0 && group !== headings[index - 1].group ? 'solid' : 'none'),
  ),
  head: [headings],
});

/** The contents of one experiment of a paper. */
export interface Reproduction {
  /** The `designVersion` of the paper when the experiment was created. */
  readonly designVersion: number;
  readonly isQuick: boolean;
  readonly conditions: readonly Condition[];
  /** The runs that have a result. They may be any subset of the planned runs, including the empty one. */
  readonly runs: readonly Run[];
}

/** A paper's experiments, as the parts of one Ictus experiment, and its tables of published and measured values. */
export interface Paper {
  readonly name: string;
  readonly title: string;
  readonly citation: string;
  /** Increases when the parts change. `buildTables` accepts every version that has been released. */
  readonly designVersion: number;
  /** Describes what the quick mode omits. Undefined if the paper has no quick mode. */
  readonly describeQuickMode?: (designVersion: number) => string;
  readonly buildParts: (isQuick: boolean) => ExperimentPart[];
  readonly buildTables: (reproduction: Reproduction) => PaperTable[];
}
