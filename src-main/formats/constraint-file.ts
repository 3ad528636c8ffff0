/**
 * Reads and writes a constraint set as a table with one name, definition and description per row. The row
 * `candidates` has the generator and the description of the set. See docs/constraints.md.
 */
import type { Constraint, ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import { getLibraryConstraint } from '../grammar/constraints/library.ts';
import { checkConstraint, checkConstraintSet } from '../grammar/constraints/validate-set.ts';
import { GENERATOR_NAMES, type GeneratorName } from '../grammar/generators.ts';
import { addErrorContext } from '../text/input-error.ts';
import { formatList } from '../text/format-text.ts';
import { readSettings, type ReadSettings } from './read-settings.ts';
import { openSource, type DecodedSource, type SourceFile } from './source.ts';
import { splitTable } from './table/split-table.ts';
import { getCell, quoteCell, throwLineError, type SourceRow, type SourceTable } from './table/table.ts';
import { writeTable } from './table/write-table.ts';

const HEADING_PATTERNS = [/^(constraints?|names?)$/i, /^(definitions?|patterns?)$/i, /^descriptions?$/i];
const CANDIDATES_KEYWORD = 'candidates';

const isHeader = ({ cells }: SourceRow): boolean =>
  HEADING_PATTERNS[0].test(cells[0]) ||
  HEADING_PATTERNS.slice(0, 2).every((headingPattern) => cells.some((cell) => headingPattern.test(cell)));
const isCandidatesKeyword = (cell: string): boolean => cell.toLowerCase() === CANDIDATES_KEYWORD;
const findGeneratorName = ({ cells }: SourceRow): GeneratorName | undefined =>
  cells.flatMap((cell) => GENERATOR_NAMES.filter((name) => name === cell.toLowerCase())).at(0);
const isCandidatesRow = (row: SourceRow): boolean =>
  row.cells.some(isCandidatesKeyword) &&
  (row.cells.filter(Boolean).length <= 2 || findGeneratorName(row) !== undefined);

/** Most rows may contain only a name, so this uses the delimiter that splits the most rows, with no minimum count. */
function parseRows({ text }: DecodedSource): SourceRow[] {
  const countSplitRows = ({ head }: SourceTable): number => head.filter(({ cells }) => cells.length > 1).length;
  const tables = ['\t', ';', ','].map((delimiter) => splitTable(text, delimiter));
  return [
    ...tables.reduce((bestTable, table) => (countSplitRows(table) > countSplitRows(bestTable) ? table : bestTable))
      .rows,
  ];
}

function readGeneratorName(rows: readonly SourceRow[]): GeneratorName {
  const [row, duplicateRow] = [rows.at(0), rows.at(1)];
  if (!row) return 'feet';
  if (duplicateRow) throwLineError(duplicateRow, `The candidates are already named on line ${row.line}.`);
  const invalidName = row.cells.find((cell) => cell !== '' && !isCandidatesKeyword(cell)) ?? '';
  return (
    findGeneratorName(row) ??
    throwLineError(
      row,
      `The candidates are ${formatList(GENERATOR_NAMES, Infinity, 'or')}, not ${quoteCell(invalidName)}.`,
    )
  );
}

/** Builds a constraint from a row's cells. If `definition` is empty, looks up `name` in the constraint library. */
function parseConstraint([name, definition, description]: readonly string[]): Constraint {
  if (definition !== '' || name === '') return { name, definition, description };
  const libraryEntry = getLibraryConstraint(name);
  return description === '' ? libraryEntry : { ...libraryEntry, description };
}

function parseConstraintSet(source: DecodedSource): ConstraintSet {
  const rows = parseRows(source);
  const candidates = readGeneratorName(rows.filter(isCandidatesRow));
  const headerIndex = rows.findIndex(isHeader);
  const header = headerIndex < 0 ? undefined : rows[headerIndex].cells;
  const columnIndices = HEADING_PATTERNS.map(
    (headingPattern, index) => header?.findIndex((cell) => headingPattern.test(cell)) ?? index,
  );
  const bodyRows = rows
    .slice(headerIndex + 1)
    .filter((row) => !isCandidatesRow(row) && row.cells.join() !== header?.join());
  const constraints: Constraint[] = [];
  for (const row of bodyRows) {
    if (header && columnIndices[1] < 0 && header.some((_, columnIndex) => !columnIndices.includes(columnIndex))) {
      throwLineError(rows[headerIndex], 'No column is headed "definition".');
    }
    if (row.cells.length > (header ?? HEADING_PATTERNS).length) {
      throwLineError(row, 'There are more cells than columns. Put a description that has commas in quotes.');
    }
    addErrorContext({ line: row.line }, () => {
      const constraint = parseConstraint(
        columnIndices.map((columnIndex) => getCell(row, columnIndex).replace(/\s+/g, ' ')),
      );
      checkConstraint(constraint, constraints, candidates);
      constraints.push(constraint);
    });
  }
  const candidatesRow = rows.find(isCandidatesRow);
  const description = candidatesRow ? getCell(candidatesRow, columnIndices[2]).replace(/\s+/g, ' ') : '';
  const parsedSet = { name: source.name, description, candidates, constraints };
  checkConstraintSet(parsedSet);
  return parsedSet;
}

export async function readConstraintFile(
  file: SourceFile,
  { encoding }: Pick<ReadSettings, 'encoding'> = {},
): Promise<ConstraintSet> {
  const source = await openSource(file, readSettings.parse({ encoding }));
  return addErrorContext({ file: file.name }, () => parseConstraintSet(source));
}

export const writeConstraintFile = ({ description: setDescription, candidates, constraints }: ConstraintSet): string =>
  writeTable(
    [
      ['constraint', 'definition', 'description'],
      [CANDIDATES_KEYWORD, candidates, setDescription],
      ...constraints.map(({ name, definition, description }) => [name, definition, description]),
    ],
    ',',
  );
