/** Validation of user-defined constraint sets, from a file or from the editor. */
import { InputError, addErrorContext } from '../../text/input-error.ts';
import type { GeneratorName } from '../generators.ts';
import { CONSTRAINT_SETS, type Constraint, type ConstraintSet } from './constraint-set.ts';
import { parseDefinition } from './definition.ts';
import { isCompatibleConstraint } from './library.ts';

export const MAX_CONSTRAINT_COUNT = 200;
export const MAX_NAME_LENGTH = 60;
export const MAX_TEXT_LENGTH = 500;

/** These characters are delimiters in flags such as `--init A=1,B=2`. */
const RESERVED_CHARACTERS = /[,=\p{Cc}]/u;

export function checkConstraintName(name: string, precedingConstraints: readonly Constraint[]): void {
  if (name.trim() === '') throw new InputError('A constraint needs a name.');
  if (name.length > MAX_NAME_LENGTH)
    throw new InputError(`A name has at most ${MAX_NAME_LENGTH} characters, but this one has ${name.length}.`);
  if (RESERVED_CHARACTERS.test(name))
    throw new InputError(`The name "${name}" has a comma, an equals sign or a line break.`);
  if (precedingConstraints.some((otherConstraint) => otherConstraint.name === name))
    throw new InputError(`Two constraints are named "${name}".`);
}

export function checkDefinition(constraint: Constraint, candidates: GeneratorName): void {
  if (Math.max(constraint.definition.length, constraint.description.length) > MAX_TEXT_LENGTH) {
    throw new InputError(`A definition or description has at most ${MAX_TEXT_LENGTH} characters.`);
  }
  parseDefinition(constraint.definition);
  if (!isCompatibleConstraint(candidates, constraint))
    throw new InputError('The definition refers to feet, but grid candidates have none.');
}

/** Validates `constraint` for appending to `precedingConstraints`. */
export function checkConstraint(
  constraint: Constraint,
  precedingConstraints: readonly Constraint[],
  candidates: GeneratorName,
): void {
  if (precedingConstraints.length >= MAX_CONSTRAINT_COUNT)
    throw new InputError(`A set has at most ${MAX_CONSTRAINT_COUNT} constraints.`);
  checkConstraintName(constraint.name, precedingConstraints);
  addErrorContext(constraint.name, () => checkDefinition(constraint, candidates));
}

export function checkConstraintSet({ constraints, candidates }: ConstraintSet): void {
  if (constraints.length === 0) throw new InputError('The set has no constraints.');
  constraints.forEach((constraint, constraintIndex) =>
    checkConstraint(constraint, constraints.slice(0, constraintIndex), candidates),
  );
}

export const isBuiltInSet = (name: string): boolean =>
  CONSTRAINT_SETS.some((constraintSet) => constraintSet.name === name.toLowerCase());

/** Validates the `name` under which a constraint set is saved. */
export function checkSetName(name: string): void {
  if (isBuiltInSet(name)) throw new InputError(`"${name}" is a built-in set. Choose another name.`);
  if (name.length > MAX_NAME_LENGTH || !/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _+.-]*$/u.test(name)) {
    throw new InputError(
      `A set's name is up to ${MAX_NAME_LENGTH} letters, digits, spaces and dashes, but it is "${name}".`,
    );
  }
}
