import { writeTable } from '../formats/table/write-table.ts';
import { toBlockCell, type CellValue, type TableBlock } from './blocks.ts';

/** Returns the header and body of `table` as exported values. */
export const listTableValues = ({ head, body }: TableBlock): CellValue[][] =>
  [...head, ...body].map((row) => row.map(toBlockCell).map(({ text, value = text }) => value));

/** Missing values become empty cells, and booleans are spelled as R and spreadsheets read them. */
export const writeCsv = (rows: readonly (readonly CellValue[])[]): string =>
  writeTable(
    rows.map((row) => row.map((value) => (typeof value === 'boolean' ? String(value).toUpperCase() : (value ?? '')))),
    ',',
  );
