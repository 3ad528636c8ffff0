import { z } from 'zod';
import { listSavedItems } from '../archive/saved-items.ts';
import { checkSetName, MAX_TEXT_LENGTH } from '../grammar/constraints/validate-set.ts';
import { GENERATOR_NAMES } from '../grammar/generators.ts';
import { InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';

export const constraintSetSchema = z.strictObject({
  name: z.string(),
  description: z.string().max(MAX_TEXT_LENGTH),
  candidates: z.enum(GENERATOR_NAMES),
  constraints: z
    .array(z.strictObject({ name: z.string(), definition: z.string(), description: z.string() }))
    .readonly(),
});

export const isSavedConstraintSet = ({ archive }: AppContext, name: string): boolean =>
  listSavedItems(archive, 'constraints').some((item) => item.name === name);

/** Checks that a set can be saved under `name` without replacing another. */
export function checkSetNameAvailable(context: AppContext, name: string): void {
  if (isSavedConstraintSet(context, name)) throw new InputError(`A constraint set named "${name}" already exists.`);
  checkSetName(name);
}
