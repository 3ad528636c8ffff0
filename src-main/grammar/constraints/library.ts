import families from '../../../resources/constraints/library.json' with { type: 'json' };
import { InputError } from '../../text/input-error.ts';
import { formatSuggestion } from '../../text/format-text.ts';
import type { GeneratorName } from '../generators.ts';
import { refersToFeet, parseDefinition } from './definition.ts';

export interface Constraint {
  readonly name: string;
  /** The configurations that it penalizes, in the notation of `parseDefinition`. */
  readonly definition: string;
  /** Completes "One violation for…". */
  readonly description: string;
}

export interface LibraryEntry extends Constraint {
  readonly family: string;
  /** The citation. The prefix "after" marks a variant or mirror image of the cited constraint. */
  readonly source: string;
}

export const CONSTRAINT_LIBRARY: readonly LibraryEntry[] = families.flatMap(({ family, constraints }) =>
  constraints.map((constraint) => ({ ...constraint, family })),
);

/** Returns a library constraint without its family and citation, which must not affect the hash of a set. */
export function getLibraryConstraint(requestedName: string): Constraint {
  const entry = CONSTRAINT_LIBRARY.find(({ name }) => name.toLowerCase() === requestedName.toLowerCase());
  if (entry) return { name: entry.name, definition: entry.definition, description: entry.description };
  const names = CONSTRAINT_LIBRARY.map(({ name }) => name);
  throw new InputError(`The library has no constraint "${requestedName}".${formatSuggestion(requestedName, names)}`);
}

export const isCompatibleConstraint = (candidates: GeneratorName, { definition }: Constraint): boolean =>
  candidates === 'feet' || !refersToFeet(parseDefinition(definition));

/** Lists the library constraints that are compatible with the generator `candidates`. */
export const listCompatibleConstraints = (candidates: GeneratorName): Constraint[] =>
  CONSTRAINT_LIBRARY.filter((entry) => isCompatibleConstraint(candidates, entry)).map(({ name }) =>
    getLibraryConstraint(name),
  );
