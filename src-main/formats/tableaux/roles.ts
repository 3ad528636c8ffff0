/** The roles of a table's columns and rows, and the syntax of the `roles` setting. */
import { formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import { COLUMN_ROLE_NAMES } from '../read-settings.ts';
import { quoteCell } from '../table/table.ts';

export type ColumnRole = keyof typeof COLUMN_ROLE_NAMES;

export interface TableColumn {
  /** The index into a row's cells. */
  readonly index: number;
  /** The one-based column number in the file. */
  readonly number: number;
  readonly heading: string;
  /** Undefined if the heading and the values leave the role in doubt. */
  readonly role: ColumnRole | undefined;
  /** The question if `role` is undefined, and otherwise a note for the user. */
  readonly message?: string;
  /** Whether a setting gave the role. */
  readonly isRequested?: boolean;
}

export interface RoleAssignment {
  /** A heading, a column number, `column N` or `line N`. */
  readonly target: string;
  readonly role: ColumnRole;
}

/** Whether at most one column may have `role`. */
export const isUniqueRole = (role: ColumnRole): boolean => role !== 'constraint' && role !== 'ignored';

export const findColumnIndex = (columns: readonly TableColumn[], role: ColumnRole): number | undefined =>
  columns.find((column) => column.role === role)?.index;

/** Names `column` at the start of a sentence. */
export const formatColumnName = ({ heading, number }: Pick<TableColumn, 'heading' | 'number'>): string =>
  heading === '' ? `Column ${number}` : `The column ${quoteCell(heading)}`;

const ROLES = Object.keys(COLUMN_ROLE_NAMES);
/** A heading may contain commas and equals signs, so an assignment ends only after a role. */
const ASSIGNMENT_PATTERN = new RegExp(`(.+?)= *(${ROLES.join('|')}) *(?:,|$)`, 'giy');

/** Parses `text` such as `H=constraint,3=count,line 9=ignored`. */
export function parseRoleAssignments(text = ''): RoleAssignment[] {
  const matches = [...text.matchAll(ASSIGNMENT_PATTERN)];
  const unparsedText = text.slice(matches.map(([match]) => match).join('').length).trim();
  if (unparsedText !== '') {
    throw new InputError(
      `Expected COLUMN=ROLE, but found ${quoteCell(unparsedText)}. A role is ${formatList(ROLES, Infinity, 'or')}.`,
      { setting: 'roles' },
    );
  }
  return matches.map(([, target, role]) => ({ target: target.trim(), role: role.toLowerCase() as ColumnRole }));
}

export const formatRoleAssignments = (assignments: readonly RoleAssignment[]): string =>
  assignments.map(({ target, role }) => `${target}=${role}`).join(',');

/** Returns N if `target` is `line N` or `column N`, as `unit` specifies. */
export function parseTargetNumber(target: string, unit: 'line' | 'column'): number | undefined {
  const match = /^(line|column) *(\d+)$/i.exec(target);
  return match?.[1].toLowerCase() === unit ? Number(match[2]) : undefined;
}
