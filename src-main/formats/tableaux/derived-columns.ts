/**
 * Separates the constraints from the other columns of a spreadsheet: row numbers, comments, percentages, harmonies and
 * predictions. A heading alone does not decide, because `H`, `p`, `Id` and `Harmony` are also names of constraints.
 */
import { sumValues } from '../../numerics/vectors.ts';
import { getCell } from '../table/table.ts';
import {
  hasFractions,
  hasLargeValues,
  isConstantInTableaux,
  isDistribution,
  isProportional,
  isTextColumn,
  type ColumnSample,
  type ColumnSampler,
} from './column-sample.ts';
import { isPaterPrickettLayout } from './data-columns.ts';
import type { TableauHeader } from './header.ts';
import { classifyHeading, hasHeadingKind, looksLikeConstraintName } from './headings.ts';
import type { RoleTable } from './role-table.ts';
import type { TableColumn } from './roles.ts';

/** What a column holds instead of violations. Undefined stands for a constraint. */
type ColumnContent = { readonly content: string; readonly isCertain: boolean } | undefined;

const markCertain = (content: string): ColumnContent => ({ content, isCertain: true });
const markPossible = (content: string): ColumnContent => ({ content, isCertain: false });

interface ColumnEvidence {
  readonly column: TableColumn;
  readonly sample: ColumnSample;
  readonly table: RoleTable;
  readonly sampleColumn: ColumnSampler;
  /** Whether the layout presents the column as a constraint, so that only conclusive values override it. */
  readonly isDeclared: boolean;
}

function detectRowNumbers({ column, sample, table, isDeclared }: ColumnEvidence): ColumnContent {
  const { values, filledCells, tableauValues } = sample;
  const isLeading = column.index < (table.findColumn('input')?.index ?? 0);
  const areDistinct = filledCells.length === values.length && new Set(filledCells).size === values.length;
  const spansTableaux = values.length > 3 && tableauValues.length > 1;
  if (hasHeadingKind(column.heading, 'identifier')) {
    if (isTextColumn(sample)) return markCertain('labels');
    if (hasFractions(sample)) return undefined;
    const exceedsOne = values.some((value) => value > 1);
    if (areDistinct && spansTableaux)
      return isLeading || !values.includes(0) ? markCertain('row numbers') : markPossible('row numbers');
    if (isLeading && areDistinct && exceedsOne) return markCertain('row numbers');
    const isSuspect = isLeading || (areDistinct && exceedsOne) || (spansTableaux && isConstantInTableaux(sample));
    return isSuspect && !isDeclared ? markPossible('row numbers') : undefined;
  }
  if (hasHeadingKind(column.heading, 'rowNumber')) {
    if (isDeclared && (column.heading === '#' || !areDistinct)) return undefined;
    const isCertain = isTextColumn(sample) || isLeading || (areDistinct && !values.includes(0));
    return isCertain || isConstantInTableaux(sample)
      ? markCertain('row numbers or labels')
      : markPossible('row numbers');
  }
  const isSequence = values[0] <= 1 && values.every((value, index) => value === values[0] + index);
  return isSequence && !isDeclared && (spansTableaux || (isLeading && values[0] === 1))
    ? markPossible('row numbers')
    : undefined;
}

function detectHarmonies({ column, sample, table, sampleColumn, isDeclared }: ColumnEvidence): ColumnContent {
  if (sample.hasWeight === false) return markCertain('harmonies');
  const otherColumns = table.columns.filter(({ index }) => index !== column.index);
  const constraintSamples = otherColumns
    .filter(
      (other) =>
        other.role === 'constraint' ||
        (table.isUnassigned(other) && other.heading !== '' && !classifyHeading(other.heading)),
    )
    .map(sampleColumn);
  const profiles = sample.values.map((_, rowIndex) => constraintSamples.map(({ values }) => values[rowIndex]));
  // A weighted sum is 0 where there are no violations, and equal where the violations are equal.
  const valueByProfile = new Map([[constraintSamples.map(() => 0).join(), 0]]);
  const couldBeWeightedSum = sample.values.every(
    (value, rowIndex) => valueByProfile.getOrInsert(profiles[rowIndex].join(), value) === value,
  );
  const isRowSum = sample.values.every(
    (value, rowIndex) => Math.abs(value) === Math.abs(sumValues(profiles[rowIndex])),
  );
  if (isRowSum && sample.values.some(Boolean) && /^(total|sum)$/i.test(column.heading)) return markCertain('totals');
  if (hasFractions(sample) && couldBeWeightedSum) {
    const hasPredictions = otherColumns.some((other) => other.role !== 'count' && isDistribution(sampleColumn(other)));
    return hasPredictions ? markCertain('harmonies') : markPossible('harmonies');
  }
  if (hasFractions(sample)) return constraintSamples.some(hasFractions) ? undefined : markPossible('harmonies');
  const hasNegativeSign = ({ values }: ColumnSample): boolean => values.some((value) => value < 0);
  const differsInSign = hasNegativeSign(sample) && !constraintSamples.some(hasNegativeSign);
  const isSuspect = differsInSign || (couldBeWeightedSum && sample.values.some((value) => Math.abs(value) > 1));
  return (isSuspect && !isDeclared) || hasLargeValues(sample) ? markPossible('harmonies') : undefined;
}

