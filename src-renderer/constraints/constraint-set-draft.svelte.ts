import type { Constraint, ConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { checkConstraintName, checkDefinition, isBuiltInSet } from '../../src-main/grammar/constraints/validate-set.ts';
import type { GeneratorName } from '../../src-main/grammar/generators.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

export type ConstraintDraft = { -readonly [Field in keyof Constraint]: string };

export interface ConstraintDraftErrors {
  readonly name: unknown;
  readonly definition: unknown;
}

function captureError(validate: () => void): unknown {
  try {
    validate();
    return undefined;
  } catch (error) {
    return error;
  }
}

const trimConstraint = ({ name, definition, description }: ConstraintDraft): Constraint => ({
  name: name.trim(),
  definition: definition.trim(),
  description: description.trim(),
});

interface SetEdits {
  name: string;
  /** Absent until the user types one or loads a set that has its own. */
  description?: string;
  candidates: GeneratorName;
  rows: ConstraintDraft[];
  selectedIndex: number;
}

const createSetEdits = ({ name, candidates, constraints }: ConstraintSet): SetEdits => ({
  name: isBuiltInSet(name) ? `my-${name}` : name,
  candidates,
  rows: constraints.map(trimConstraint),
  selectedIndex: 0,
});

/** Identifies `set` by its content, so that a draft is never applied to another version of it. */
export const getSetKey = ({ name, description, candidates, constraints }: ConstraintSet): string =>
  JSON.stringify([name, description, candidates, constraints.map(trimConstraint)]);

/** The editor's mutable copy of the constraint set `original`. */
export class ConstraintSetDraft {
  readonly original: ConstraintSet;
  /** The error with which the last save rejected the name. */
  nameError = $state.raw<unknown>();
  readonly #storedEdits: Draft<SetEdits>;

  constructor(original: ConstraintSet) {
    this.original = original;
    this.#storedEdits = getDraft(`constraints/set/${getSetKey(original)}`, () => createSetEdits(original));
  }

  /** `name` is the name to save under, and `selectedIndex` the row whose violations are shown. */
  get edits(): SetEdits {
    return this.#storedEdits.value;
  }

  /** A built-in set's description is not true of an edited copy, which gets `#copyDescription` by default. */
  get description(): string {
    const isEditedCopy = this.isBuiltIn && !this.matchesSet(this.original);
    return this.edits.description ?? (isEditedCopy ? this.#copyDescription : this.original.description);
  }

  set description(description: string) {
    this.edits.description = description;
  }

  get #copyDescription(): string {
    return `An edited copy of ${this.original.name}`;
  }

  /**
   * The trimmed set that is searched, saved and exported. It is a getter because the draft outlives its component, and
   * a `$derived` would not.
   */
  get set(): ConstraintSet {
    const { name, candidates, rows } = this.edits;
    return {
      name: name.trim(),
      description: this.description.trim(),
      candidates,
      constraints: rows.map(trimConstraint),
    };
  }

  get isBuiltIn(): boolean {
    return isBuiltInSet(this.original.name);
  }

  get isEdited(): boolean {
    return !this.matchesSet(this.original) || this.set.description !== this.original.description;
  }

  /** Whether the draft has the same `candidates` and `constraints`, the only fields that affect a result. */
  matchesSet({ candidates, constraints }: ConstraintSet): boolean {
    return (
      candidates === this.edits.candidates &&
      JSON.stringify(constraints.map(trimConstraint)) === JSON.stringify(this.edits.rows.map(trimConstraint))
    );
  }

  /**
   * Validates the row at `rowIndex`. The definition is not trimmed first, so that the error's character offset matches
   * the input.
   */
  getRowErrors(rowIndex: number): ConstraintDraftErrors {
    const row = this.edits.rows[rowIndex];
    return {
      name: captureError(() =>
        checkConstraintName(row.name.trim(), this.edits.rows.slice(0, rowIndex).map(trimConstraint)),
      ),
      definition: captureError(() => checkDefinition(row, this.edits.candidates)),
    };
  }

  hasConstraint(name: string): boolean {
    return this.edits.rows.some((row) => row.name === name);
  }

  addConstraint({ name, definition, description }: Constraint): void {
    this.edits.selectedIndex = this.edits.rows.push({ name, definition, description }) - 1;
  }

  removeConstraint(rowIndex: number): void {
    this.edits.rows.splice(rowIndex, 1);
    if (this.edits.selectedIndex > rowIndex || this.edits.selectedIndex === this.edits.rows.length)
      this.edits.selectedIndex = Math.max(0, this.edits.selectedIndex - 1);
  }

  loadSet({ description, candidates, constraints }: ConstraintSet): void {
    const isDefaultDescription = [this.original.description, this.#copyDescription].includes(description);
    this.#storedEdits.value = {
      name: this.edits.name,
      description: isDefaultDescription ? undefined : description,
      candidates,
      rows: constraints.map(trimConstraint),
      selectedIndex: 0,
    };
  }

  revertEdits(): void {
    this.nameError = undefined;
    this.#storedEdits.reset();
  }
}
