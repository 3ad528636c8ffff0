import { z } from 'zod';
import { createDocument } from '../../archive/documents.ts';
import { saveItem, deleteItem } from '../../archive/saved-items.ts';
import { checkConstraintSet, isBuiltInSet } from '../../grammar/constraints/validate-set.ts';
import { addErrorContext, InputError } from '../../text/input-error.ts';
import { defineOperation } from '../operation.ts';
import { checkSetNameAvailable, constraintSetSchema, isSavedConstraintSet } from '../saved-constraints.ts';

/** Saves `set`. Existing runs still reference the document that its name previously referred to. */
export const saveConstraints = defineOperation(
  z.strictObject({ set: constraintSetSchema, replace: z.boolean().default(false) }),
  (context, { set, replace }): void => {
    const { name, description } = set;
    // A saved name is not validated again, since a merge can add a suffix such as " (2)".
    if (!(replace && isSavedConstraintSet(context, name)))
      addErrorContext({ setting: 'name' }, () => checkSetNameAvailable(context, name));
    checkConstraintSet(set);
    saveItem(context.writableArchive, { kind: 'constraints', name, title: name, description }, createDocument(set));
  },
);

export const deleteConstraints = defineOperation(z.strictObject({ name: z.string() }), (context, { name }): void => {
  if (isBuiltInSet(name)) throw new InputError(`The built-in constraint set "${name}" cannot be deleted.`);
  if (!isSavedConstraintSet(context, name)) throw new InputError(`There is no saved constraint set "${name}".`);
  deleteItem(context.writableArchive, 'constraints', name);
});
