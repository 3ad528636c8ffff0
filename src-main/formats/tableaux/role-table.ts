import { hasHeadingKind, type HeadingKind } from './headings.ts';
import { formatColumnName, isUniqueRole, type ColumnRole, type TableColumn } from './roles.ts';

/** The columns of a table while their roles are assigned. Each `predicate` continues a sentence that names the column. */
export class RoleTable {
  readonly #columns: TableColumn[];

  constructor(columns: readonly TableColumn[]) {
    this.#columns = [...columns];
  }

  get columns(): readonly TableColumn[] {
    return this.#columns;
  }

  findColumn(role: ColumnRole): TableColumn | undefined {
    return this.#columns.find((column) => column.role === role);
  }

  isUnassigned({ index }: TableColumn): boolean {
    const { role, message } = this.#columns[index];
    return role === undefined && message === undefined;
  }

  /** Lists the columns with neither a role nor a question. If `kinds` are given, their headings must have one. */
  listUnassigned(...kinds: readonly HeadingKind[]): TableColumn[] {
    return this.#columns.filter(
      (column) => this.isUnassigned(column) && (kinds.length === 0 || hasHeadingKind(column.heading, ...kinds)),
    );
  }

  updateColumn({ index }: TableColumn, changes: Partial<TableColumn>): void {
    this.#columns[index] = { ...this.#columns[index], ...changes };
  }

  /** Does nothing if `column` is already assigned, or if `role` is unique and another column has it. */
  assignIfAvailable(column: TableColumn | undefined, role: ColumnRole, predicate?: string): void {
    if (!column || !this.isUnassigned(column) || (isUniqueRole(role) && this.findColumn(role))) return;
    this.updateColumn(column, { role, message: predicate && `${formatColumnName(column)} ${predicate}` });
  }

  /** Leaves out `column`, with a note that it holds `content`. */
  ignoreColumn(column: TableColumn, content: string): void {
    this.assignIfAvailable(column, 'ignored', `holds ${content}, and was left out.`);
  }

  /** Records that the user must choose between `alternatives`, such as "counts or violations". */
  markAmbiguous(column: TableColumn, alternatives: string): void {
    this.updateColumn(column, { message: `${formatColumnName(column)} could hold ${alternatives}. Give its role.` });
  }
}
