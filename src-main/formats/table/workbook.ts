import { strFromU8, strToU8, unzipSync, zipSync, type UnzipFileInfo } from 'fflate';
import Papa from 'papaparse';
import readWorkbook, { type Sheet } from 'read-excel-file/universal';
import { InputError, getErrorMessage } from '../../text/input-error.ts';
import { formatInteger, formatList } from '../../text/format-text.ts';
import { formatUnambiguousNumber } from './numbers.ts';
import { MAX_TABLE_CELL_COUNT, MAX_TABLE_ROW_COUNT } from './table.ts';

const MAX_UNCOMPRESSED_BYTES = 100_000_000;

/** A sheet is read as a dense array, so one cell with a large row and column index could exhaust memory. */
function checkSheetDimensions(sheetXml: string): void {
  let [columnCount, rowCount] = [0, 0];
  for (const [, columnLetters, rowNumber] of sheetXml.matchAll(/ r="([A-Z]{1,3})(\d+)"[^<>/]*>/g)) {
    columnCount = Math.max(
      columnCount,
      Array.from(columnLetters).reduce((columnNumber, letter) => 26 * columnNumber + parseInt(letter, 36) - 9, 0),
    );
    rowCount = Math.max(rowCount, Number(rowNumber));
    if (columnCount * rowCount > MAX_TABLE_CELL_COUNT || rowCount > MAX_TABLE_ROW_COUNT) {
      throw new InputError(
        `With cell ${columnLetters}${rowNumber}, a sheet spans over ${formatInteger(MAX_TABLE_CELL_COUNT)} cells. Clear it.`,
      );
    }
  }
}

/**
 * Converts errors such as #DIV/0! and uncomputed formulas to text. The library would read them as blanks, which count
 * as 0.
 */
const convertErrorCellsToText = (sheetXml: string): string =>
  sheetXml
    .replaceAll(' t="e"', ' t="str"')
    .replace(
      /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g,
      '<c $1 t="str"><v>=$2</v></c>',
    );

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  let uncompressedBytes = 0;
  const checkUncompressedSize = ({ originalSize }: UnzipFileInfo): boolean => {
    if ((uncompressedBytes += originalSize) <= MAX_UNCOMPRESSED_BYTES) return true;
    throw new InputError(`The workbook unpacks to over ${MAX_UNCOMPRESSED_BYTES / 1e6} MB. Save the sheet as CSV.`);
  };
  const zipEntries = unzipSync(bytes, { filter: checkUncompressedSize });
  for (const entryName of Object.keys(zipEntries).filter((path) => /worksheets\/[^/]+\.xml$/.test(path))) {
    const sheetXml = strFromU8(zipEntries[entryName]);
    checkSheetDimensions(sheetXml);
    zipEntries[entryName] = strToU8(convertErrorCellsToText(sheetXml));
  }
  return readWorkbook(zipSync(zipEntries, { level: 0 }).buffer);
}

/** Returns one sheet of an .xlsx workbook as tab-separated text, with one line per row. */
export async function readSheetAsTsv(
  fileName: string,
  bytes: Uint8Array,
  requestedSheet: string | undefined,
): Promise<string> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    const reason =
      error instanceof InputError
        ? error.data.reason
        : `This is not an .xlsx workbook that can be read (${getErrorMessage(error)}).`;
    throw new InputError(reason, { file: fileName, cause: error });
  });
  const nonEmptySheets = sheets.filter(({ data }) => data.length > 0);
  const matchingSheets = nonEmptySheets.filter(
    ({ sheet }) => requestedSheet === undefined || sheet.toLowerCase() === requestedSheet.toLowerCase(),
  );
  if (nonEmptySheets.length === 0) return '';
  if (matchingSheets.length !== 1) {
    const sheetNames = nonEmptySheets.map(({ sheet }) => `"${sheet}"`);
    const diagnosis =
      requestedSheet === undefined ? 'The workbook has several sheets.' : `No sheet "${requestedSheet}" has data.`;
    throw new InputError(`${diagnosis} Choose ${formatList(sheetNames, 20, 'or')}.`, {
      setting: 'sheet',
      file: fileName,
    });
  }
  const rows = matchingSheets[0].data.map((cells, rowIndex) =>
    cells.map((cell, columnIndex) => {
      if (typeof cell === 'number') return formatUnambiguousNumber(cell);
      if (typeof cell !== 'object' || cell === null) return String(cell ?? '').replace(/\s*[\r\n]\s*/g, ' ');
      throw new InputError(
        `The spreadsheet converted cell ${columnIndex + 1} of this row to a date. Format it as text and retype it.`,
        { file: fileName, line: rowIndex + 1, column: columnIndex + 1 },
      );
    }),
  );
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
}
