/** The header and the column roles of a table of candidates. */
import { formatInteger } from '../../text/format-text.ts';
import type { InputFormat, ReadSettings } from '../read-settings.ts';
import type { DecodedSource } from '../source.ts';
import { throwCellError, throwLineError, type SourceRow } from '../table/table.ts';
import { assignColumnRoles } from './column-roles.ts';
import { MAX_IMPORTED_CONSTRAINT_COUNT } from './draft.ts';
import { findHeader, findUnrecognizedHeader, type TableauHeader } from './header.ts';
import { normalizeHeading } from './headings.ts';
import { findColumnIndex, type ColumnRole, type TableColumn } from './roles.ts';

export interface TableLayout {
  readonly header: TableauHeader;
  readonly columns: readonly TableColumn[];
}

/** OT-Help's comment. */
export const isCommentRow = ({ cells }: SourceRow): boolean =>
  cells.some((cell) => cell.length > 2 && cell.includes('/**'));

export const OT_HELP_END_MARKER = '[end of tableaux]';
export const isEndMarker = ({ cells }: SourceRow): boolean =>
  cells[0].length === OT_HELP_END_MARKER.length && cells[0].toLowerCase() === OT_HELP_END_MARKER;

/** Returns the first rows of `source`, without OT-Help's comments and options. */
export const listHeadRows = ({ head }: DecodedSource): SourceRow[] =>
  head.slice(0, head.some(isEndMarker) ? head.findIndex(isEndMarker) : undefined).filter((row) => !isCommentRow(row));

/** Allows for the columns that are not constraints. */
const MAX_COLUMN_COUNT = 2 * MAX_IMPORTED_CONSTRAINT_COUNT;
const CONSTRAINT_LIMIT_MESSAGE = `Ictus reads at most ${formatInteger(MAX_IMPORTED_CONSTRAINT_COUNT)} constraints.`;

/** The roles in the result may be incomplete: see `checkTableLayout`. */
export function detectTableLayout(source: DecodedSource, settings: ReadSettings): TableLayout {
  const headRows = listHeadRows(source);
  const header =
    findHeader(headRows) ??
    findUnrecognizedHeader(headRows) ??
    throwLineError(
      headRows.at(0) ?? { line: 1 },
      'There is no header. Its first three cells should be blank or "Input, Output, Frequency", and the rest name the constraints.',
    );
  if ([header.nameRow, header.abbreviationRow].some((row) => row && row.cells.length > MAX_COLUMN_COUNT))
    throwLineError(header.nameRow, CONSTRAINT_LIMIT_MESSAGE);
  return { header, columns: assignColumnRoles(header, settings) };
}

/** Throws if the input or the candidate has no column, or if the role of a column is in doubt. */
export function checkTableLayout({ header: { nameRow }, columns }: TableLayout): void {
  for (const [role, heading] of [
    ['input', 'input'],
    ['candidate', 'output'],
  ] as const) {
    if (findColumnIndex(columns, role) !== undefined) continue;
    throwLineError(nameRow, `The header has no column "${heading}". Give a column the role "${role}".`, {
      setting: 'roles',
    });
  }
  const ambiguousColumns = columns.filter(({ role }) => role === undefined);
  if (ambiguousColumns.length > 0)
    throwCellError(nameRow, ambiguousColumns[0].index, ambiguousColumns[0].message ?? '', 'roles');
  if (columns.filter(({ role }) => role === 'constraint').length > MAX_IMPORTED_CONSTRAINT_COUNT)
    throwLineError(nameRow, CONSTRAINT_LIMIT_MESSAGE);
}

/** Returns the program whose layout the table has. */
export function detectDialect({ header, columns }: TableLayout): InputFormat {
  const getHeading = (role: ColumnRole): string | undefined => {
    const column = columns.find((otherColumn) => otherColumn.role === role);
    return column && normalizeHeading(column.heading);
  };
  if (getHeading('count') === 'target p') return 'softstress';
  if (getHeading('count') === 'obs prob' || getHeading('tableau-frequency') === 'tab prob') return 'glapl';
  if (getHeading('hidden') !== undefined) return getHeading('hidden') === 'hr' ? 'csv' : 'hgr';
  if (getHeading('winner') === 'opt') return 'otworkplace';
  if (header.abbreviationRow) return 'otsoft';
  if (getHeading('count') === 'probability') return 'hgr';
  return getHeading('input') === 'input' ? 'maxent-ot' : 'otsoft';
}
