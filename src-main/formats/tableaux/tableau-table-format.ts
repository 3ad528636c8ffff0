/** Reads the formats that are a table of candidates. They differ mainly in their headers. */
import type { Tableau } from '../../grammar/tableaux.ts';
import type { FileFormat } from '../format.ts';
import { NoteCollector } from '../note-collector.ts';
import { FORMAT_NAMES, type InputFormat } from '../read-settings.ts';
import type { DecodedSource } from '../source.ts';
import { createNumberReader, isNumber, type NumberReader } from '../table/numbers.ts';
import { throwLineError, type SourceRow } from '../table/table.ts';
import { parseCandidateRows } from './candidate-rows.ts';
import { createConstraintColumns } from './constraint-columns.ts';
import { applyTableauFrequency, finalizeTableau } from './draft.ts';
import { findHeader } from './header.ts';
import { parseHiddenStructureRows } from './hidden-structure-rows.ts';
import { findColumnIndex, formatColumnName, type ColumnRole } from './roles.ts';
import { createRowReader } from './row-reader.ts';
import { parseLineRoles, selectCandidateRows } from './row-roles.ts';
import {
  checkTableLayout,
  detectDialect,
  detectTableLayout,
  isCommentRow,
  isEndMarker,
  listHeadRows,
  OT_HELP_END_MARKER,
  type TableLayout,
} from './table-layout.ts';
import { hasOnlyNegativeViolations } from './warnings.ts';

/** These programs write violations as negative numbers, and add the weighted violations to the harmony. */
const NEGATIVE_VIOLATION_DIALECTS: readonly InputFormat[] = ['softstress', 'glapl'];

/** Yields the rows after the header and before OT-Help's end marker, excluding OT-Help comments. */
function* iterateBodyRows(
  { rows, text }: DecodedSource,
  { header: { nameRow, abbreviationRow = nameRow } }: TableLayout,
  notes: NoteCollector,
): Generator<SourceRow> {
  const hasComments = text.includes('/**');
  for (const row of rows) {
    if (hasComments && isCommentRow(row)) notes.addNote('A comment, marked /**, was left out.', row);
    else if (isEndMarker(row)) {
      notes.addNote('The tableaux end here. Anything below was left out.', row);
      return;
    } else if (row.line > abbreviationRow.line) yield row;
  }
}

function addLayoutNotes(source: DecodedSource, { header, columns }: TableLayout, notes: NoteCollector): void {
  for (const row of listHeadRows(source).filter(({ line }) => line < header.nameRow.line)) {
    const hasWeights = row.cells.filter(Boolean).slice(1).every(isNumber) && row.cells.slice(2).some(isNumber);
    notes.addNote(hasWeights ? 'A row of weights was left out.' : 'Text above the header was left out.', row);
  }
  for (const column of columns) {
    if (column.message) notes.addNote(column.message, { setting: 'roles' });
    if (column.role === 'winner' && findColumnIndex(columns, 'count') !== undefined)
      notes.addNote(`${formatColumnName(column)} marks winners, and was left out in favor of the counts.`, {
        setting: 'roles',
      });
    if (column.role === 'tableau-frequency')
      notes.addNote(
        `${formatColumnName(column)} gives each tableau's frequency, which its candidates share in proportion.`,
      );
  }
}

function createCellReader(
  source: DecodedSource,
  layout: TableLayout,
  decimalMark: Parameters<typeof createNumberReader>[1],
): NumberReader {
  const listIndices = (...roles: ColumnRole[]): number[] =>
    layout.columns.filter(({ role }) => role && roles.includes(role)).map(({ index }) => index);
  const rows = { [Symbol.iterator]: () => iterateBodyRows(source, layout, new NoteCollector()) };
  const textColumns = listIndices('input', 'candidate', 'hidden', 'ignored');
  return createNumberReader({ ...source, rows }, decimalMark, textColumns, listIndices('constraint'));
}

function negateViolations({ input, outputs }: Tableau): Tableau {
  return {
    input,
    outputs: outputs.map((output) => ({
      ...output,
      parses: output.parses.map(({ parse, violations }) => ({ parse, violations: violations.map(Math.abs) })),
    })),
  };
}

export const tableauTableFormat: FileFormat = {
  canRead: (source) => findHeader(listHeadRows(source)) !== undefined,

  read(source, settings) {
    const notes = new NoteCollector();
    const layout = detectTableLayout(source, settings);
    const { header, columns } = layout;
    checkTableLayout(layout);
    addLayoutNotes(source, layout, notes);
    const dialect =
      settings.inputFormat ?? (source.text.includes(OT_HELP_END_MARKER) ? 'ot-help' : detectDialect(layout));

    const readNumber = createCellReader(source, layout, settings.decimalMark);
    const reader = createRowReader(columns, createConstraintColumns(header, columns, readNumber, notes), readNumber);
    const bodyRows = iterateBodyRows(source, layout, notes);
    const rows = selectCandidateRows(bodyRows, header, columns, parseLineRoles(settings.roles), notes);
    const parseRows = reader.hiddenColumn >= 0 || dialect === 'hgr' ? parseHiddenStructureRows : parseCandidateRows;
    const drafts = parseRows(rows, reader, notes);
    if (drafts.length === 0)
      throwLineError(header.abbreviationRow ?? header.nameRow, 'There are no candidates below the header.');
    if (findColumnIndex(columns, 'tableau-frequency') !== undefined) drafts.forEach(applyTableauFrequency);

    let tableaux = drafts.map(finalizeTableau);
    if (NEGATIVE_VIOLATION_DIALECTS.includes(dialect) && hasOnlyNegativeViolations(tableaux)) {
      tableaux = tableaux.map(negateViolations);
      notes.addNote(`${FORMAT_NAMES[dialect]} writes violations as negative numbers. They were read as penalties.`);
    }
    const { names, abbreviations } = reader;
    return {
      label: FORMAT_NAMES[dialect],
      languageData: {
        tableaux: { constraints: names, tableaux },
        ...(Object.keys(abbreviations).length > 0 && { abbreviations }),
      },
      notes: notes.listNotes(),
      layout,
    };
  },
};
