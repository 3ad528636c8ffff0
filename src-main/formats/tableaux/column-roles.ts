/** Assigns a role to each column: from the settings, then from the headings and the values, and last by position. */
import { InputError } from '../../text/input-error.ts';
import type { ReadSettings } from '../read-settings.ts';
import { getCell, getColumnNumber, quoteCell, resolveColumnIndex } from '../table/table.ts';
import { isTextCell } from './cell-values.ts';
import { createColumnSampler } from './column-sample.ts';
import { assignDataRoles } from './data-columns.ts';
import { assignRemainingRoles } from './derived-columns.ts';
import { MAX_IMPORTED_CONSTRAINT_COUNT } from './draft.ts';
import type { TableauHeader } from './header.ts';
import { hasHeadingKind, type HeadingKind } from './headings.ts';
import { RoleTable } from './role-table.ts';
import { isUniqueRole, parseRoleAssignments, parseTargetNumber, type ColumnRole, type TableColumn } from './roles.ts';

function listColumns({ nameRow, abbreviationRow = nameRow, sampleRows }: TableauHeader): TableColumn[] {
  const headedCount = Math.max(nameRow.cells.length, abbreviationRow.cells.length);
  const filledCount = Math.max(...sampleRows.map(({ cells }) => cells.length));
  return Array.from(
    { length: Math.max(headedCount, Math.min(filledCount, MAX_IMPORTED_CONSTRAINT_COUNT)) },
    (_, index) => ({
      index,
      number: getColumnNumber(nameRow, index),
      heading: (getCell(nameRow, index) || getCell(abbreviationRow, index)).replaceAll('\n', ' '),
      role: undefined,
    }),
  );
}

/** Resolves a heading or a column number. A heading in the same case takes precedence, as `p` and `P` may both occur. */
function resolveColumn(columns: readonly TableColumn[], target: string, setting: 'roles' | 'countColumn'): TableColumn {
  const columnNumber = parseTargetNumber(target, 'column');
  const matches = columns.filter(({ heading, number }) =>
    columnNumber === undefined ? heading === target : number === columnNumber,
  );
  if (matches.length > 1)
    throw new InputError(`Several columns are headed ${quoteCell(target)}. Give a column number.`, { setting });
  if (matches.length === 1) return matches[0];
  const blankHeadings = Array<string>(columns[0].number - 1).fill('');
  const headings = [...blankHeadings, ...columns.map(({ heading }) => heading)];
  const index = resolveColumnIndex(target, headings, headings.length, setting) - blankHeadings.length;
  if (index < 0) throw new InputError(`Column ${target} is blank.`, { setting });
  return columns[index];
}

function assignRequestedRoles(table: RoleTable, { roles, countColumn }: ReadSettings): void {
  const requestRole = (target: string, role: ColumnRole, setting: 'roles' | 'countColumn'): void => {
    const column = resolveColumn(table.columns, target, setting);
    if (isUniqueRole(role) && (table.findColumn(role)?.index ?? column.index) !== column.index)
      throw new InputError(`Only one column can have the role "${role}".`, { setting });
    table.updateColumn(column, { role, isRequested: true });
  };
  for (const { target, role } of parseRoleAssignments(roles))
    if (parseTargetNumber(target, 'line') === undefined) requestRole(target, role, 'roles');
  if (countColumn === 'none') {
    throw new InputError('Tableaux cannot count each row once. To leave out a column, give it the role "ignored".', {
      setting: 'countColumn',
    });
  }
  if (countColumn !== undefined) requestRole(countColumn, 'count', 'countColumn');
}

/** Assigns the input, the candidate and the hidden parse. */
function assignLabelRoles(table: RoleTable, { sampleRows, isPositional }: TableauHeader): void {
  const hasText = ({ index }: TableColumn): boolean => {
    const cells = sampleRows.map((row) => getCell(row, index)).filter(Boolean);
    return 2 * cells.filter(isTextCell).length > cells.length;
  };
  const findHeadedColumn = (...kinds: HeadingKind[]): TableColumn | undefined => {
    const columns = table.listUnassigned(...kinds);
    return columns.find(hasText) ?? columns.at(0);
  };
  if (isPositional) {
    table.assignIfAvailable(table.columns[0], 'input');
    table.assignIfAvailable(table.columns[1], 'candidate');
  } else {
    table.assignIfAvailable(findHeadedColumn('input'), 'input');
    const [candidateColumn, overtColumn] = (['candidate', 'overtForm'] as const).map((kind) =>
      table.listUnassigned(kind).find(hasText),
    );
    // Beside a column of surface forms, as in GLaPL, the candidates are their parses.
    if (candidateColumn && overtColumn && /^cand/i.test(candidateColumn.heading) && !findHeadedColumn('hidden'))
      table.assignIfAvailable(candidateColumn, 'hidden');
    table.assignIfAvailable(findHeadedColumn('candidate', 'overtForm'), 'candidate');
    table.assignIfAvailable(findHeadedColumn('hidden'), 'hidden');
  }
  table.assignIfAvailable(table.listUnassigned('hidden', 'parse').find(hasText), 'hidden');

  const textColumns = table
    .listUnassigned()
    .filter((column) => hasText(column) && !hasHeadingKind(column.heading, 'comment', 'winner', 'rowNumber'));
  if (textColumns.length !== 1) return;
  for (const role of ['input', 'candidate'] as const)
    table.assignIfAvailable(textColumns[0], role, `was read as the ${role}, since no heading names that.`);
}

export function assignColumnRoles(header: TableauHeader, settings: ReadSettings): readonly TableColumn[] {
  const table = new RoleTable(listColumns(header));
  assignRequestedRoles(table, settings);
  assignLabelRoles(table, header);
  const sampleColumn = createColumnSampler(header, table.columns);
  assignDataRoles(table, header, sampleColumn, settings);
  assignRemainingRoles(table, header, sampleColumn);
  return table.columns;
}
