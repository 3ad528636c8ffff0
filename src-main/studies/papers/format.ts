/** A paper's tables, as `Block` values and as JSON records. */
import type { Block } from '../../presentation/blocks.ts';
import { formatCount, formatInteger } from '../../text/format-text.ts';
import type { PaperCell, PaperTable } from './model/paper.ts';

export const DIFFERENCE_LABEL = 'differs from the paper';

/** Formats the number of saved runs as "12 of 500 runs", or as "500 runs" if none is missing. */
export const formatRunProgress = (savedCount: number, plannedCount: number): string =>
  (savedCount < plannedCount ? `${formatInteger(savedCount)} of ` : '') + formatCount(plannedCount, 'run');

/** Returns '' if `noResultCount` is 0. */
export const describeRunsWithoutResult = (noResultCount: number): string =>
  noResultCount === 0 ? '' : `The tables count ${formatCount(noResultCount, 'run')} without a result as missing.`;

export const formatMissingSuffix = ({ missingRunCount }: PaperCell): string =>
  missingRunCount ? ` (${formatInteger(missingRunCount)} missing)` : '';

/** Returns `table` with the number of missing runs in the text of each cell. */
export const appendMissingCounts = (table: PaperTable): PaperTable => ({
  ...table,
  body: table.body.map((row) => row.map((cell) => ({ ...cell, text: cell.text + formatMissingSuffix(cell) }))),
});

/** Returns `table` with an asterisk on each differing value, followed by its notes. */
export function buildPaperTableBlocks(table: PaperTable): Block[] {
  const body = appendMissingCounts(table).body.map((row) =>
    row.map((cell) => (cell.differs ? { ...cell, text: `${cell.text}*` } : cell)),
  );
  const notes = body.flat().some(({ differs }) => differs) ? [`* ${DIFFERENCE_LABEL}.`, ...table.notes] : table.notes;
  return [{ ...table, body }, ...(notes.length > 0 ? [notes.join('\n')] : [])];
}

interface PaperCellRecord {
  readonly text: string;
  readonly kind?: 'form' | 'constraint';
  readonly runs?: {
    readonly ids?: readonly string[];
    readonly part?: string;
    readonly learner?: string;
    readonly language?: string | readonly string[];
    readonly success?: boolean;
  };
  readonly differs?: boolean;
  readonly missingRunCount?: number;
  readonly estimate?: { low: number; high: number; measured: number; published?: number };
}

export interface PaperTableRecord {
  readonly experiment: string;
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly PaperCellRecord[])[];
  readonly notes: readonly string[];
  readonly comparisons?: readonly { label: string; a: string; b: string }[];
}

const serializePaperCell = ({ text, kind, runs, differs, missingRunCount, estimate }: PaperCell): PaperCellRecord => ({
  text,
  kind,
  runs: runs && {
    ids: runs.ids,
    part: runs.part,
    learner: runs.learner,
    language: runs.language,
    success: runs.success,
  },
  differs,
  missingRunCount,
  estimate: estimate && {
    low: estimate.low,
    high: estimate.high,
    measured: estimate.measured,
    published: estimate.published,
  },
});

export const serializePaperTable = (experimentId: string, table: PaperTable): PaperTableRecord => ({
  experiment: experimentId,
  title: table.caption,
  columns: table.head[0].map(({ text }) => text),
  rows: table.body.map((row) => row.map(serializePaperCell)),
  notes: table.notes,
  comparisons: table.comparisons?.map(({ label, runIds }) => ({ label, a: runIds[0], b: runIds[1] })),
});
