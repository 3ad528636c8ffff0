import { z } from 'zod';
import type { ArchiveDocument } from '../archive/documents.ts';
import { listSavedItems, saveItem } from '../archive/saved-items.ts';
import { findAvailableName } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { isReservedName } from './references.ts';

const labelSchema = z.string().trim().max(200);

export const saveLanguageSettings = z.strictObject({
  name: labelSchema.optional().describe("What to call the language in commands; by default the file's name"),
  title: labelSchema.optional().describe('A longer name, such as "Latin, Classical"'),
  replace: z.boolean().default(false).describe('Replace an imported language of the same name'),
});

export interface SavedLanguage {
  readonly name: string;
  /** The requested name, if a different language already has it. */
  readonly conflictingName?: string;
}

/**
 * Saves a user's language. If a different language has the same name, a numeric suffix is added unless `replace` is
 * set. Existing runs are unaffected in both cases, because they reference languages by content hash.
 */
export function saveLanguage(
  context: AppContext,
  { name: requestedName = '', title, replace }: z.output<typeof saveLanguageSettings>,
  { description, document }: { readonly description: string; readonly document: ArchiveDocument },
): SavedLanguage {
  if (requestedName === '') throw new InputError('The language name is empty.', { setting: 'name' });
  if (isReservedName(requestedName)) {
    throw new InputError(
      `"${requestedName}" has the syntax of a built-in language, a run, a grammar or a version. Choose a name with no colon or @.`,
      { setting: 'name' },
    );
  }
  const archive = context.writableArchive;
  return archive.runTransaction(() => {
    const savedItemByName = new Map(listSavedItems(archive, 'language').map((item) => [item.name, item]));
    const isNameAvailable = (name: string): boolean =>
      [undefined, document.hash].includes(savedItemByName.get(name)?.document);
    const name = replace ? requestedName : findAvailableName(requestedName, isNameAvailable);
    saveItem(
      archive,
      { kind: 'language', name, title: title || (savedItemByName.get(name)?.title ?? name), description },
      document,
    );
    return name === requestedName ? { name } : { name, conflictingName: requestedName };
  });
}
