/** The learnability table: a row for each language, and a column for each learner. */
import { matchesClassFilter, type ClassFilter } from '../../../analysis/subregular/class-filter.ts';
import type { TrainingData } from '../../../learners/learner.ts';
import type { LanguageProperties } from './language-properties.ts';

export interface LearnabilityColumn {
  /** The learner, with any settings that are not its defaults. */
  readonly label: string;
  readonly inputKind: keyof TrainingData;
  /** Whether its runs record `dataToCriterion`. */
  readonly hasLearningTime: boolean;
}

export interface LearnabilityCell {
  /** The key of its condition in the archive. */
  readonly conditionKey: number;
  /** The id of its run, if it has only one. */
  readonly runId?: string;
  readonly plannedCount: number;
  /** The number of planned runs that are not yet executed, or deleted. */
  readonly missingCount: number;
  /** The number of runs that have a result. */
  readonly runCount: number;
  readonly successCount: number;
  /** For an on-line learner, the median `dataToCriterion`. Null if the median run never met the criterion. */
  readonly dataToCriterion?: number | null;
  /** For an automaton learner that succeeded, the maximum word length in the smallest sufficient sample. */
  readonly sampleSyllables: number | null;
}

export interface LearnabilityRow extends Partial<LanguageProperties> {
  readonly language: string;
  /** The reference to the version of the language that the runs used. */
  readonly reference: string;
  readonly title: string;
  /** `ts`, `heinz`, or `own` for any language outside the suites. */
  readonly suite: string;
  /** Whether some HG grammar generates it. Null if that is undecided or missing, or if its forms vary. */
  readonly representable: boolean | null;
  readonly solverRunId: string | null;
  readonly isSolverRunMissing: boolean;
  /** Null where a learner does not apply: no run is missing, and none has a result. */
  readonly cells: readonly (LearnabilityCell | null)[];
}

export interface LearnabilityTable {
  readonly columns: readonly LearnabilityColumn[];
  readonly rows: readonly LearnabilityRow[];
}

/** Returns the cell in column `columnIndex` if at least one of its runs has a result. */
export function findResultCell({ cells }: LearnabilityRow, columnIndex: number): LearnabilityCell | undefined {
  const cell = cells.at(columnIndex);
  return cell && cell.runCount > 0 ? cell : undefined;
}

export const countMissingRuns = ({ cells, isSolverRunMissing }: LearnabilityRow): number =>
  cells.reduce((count, cell) => count + (cell?.missingCount ?? 0), Number(isSolverRunMissing));

export const addLanguageProperties = (
  { columns, rows }: LearnabilityTable,
  properties: readonly LanguageProperties[],
): LearnabilityTable => ({
  columns,
  rows: rows.map((row, rowIndex) => ({ ...row, ...properties.at(rowIndex) })),
});

export const filterRowsByClass = ({ columns, rows }: LearnabilityTable, filter: ClassFilter): LearnabilityTable => ({
  columns,
  rows: rows.filter(({ classes }) => matchesClassFilter(classes, filter)),
});
