/** Constraint sets, the constraint library and violation counts, as blocks and as JSON records. */
import type { Constraint, ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { LibraryEntry } from '../grammar/constraints/library.ts';
import { formatCount } from '../text/format-text.ts';
import { buildTable, type Block, type ColumnDefinition, type TableBlock } from './blocks.ts';

export const CONSTRAINT_COLUMNS: readonly ColumnDefinition<Constraint>[] = [
  { title: 'Constraint', getValue: ({ name }) => name, kind: 'constraint' },
  { title: 'Definition', getValue: ({ definition }) => definition, kind: 'code' },
  { title: 'One violation for', getValue: ({ description }) => description },
];

export const LIBRARY_COLUMNS: readonly ColumnDefinition<LibraryEntry>[] = [
  ...CONSTRAINT_COLUMNS,
  { title: 'Source', getValue: ({ source }) => source },
];

const SET_COLUMNS: readonly ColumnDefinition<ConstraintSet>[] = [
  { title: 'Set', getValue: ({ name }) => name },
  { title: 'Candidates', getValue: ({ candidates }) => candidates },
  { title: 'Constraints', getValue: ({ constraints }) => constraints.length, kind: 'number' },
  { title: 'Description', getValue: ({ description }) => description },
];

export const buildConstraintSetBlocks = ({ name, description, candidates, constraints }: ConstraintSet): Block[] => [
  `${name}: ${description || formatCount(constraints.length, 'constraint')}\nCandidates: ${candidates}`,
  buildTable('', CONSTRAINT_COLUMNS, constraints),
];

export const buildConstraintCatalogBlocks = (
  sets: readonly ConstraintSet[],
  library: readonly LibraryEntry[],
): Block[] => [
  buildTable('', SET_COLUMNS, sets),
  ...Array.from(
    Map.groupBy(library, ({ family }) => family),
    ([family, entries]) => buildTable(family, LIBRARY_COLUMNS, entries),
  ),
];

export interface CandidateViolationCounts {
  readonly candidate: string;
  /** In the order of the set's constraints. */
  readonly violationCounts: ArrayLike<number>;
}

/** Builds a table with a row for each of `constraints`, and a column for each of `candidates`. */
export const buildViolationCountTable = (
  constraints: readonly Constraint[],
  candidates: readonly CandidateViolationCounts[],
): TableBlock =>
  buildTable<number>(
    '',
    [
      { title: 'Constraint', getValue: (constraintIndex) => constraints[constraintIndex].name, kind: 'constraint' },
      ...candidates.map(({ candidate, violationCounts }): ColumnDefinition<number> => ({
        title: candidate,
        getValue: (constraintIndex) => violationCounts[constraintIndex],
        kind: 'number',
      })),
    ],
    [...constraints.keys()],
  );

export interface ConstraintSetRecord {
  readonly name: string;
  readonly description: string;
  readonly candidates: string;
  readonly constraints: readonly { name: string; definition: string; description: string }[];
}

export const serializeConstraintSet = (set: ConstraintSet): ConstraintSetRecord => ({
  name: set.name,
  description: set.description,
  candidates: set.candidates,
  constraints: set.constraints.map(({ name, definition, description }) => ({ name, definition, description })),
});

export interface ConstraintSetSummaryRecord {
  readonly set: string;
  readonly description: string;
  readonly candidates: string;
  readonly constraints: readonly string[];
}

export const serializeConstraintSetSummary = (set: ConstraintSet): ConstraintSetSummaryRecord => ({
  set: set.name,
  description: set.description,
  candidates: set.candidates,
  constraints: set.constraints.map(({ name }) => name),
});

export interface LibraryEntryRecord {
  readonly constraint: string;
  readonly definition: string;
  readonly description: string;
  readonly source: string;
  readonly family: string;
}

export const serializeLibraryEntry = (entry: LibraryEntry): LibraryEntryRecord => ({
  constraint: entry.name,
  definition: entry.definition,
  description: entry.description,
  source: entry.source,
  family: entry.family,
});

export interface ViolationCountsRecord {
  readonly candidate: string;
  /** By constraint name. */
  readonly violations: Readonly<Record<string, number>>;
}

export const serializeViolationCounts = (
  constraints: readonly Constraint[],
  { candidate, violationCounts }: CandidateViolationCounts,
): ViolationCountsRecord => ({
  candidate,
  violations: Object.fromEntries(constraints.map(({ name }, index) => [name, violationCounts[index]])),
});

export interface SavedConstraintSetRecord {
  readonly set: string;
  /** The number of constraints. */
  readonly constraints: number;
}

export const serializeSavedConstraintSet = ({ name, constraints }: ConstraintSet): SavedConstraintSetRecord => ({
  set: name,
  constraints: constraints.length,
});

export interface DeletedConstraintSetRecord {
  readonly deleted: string;
}

export const serializeDeletedConstraintSet = (name: string): DeletedConstraintSetRecord => ({ deleted: name });
