/** Correlations among measures of learning difficulty, and between each of them and attestation. */
import { CLASS_MEASURES } from '../../../analysis/subregular/class-measures.ts';
import { computeRankCorrelation, type RankCorrelation } from '../../../analysis/rank-correlation.ts';
import { findResultCell, type LearnabilityTable, type LearnabilityRow } from './table.ts';

/** Spearman's ρ between two measures, over the languages of one suite that have both. */
export interface MeasureAssociation extends RankCorrelation {
  readonly suite: string;
  readonly firstMeasure: string;
  readonly secondMeasure: string;
}

interface Measure {
  readonly name: string;
  readonly getValue: (row: LearnabilityRow) => number | undefined;
}

/** Returns undefined unless the language is representable, since otherwise a failure is not due to the learner. */
export const getFailureRate = (row: LearnabilityRow, columnIndex: number): number | undefined => {
  const cell = findResultCell(row, columnIndex);
  return row.representable && cell ? 1 - cell.successCount / cell.runCount : undefined;
};

/** A failure ranks above every sample length and learning time. */
const FAILURE_RANK = Number.MAX_SAFE_INTEGER;

const getSampleLength = (row: LearnabilityRow, columnIndex: number): number | undefined => {
  const cell = findResultCell(row, columnIndex);
  return cell && (cell.sampleSyllables ?? FAILURE_RANK);
};

/** Like `getFailureRate`, it is defined only for a representable language. */
const getLearningTime = (row: LearnabilityRow, columnIndex: number): number | undefined => {
  const dataCount = row.representable ? findResultCell(row, columnIndex)?.dataToCriterion : undefined;
  return dataCount === null ? FAILURE_RANK : dataCount;
};

function computeAssociation(
  suite: string,
  rows: readonly LearnabilityRow[],
  measurePair: readonly Measure[],
): MeasureAssociation[] {
  const [first, second] = measurePair;
  const correlation = computeRankCorrelation(rows, first.getValue, second.getValue);
  return correlation ? [{ suite, firstMeasure: first.name, secondMeasure: second.name, ...correlation }] : [];
}

/** Returns the column index of the first learner of each family, or -1 for a family with no learner. */
export const findPrimaryColumns = ({ columns }: LearnabilityTable): number[] =>
  ['tableaux', 'sample'].map((family) => columns.findIndex(({ inputKind }) => inputKind === family));

/** Computes the correlations separately for each suite, since the suites were sampled differently and overlap. */
export function computeAssociations(
  table: LearnabilityTable,
  [constraintLearnerIndex, automatonLearnerIndex]: readonly number[] = findPrimaryColumns(table),
): MeasureAssociation[] {
  const createMeasure = (columnIndex: number, name: string, getColumnValue: typeof getSampleLength): Measure[] =>
    columnIndex < 0
      ? []
      : [{ name: `${name} ${table.columns[columnIndex].label}`, getValue: (row) => getColumnValue(row, columnIndex) }];
  const failureMeasures = createMeasure(constraintLearnerIndex, 'failures of', getFailureRate);
  const timeMeasures = createMeasure(constraintLearnerIndex, 'learning time of', getLearningTime);
  const sampleMeasures = createMeasure(automatonLearnerIndex, 'sample length of', getSampleLength);
  const unrepresentableMeasure: Measure = {
    name: 'having no grammar',
    getValue: ({ representable }) => (representable === null ? undefined : +!representable),
  };

  const classMeasures = CLASS_MEASURES.map(({ name, getValue }): Measure => ({
    name,
    getValue: ({ classes }) => (classes ? getValue(classes) : undefined),
  }));

  return [...Map.groupBy(table.rows, ({ suite }) => suite)].flatMap(([suite, rows]) => {
    const rarityMeasure: Measure = rows.some(({ attestedCount }) => attestedCount === 0)
      ? {
          name: 'being unattested',
          getValue: ({ attestedCount }) => (attestedCount === undefined ? undefined : +(attestedCount === 0)),
        }
      : { name: 'being rare', getValue: ({ attestedCount }) => attestedCount && -attestedCount };
    const constraintMeasures = [...failureMeasures, ...timeMeasures, unrepresentableMeasure];
    return [
      ...sampleMeasures.flatMap((sampleMeasure) =>
        constraintMeasures.map((constraintMeasure) => [constraintMeasure, sampleMeasure]),
      ),
      ...[...constraintMeasures, ...sampleMeasures, ...classMeasures].map((difficultyMeasure) => [
        difficultyMeasure,
        rarityMeasure,
      ]),
    ].flatMap((measurePair) => computeAssociation(suite, rows, measurePair));
  });
}
