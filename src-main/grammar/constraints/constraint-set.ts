import setDefinitions from '../../../resources/constraints/sets.json' with { type: 'json' };
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import type { GeneratorName } from '../generators.ts';
import { CONSTRAINT_LIBRARY, getLibraryConstraint, type Constraint } from './library.ts';

export type { Constraint };

/** A theory of stress: a candidate generator and a list of constraints. */
export interface ConstraintSet {
  readonly name: string;
  readonly description: string;
  readonly candidates: GeneratorName;
  readonly constraints: readonly Constraint[];
}

export const DEFAULT_CONSTRAINT_SET = 'ts';

const librarySet = {
  name: 'library',
  description: 'Every constraint in the library',
  candidates: 'feet',
  constraints: CONSTRAINT_LIBRARY.map(({ name }) => name),
};

export const CONSTRAINT_SETS: readonly ConstraintSet[] = [...setDefinitions, librarySet].map((builtInSet) => ({
  ...builtInSet,
  candidates: builtInSet.candidates as GeneratorName,
  constraints: builtInSet.constraints.map(getLibraryConstraint),
}));

export function getConstraintSet(name: string): ConstraintSet {
  const matchingSet = CONSTRAINT_SETS.find((builtInSet) => builtInSet.name === name.toLowerCase());
  if (matchingSet) return matchingSet;
  const setNames = formatList(CONSTRAINT_SETS.map((builtInSet) => builtInSet.name));
  throw new InputError(`There is no constraint set "${name}". The sets are ${setNames}.`);
}
