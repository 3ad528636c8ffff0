/** Assigns the roles of the observed data: counts, winner marks and tableau frequencies. */
import type { ReadSettings } from '../read-settings.ts';
import { parseWinnerMark, POINTING_HAND_PATTERN } from './cell-values.ts';
import {
  hasFractions,
  hasLargeValues,
  isConstantInTableaux,
  isDistribution,
  isTextColumn,
  type ColumnSampler,
} from './column-sample.ts';
import type { TableauHeader } from './header.ts';
import { COUNT_HEADING_KINDS, classifyHeading, hasHeadingKind, looksLikeConstraintName } from './headings.ts';
import type { RoleTable } from './role-table.ts';
import type { TableColumn } from './roles.ts';

const POSITIONAL_FORMATS: readonly ReadSettings['inputFormat'][] = ['otsoft', 'ot-help', 'maxent-grammar-tool'];

/** Whether the headings begin as in Pater & Prickett's files, where `p` is the frequency by definition. */
export const isPaterPrickettLayout = (columns: readonly TableColumn[]): boolean =>
  columns
    .slice(0, 4)
    .map(({ heading }) => heading.toLowerCase())
    .join() === 'ur,sr,p,hr';

/** Returns the column in which every supported layout has its counts: the first after the candidate and its parse. */
function findStandardCountColumn(table: RoleTable): TableColumn | undefined {
  const candidateIndex = table.findColumn('candidate')?.index ?? Infinity;
  const column = table.columns.find(({ index, role }) => index > candidateIndex && role !== 'hidden');
  return column && table.isUnassigned(column) ? column : undefined;
}

function assignWinnerRole(table: RoleTable, sampleColumn: ColumnSampler): void {
  const standardIndex = findStandardCountColumn(table)?.index;
  const isWinnerColumn = (column: TableColumn): boolean => {
    const { filledCells, values } = sampleColumn(column);
    if (column.heading === '')
      return filledCells.length > 0 && filledCells.every((cell) => POINTING_HAND_PATTERN.test(cell));
    if (!hasHeadingKind(column.heading, 'winner')) return false;
    const hasOnlyMarks = values.every((value) => !(value > 1)) || filledCells.every((cell) => parseWinnerMark(cell));
    return hasOnlyMarks || column.index === standardIndex;
  };
  table.assignIfAvailable(table.listUnassigned().find(isWinnerColumn), 'winner');
}

function assignHeadedCountRole(table: RoleTable, sampleColumn: ColumnSampler): void {
  const standardIndex = findStandardCountColumn(table)?.index;
  const columns = COUNT_HEADING_KINDS.flatMap((kind) => table.listUnassigned(kind));
  const isCertain = (column: TableColumn): boolean => {
    const sample = sampleColumn(column);
    if (!hasHeadingKind(column.heading, 'probability', 'letter')) return true;
    // After a column of harmonies, probabilities are usually a model's predictions.
    const followsHarmony = table.listUnassigned('harmony', 'prediction').some(({ index }) => index < column.index);
    if (followsHarmony || sample.hasWeight) return false;
    return (
      hasHeadingKind(column.heading, 'probability') ||
      column.index === standardIndex ||
      (column.heading === 'p' && table.findColumn('hidden')?.heading === 'HR' && columns.length === 1) ||
      hasFractions(sample) ||
      hasLargeValues(sample)
    );
  };
  const countColumn = columns.at(0);
  if (!countColumn) return;
  const rivalColumns = [...columns.slice(1), table.findColumn('winner')].filter((column) => column !== undefined);
  const isInformative = (column: TableColumn): boolean =>
    !isConstantInTableaux(sampleColumn(column)) || sampleColumn(column).values.includes(0);
  const hasInformativeRival = rivalColumns.some(
    (column) =>
      isInformative(column) && (classifyHeading(column.heading) !== 'letter' || isDistribution(sampleColumn(column))),
  );
  if (sampleColumn(countColumn).filledCells.length === 0 && table.findColumn('winner')) {
    table.ignoreColumn(countColumn, 'nothing');
  } else if (hasInformativeRival && !isInformative(countColumn) && !table.findColumn('tableau-frequency')) {
    table.markAmbiguous(countColumn, 'the counts of candidates or the frequencies of tableaux');
    table.assignIfAvailable(columns.at(1), 'count');
  } else if (isCertain(countColumn)) table.assignIfAvailable(countColumn, 'count');
  else table.markAmbiguous(countColumn, 'observed counts, predictions or violations');
}

/** Takes the third column as the counts, as OTSoft does, if no heading names them. */
function assignPositionalCountRole(table: RoleTable, column: TableColumn, isLayoutRequested: boolean): void {
  if (isLayoutRequested) table.assignIfAvailable(column, 'count');
  else if (table.columns[0].heading === '' || looksLikeConstraintName(column.heading))
    table.markAmbiguous(column, 'counts or violations');
  else table.assignIfAvailable(column, 'count', 'was read as the counts, because it is the third.');
}

export function assignDataRoles(
  table: RoleTable,
  { isPositional }: TableauHeader,
  sampleColumn: ColumnSampler,
  { inputFormat }: ReadSettings,
): void {
  const standardColumn = findStandardCountColumn(table);
  if (isPaterPrickettLayout(table.columns)) table.assignIfAvailable(table.columns[2], 'count');
  const isStandardColumnFilled = standardColumn && sampleColumn(standardColumn).filledCells.length > 0;
  if (standardColumn?.heading === '' && (isStandardColumnFilled || table.listUnassigned('count').length === 0)) {
    const hasHands = sampleColumn(standardColumn).filledCells.some((cell) => POINTING_HAND_PATTERN.test(cell));
    if (!hasHands && (isPositional || table.listUnassigned(...COUNT_HEADING_KINDS).length === 0))
      table.assignIfAvailable(standardColumn, 'count');
  }
  table.assignIfAvailable(table.listUnassigned('tableauFrequency').at(0), 'tableau-frequency');
  assignWinnerRole(table, sampleColumn);
  if (table.findColumn('count')) return;

  const isLayoutRequested = POSITIONAL_FORMATS.includes(inputFormat);
  const isPositionDecisive =
    (isPositional || isLayoutRequested) &&
    standardColumn !== undefined &&
    classifyHeading(standardColumn.heading) === undefined &&
    !isTextColumn(sampleColumn(standardColumn)) &&
    !table.findColumn('winner') &&
    table.listUnassigned('count', 'observedProbability', 'probability').length === 0;
  if (isPositionDecisive) assignPositionalCountRole(table, standardColumn, isLayoutRequested);
  else assignHeadedCountRole(table, sampleColumn);
}