/** Examines a column that is headed like the counts, or not at all like data, beside the column that has the counts. */
function detectFrequencies({ column, sample, table, sampleColumn, isDeclared }: ColumnEvidence): ColumnContent {
  const countColumn = table.findColumn('count');
  const repeatsCounts = countColumn !== undefined && isProportional(sample, sampleColumn(countColumn));
  const isUnlikeViolations = hasFractions(sample) || hasLargeValues(sample);
  switch (classifyHeading(column.heading)) {
    case 'count':
    case 'observedProbability':
    case 'probability':
      if (repeatsCounts || countColumn?.isRequested || sample.filledCells.length === 0)
        return markCertain('other frequencies');
      return hasHeadingKind(column.heading, 'probability') && isDistribution(sample)
        ? markCertain('probabilities')
        : markPossible('counts');
    case 'letter':
      if (isDistribution(sample) || sample.hasWeight === false) return markCertain('probabilities');
      if (isDeclared) return undefined;
      return isUnlikeViolations || repeatsCounts || isConstantInTableaux(sample)
        ? markPossible('frequencies')
        : undefined;
    default:
      if (isDeclared || looksLikeConstraintName(column.heading)) return undefined;
      if (isDistribution(sample) || (repeatsCounts && isUnlikeViolations)) return markPossible('frequencies');
      if (/freq|count|prob(?!e)|percent|%/i.test(column.heading)) return markPossible('frequencies');
      if (hasLargeValues(sample) && !countColumn) return markPossible('counts');
      return sample.hasWeight === false && isUnlikeViolations ? markPossible('computed values') : undefined;
  }
}

function detectColumnContent(evidence: ColumnEvidence): ColumnContent {
  const { column, sample, isDeclared } = evidence;
  const kind = classifyHeading(column.heading);
  const { filledCells } = sample;
  if (filledCells.length > 0 && filledCells.every((cell) => cell.endsWith('%'))) return markCertain('percentages');
  if (sample.hasWeight) return undefined;
  if (kind === 'comment') {
    if (isTextColumn(sample)) return markCertain('text');
    if (!isDeclared) return filledCells.length === 0 ? markCertain('nothing') : markPossible('comments');
  }
  if (kind === 'prediction')
    return hasFractions(sample) || hasLargeValues(sample) ? markCertain('predictions') : markPossible('predictions');
  if (kind === 'winner' || kind === 'tableauFrequency') return markPossible('observed data');
  if (kind === 'harmony') return detectHarmonies(evidence);
  return detectRowNumbers(evidence) ?? detectFrequencies(evidence);
}

export function assignRemainingRoles(
  table: RoleTable,
  { abbreviationRow, isPositional }: TableauHeader,
  sampleColumn: ColumnSampler,
): void {
  const isPaterPrickett = isPaterPrickettLayout(table.columns);
  for (const column of table.listUnassigned()) {
    if (column.heading === '') {
      // R and pandas put row numbers in a first column with no name. Other cells are checked as their rows are read.
      if (column.index === 0 && !isPositional)
        table.assignIfAvailable(column, 'ignored', 'has no name, and was left out.');
      else table.assignIfAvailable(column, 'ignored');
      continue;
    }
    const isDeclared =
      isPaterPrickett || (abbreviationRow !== undefined && getCell(abbreviationRow, column.index) !== '');
    const detected = detectColumnContent({ column, sample: sampleColumn(column), table, sampleColumn, isDeclared });
    if (!detected) table.assignIfAvailable(column, 'constraint');
    else if (detected.isCertain) table.ignoreColumn(column, detected.content);
    else table.markAmbiguous(column, `${detected.content} or violations`);
  }
}
