import { isNumber, type NumberReader } from '../table/numbers.ts';
import { getCell, getColumnNumber, quoteCell, throwCellError, type SourceRow } from '../table/table.ts';
import { parseWinnerMark } from './cell-values.ts';
import type { ConstraintColumns } from './constraint-columns.ts';
import type { DraftTableau } from './draft.ts';
import { checkFrequency } from './observations.ts';
import { findColumnIndex, type TableColumn } from './roles.ts';

/** Reads the cells of a row by their roles. The index of an absent column is -1, whose cells are blank. */
export interface RowReader extends ConstraintColumns {
  readonly inputColumn: number;
  readonly candidateColumn: number;
  readonly hiddenColumn: number;
  /** The column of counts or, if there is none, of winner marks. */
  readonly frequencyColumn: number;
  /** Returns undefined for a blank cell. */
  readonly readFrequency: (row: SourceRow) => number | undefined;
  /** Stores the tableau frequency of `row` in `tableau`, and throws if an earlier row has another. */
  readonly recordTableauFrequency: (row: SourceRow, tableau: DraftTableau) => void;
}

export function createRowReader(
  columns: readonly TableColumn[],
  constraints: ConstraintColumns,
  readNumber: NumberReader,
): RowReader {
  const [inputColumn, candidateColumn, hiddenColumn, countColumn, winnerColumn, tableauFrequencyColumn] = (
    ['input', 'candidate', 'hidden', 'count', 'winner', 'tableau-frequency'] as const
  ).map((role) => findColumnIndex(columns, role) ?? -1);

  const readCount = (row: SourceRow, columnIndex: number, description: string): number | undefined => {
    if (getCell(row, columnIndex) === '') return undefined;
    const frequency = readNumber(row, columnIndex, description, 'roles');
    checkFrequency({ line: row.line, column: getColumnNumber(row, columnIndex), frequency });
    return frequency;
  };
  const readWinnerMark = (row: SourceRow): number | undefined => {
    const cell = getCell(row, winnerColumn);
    if (cell === '' || isNumber(cell)) return readCount(row, winnerColumn, 'the winner mark');
    return (
      parseWinnerMark(cell) ??
      throwCellError(row, winnerColumn, `${quoteCell(cell)} is not a winner mark, such as 1, x or yes.`, 'roles')
    );
  };

  return {
    ...constraints,
    inputColumn,
    candidateColumn,
    hiddenColumn,
    frequencyColumn: countColumn < 0 ? winnerColumn : countColumn,
    readFrequency: countColumn < 0 ? readWinnerMark : (row) => readCount(row, countColumn, 'the frequency'),
    recordTableauFrequency(row, tableau) {
      const frequency = readCount(row, tableauFrequencyColumn, 'the tableau frequency');
      tableau.frequency ??= frequency;
      if (frequency === undefined || frequency === tableau.frequency) return;
      throwCellError(
        row,
        tableauFrequencyColumn,
        `The tableau of ${quoteCell(tableau.input)} has the frequency ${frequency} here, but ${tableau.frequency ?? 0} above.`,
        'roles',
      );
    },
  };
}
