/** Separates the rows of candidates from rows of weights, rows of totals and repeated headers. */
import { InputError } from '../../text/input-error.ts';
import type { NoteCollector } from '../note-collector.ts';
import { isNumber } from '../table/numbers.ts';
import { getCell, quoteCell, throwLineError, type SourceRow } from '../table/table.ts';
import { estimateCellValue, TOTALS_LABEL_PATTERN, WEIGHTS_LABEL_PATTERN } from './cell-values.ts';
import type { TableauHeader } from './header.ts';
import { findColumnIndex, parseRoleAssignments, parseTargetNumber, type TableColumn } from './roles.ts';

/** Maps each line that the `roles` setting names to whether it is a candidate. */
export function parseLineRoles(roles: string | undefined): Map<number, boolean> {
  return new Map(
    parseRoleAssignments(roles).flatMap(({ target, role }) => {
      const line = parseTargetNumber(target, 'line');
      if (line === undefined) return [];
      if (role === 'candidate' || role === 'ignored') return [[line, role === 'candidate'] as const];
      throw new InputError(`The role of a line is candidate or ignored, not ${role}.`, { setting: 'roles' });
    }),
  );
}

/** Yields the `rows` that describe candidates, and adds a note for each other row. */
export function* selectCandidateRows(
  rows: Iterable<SourceRow>,
  { nameRow, abbreviationRow }: TableauHeader,
  columns: readonly TableColumn[],
  lineRoles: ReadonlyMap<number, boolean>,
  notes: NoteCollector,
): Generator<SourceRow> {
  const [inputColumn, candidateColumn, hiddenColumn, countColumn] = (
    ['input', 'candidate', 'hidden', 'count'] as const
  ).map((role) => findColumnIndex(columns, role) ?? -1);
  const constraintColumns = columns.filter(({ role }) => role === 'constraint');
  let candidateRowCount = 0;
  let currentInput = '';
  // The counts are summed lazily, since few files have a row that needs the sums.
  const countCells: string[] = [];
  let [tableauStart, summedCount] = [0, 0];
  const prefixSums = [0];
  const isSumOfCounts = (row: SourceRow): boolean => {
    for (; summedCount < countCells.length; summedCount++)
      prefixSums.push(prefixSums[summedCount] + estimateCellValue(countCells[summedCount]));
    const value = estimateCellValue(getCell(row, countColumn));
    return [0, tableauStart].some(
      (start) =>
        summedCount - start > 1 && Math.abs(prefixSums[summedCount] - prefixSums[start] - value) < 0.01 * value,
    );
  };

  const isRepeatedHeader = ({ cells }: SourceRow): boolean =>
    [nameRow, abbreviationRow].some(
      (row) => row?.cells.length === cells.length && row.cells.every((cell, index) => cell === cells[index]),
    ) && !cells.some(isNumber);

  /** Returns what `row` holds if it is not a candidate. */
  const detectRowContent = (row: SourceRow): string | undefined => {
    const [input, candidate] = [getCell(row, inputColumn), getCell(row, candidateColumn)];
    if (getCell(row, hiddenColumn) !== '' || candidate !== '') {
      if (candidate === getCell(nameRow, candidateColumn) && isRepeatedHeader(row)) return 'A repeated header';
      if (candidateRowCount === 0 && input === '' && WEIGHTS_LABEL_PATTERN.test(candidate)) return 'A row of weights';
      const isFirstCandidate = input !== '' && input !== currentInput && !TOTALS_LABEL_PATTERN.test(input);
      if (isFirstCandidate || !TOTALS_LABEL_PATTERN.test(candidate)) return undefined;
      // "sum" and "σ" are plausible forms, and so is "total" in the tableau of that word.
      const isPlausibleForm = /^(sums?|σ)$/.test(candidate) || /^.?[a-z]*tota/.test(input || currentInput);
      if (isSumOfCounts(row) && !isPlausibleForm) return 'A row of totals';
      if (isPlausibleForm && !isSumOfCounts(row)) return undefined;
      return throwLineError(
        row,
        `${quoteCell(candidate)} could be a candidate or a row of totals. Give the role of line ${row.line}.`,
        { setting: 'roles' },
      );
    }
    if (isRepeatedHeader(row)) return 'A repeated header';
    if (!row.cells.some(isNumber)) return undefined;
    if (row.cells.some((cell) => TOTALS_LABEL_PATTERN.test(cell))) return 'A row of totals';
    const hasViolations = constraintColumns.some(({ index }) => getCell(row, index) !== '');
    const isLabeled = row.cells.some((cell) => WEIGHTS_LABEL_PATTERN.test(cell));
    if (hasViolations && (isLabeled || (candidateRowCount === 0 && input === ''))) return 'A row of weights';
    return input === '' && isSumOfCounts(row) ? 'A row of totals' : undefined;
  };

  const unseenLines = new Set(lineRoles.keys());
  for (const row of rows) {
    const isCandidate = lineRoles.get(row.line);
    unseenLines.delete(row.line);
    const content = isCandidate === undefined ? detectRowContent(row) : isCandidate ? undefined : 'A row';
    if (content !== undefined) {
      notes.addNote(`${content} was left out.`, row);
      continue;
    }
    const input = getCell(row, inputColumn);
    if (input !== '' && input !== currentInput) [currentInput, tableauStart] = [input, countCells.length];
    if (getCell(row, countColumn) !== '' || hiddenColumn < 0) countCells.push(getCell(row, countColumn));
    candidateRowCount++;
    yield row;
  }
  for (const line of unseenLines)
    throw new InputError(`Line ${line} is not a row below the header.`, { setting: 'roles' });
}
