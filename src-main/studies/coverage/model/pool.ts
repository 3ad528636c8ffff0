/** The constraints that a search selects from, and the tableaux of a language under them. */
import type { ConstraintSet } from '../../../grammar/constraints/constraint-set.ts';
import { parseDefinition } from '../../../grammar/constraints/definition.ts';
import { listCompatibleConstraints } from '../../../grammar/constraints/library.ts';
import { buildProblemFromForms, findUnparsableForms, type Problem } from '../../../grammar/problem.ts';
import { listForms } from '../../../languages/conversions.ts';
import type { Language } from '../../../languages/language.ts';
import { memoizeByIdentity } from '../../../numerics/memoize.ts';
import { InputError } from '../../../text/input-error.ts';
import { findVariableInput } from '../../../learners/solver/solve.ts';

/** A subset of a constraint pool, as indices into the pool. */
export type ConstraintSelection = readonly number[];

export const subtractSelection = (selection: ConstraintSelection, excluded: ConstraintSelection): number[] =>
  selection.filter((constraintIndex) => !excluded.includes(constraintIndex));

/** Removes from `selection`, in order, each member of `removable` without which `isSufficient` is still true. */
export const minimizeSelection = (
  selection: ConstraintSelection,
  isSufficient: (subset: ConstraintSelection) => boolean,
  removable = selection,
): ConstraintSelection =>
  removable.reduce((remaining: ConstraintSelection, constraintIndex) => {
    const subset = subtractSelection(remaining, [constraintIndex]);
    return isSufficient(subset) ? subset : remaining;
  }, selection);

const getDefinitionKey = ({ definition }: { definition: string }): string =>
  JSON.stringify(parseDefinition(definition));

/**
 * Returns the constraints available to a search: those of `set`, followed by the library constraints that differ from
 * them in both name and definition.
 */
export const buildConstraintPool = memoizeByIdentity((set: ConstraintSet): ConstraintSet => {
  const usedKeys = new Set(set.constraints.flatMap((constraint) => [constraint.name, getDefinitionKey(constraint)]));
  const libraryConstraints = listCompatibleConstraints(set.candidates).filter(
    (constraint) => !usedKeys.has(constraint.name) && !usedKeys.has(getDefinitionKey(constraint)),
  );
  return { ...set, constraints: [...set.constraints, ...libraryConstraints] };
});

/**
 * Builds tableaux from the overt forms of `language` under `set`, ignoring any tableaux that it stores. Returns an
 * error message on failure.
 */
export function buildOvertProblem(set: ConstraintSet, language: Language): Problem | string {
  try {
    const problem = buildProblemFromForms(set, listForms(language));
    const unparsableDatum = findUnparsableForms(problem).at(0);
    if (problem.inputs.length === 0) return 'The language has no observed forms.';
    return unparsableDatum ? `No candidate has the form ${unparsableDatum.form}.` : problem;
  } catch (error) {
    if (error instanceof InputError) return error.message.split('\n')[0].replace(/:$/, '.');
    throw error;
  }
}

/** Returns a message if an input has several observed forms, in which case the solver does not apply. */
export function describeVariation(problem: Problem): string | undefined {
  const variableInput = findVariableInput(problem);
  return variableInput && `${variableInput.name} has several observed forms, so the solver does not apply.`;
}
