import { formatInteger } from '../../text/format-text.ts';
import type { NoteCollector } from '../note-collector.ts';
import { isNumber, type NumberReader } from '../table/numbers.ts';
import {
  getCell,
  getColumnNumber,
  quoteCell,
  throwCellError,
  throwLineError,
  MAX_TABLE_CELL_COUNT,
  type SourceRow,
} from '../table/table.ts';
import { countAsterisks } from './cell-values.ts';
import type { TableauHeader } from './header.ts';
import type { TableColumn } from './roles.ts';

export interface ConstraintColumns {
  readonly names: readonly string[];
  /** Maps each abbreviation that differs from its constraint's name to that name. */
  readonly abbreviations: Record<string, string>;
  readonly hasViolations: (row: SourceRow) => boolean;
  readonly readViolations: (row: SourceRow) => number[];
}

function collectAbbreviations(columns: readonly TableColumn[], abbreviationRow: SourceRow): Record<string, string> {
  const columnsByAbbreviation = Map.groupBy(columns, ({ index }) => getCell(abbreviationRow, index));
  return Object.fromEntries(
    [...columnsByAbbreviation]
      .filter(([abbreviation, group]) => group.length === 1 && !['', group[0].heading].includes(abbreviation))
      .map(([abbreviation, [{ heading }]]) => [abbreviation, heading]),
  );
}

/** Validates the names of the `columns` that are constraints, and returns a reader of their cells. */
export function createConstraintColumns(
  { nameRow, abbreviationRow }: TableauHeader,
  columns: readonly TableColumn[],
  readNumber: NumberReader,
  notes: NoteCollector,
): ConstraintColumns {
  const constraintColumns = columns.filter(({ role }) => role === 'constraint');
  const columnIndices = constraintColumns.map(({ index }) => index);
  const names = constraintColumns.map(({ heading, number }) => heading || `Column ${number}`);
  if (names.length === 0) throwLineError(nameRow, 'The header names no constraints.', { setting: 'roles' });
  const duplicateIndex = names.findIndex((name, index) => names.indexOf(name) < index);
  if (duplicateIndex >= 0) {
    throwCellError(
      nameRow,
      columnIndices[duplicateIndex],
      `Two constraints are named ${quoteCell(names[duplicateIndex])}. Rename one.`,
    );
  }

  const unnamedColumns = columns.filter(
    ({ heading, role, message, isRequested }) => heading === '' && role === 'ignored' && !message && !isRequested,
  );
  const checkUnnamedCell = (row: SourceRow, columnIndex: number): void => {
    const cell = getCell(row, columnIndex);
    if (isNumber(cell) || countAsterisks(cell))
      throwCellError(
        row,
        columnIndex,
        `${quoteCell(cell)} is in column ${getColumnNumber(row, columnIndex)}, which has no constraint's name.`,
        'roles',
      );
    if (cell) notes.addNote('Text in a column with no name was left out.', row);
  };
  const cellDescriptions = names.map((name) => `under ${name}`);

  let cellCount = 0;
  return {
    names,
    abbreviations: abbreviationRow ? collectAbbreviations(constraintColumns, abbreviationRow) : {},
    hasViolations: (row) => columnIndices.some((columnIndex) => getCell(row, columnIndex) !== ''),
    readViolations: (row) => {
      if ((cellCount += columnIndices.length) > MAX_TABLE_CELL_COUNT) {
        throwLineError(
          row,
          `Ictus reads at most ${formatInteger(MAX_TABLE_CELL_COUNT)} cells, counted as candidates times constraints.`,
        );
      }
      for (const { index } of unnamedColumns) checkUnnamedCell(row, index);
      for (let columnIndex = columns.length; columnIndex < row.cells.length; columnIndex++)
        checkUnnamedCell(row, columnIndex);
      return columnIndices.map((columnIndex, index) => {
        const cell = getCell(row, columnIndex);
        if (cell === '' || cell === '0') return 0;
        return (
          (cell[0] === '*' ? countAsterisks(cell) : undefined) ??
          readNumber(row, columnIndex, cellDescriptions[index], 'roles')
        );
      });
    },
  };
}
