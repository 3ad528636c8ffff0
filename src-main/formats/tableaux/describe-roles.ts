import { formatRoleAssignments, parseTargetNumber, type RoleAssignment, type TableColumn } from './roles.ts';
import { parseLineRoles } from './row-roles.ts';

const STANDARD_ROLES: readonly TableColumn['role'][] = ['input', 'candidate', 'hidden', 'count', 'constraint'];

/**
 * Returns the sentence of a language's description that records its table's roles, as a value of the `roles` setting.
 * Returns undefined for a standard table, in which no role was requested and no column was left out.
 */
export function describeRoles(columns: readonly TableColumn[], roles: string | undefined): string | undefined {
  const lineAssignments = Array.from(parseLineRoles(roles), ([line, isCandidate]): RoleAssignment => ({
    target: `line ${line}`,
    role: isCandidate ? 'candidate' : 'ignored',
  }));
  const usedColumns = columns.filter(
    ({ heading, role, message, isRequested }) => role !== 'ignored' || heading || message || isRequested,
  );
  const isStandard = usedColumns.every(({ role, isRequested }) => STANDARD_ROLES.includes(role) && !isRequested);
  if (isStandard && lineAssignments.length === 0) return undefined;
  const isUsableTarget = (heading: string): boolean =>
    /^[^=]+$/.test(heading) &&
    (parseTargetNumber(heading, 'line') ?? parseTargetNumber(heading, 'column')) === undefined &&
    columns.filter((column) => column.heading === heading).length === 1;
  const columnAssignments = usedColumns.flatMap(({ heading, number, role, isRequested }) =>
    role && (role !== 'constraint' || isRequested)
      ? [{ target: isUsableTarget(heading) ? heading : `column ${number}`, role }]
      : [],
  );
  return `Roles: ${formatRoleAssignments([...columnAssignments, ...lineAssignments])}.`;
}
