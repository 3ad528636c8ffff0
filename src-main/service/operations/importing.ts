import { z } from 'zod';
import { createLanguageDocument, loadDocument, type ArchiveDocument } from '../../archive/documents.ts';
import { listSavedItems, deleteItem } from '../../archive/saved-items.ts';
import { countLanguageItems, formatCountSummary } from '../../formats/counts.ts';
import { canonicalizeStressForms } from '../../formats/lists/stress-forms.ts';
import { priorSettings, readSettings } from '../../formats/read-settings.ts';
import { InputError } from '../../text/input-error.ts';
import { saveLanguage, saveLanguageSettings } from '../save-language.ts';
import { defineOperation } from '../operation.ts';
import { uploadCache, uploadedFileSchema } from '../uploads.ts';

const uploadRequest = z.strictObject({
  file: uploadedFileSchema,
  dataFile: uploadedFileSchema.optional(),
  settings: readSettings.prefault({}),
});

export const hasUpload = defineOperation(z.strictObject({ key: z.string() }), (_, { key }) => uploadCache.has(key));

export const storeUpload = defineOperation(
  z.strictObject({ key: z.uuid(), file: uploadedFileSchema }),
  (_, { key, file }) => void uploadCache.set(key, file.bytes),
);

export const previewImport = defineOperation(
  uploadRequest.extend({
    priorFile: uploadedFileSchema.optional(),
    priorConvention: priorSettings.shape.priorConvention,
  }),
  ({ interactivePool }, input, signal) => interactivePool.runJob('importing', 'previewUpload', input, signal),
);

export const previewColumnRoles = defineOperation(uploadRequest, ({ interactivePool }, input, signal) =>
  interactivePool.runJob('importing', 'previewUploadedTable', input, signal),
);

export const detectUploadKind = defineOperation(uploadRequest, ({ interactivePool }, input, signal) =>
  interactivePool.runJob('importing', 'detectUploadKind', input, signal),
);

export const importLanguage = defineOperation(
  uploadRequest.extend(saveLanguageSettings.shape),
  async (context, { file, dataFile, settings, name = file.name, ...saveOptions }, signal) =>
    saveLanguage(
      context,
      { name, ...saveOptions },
      await context.interactivePool.runJob(
        'importing',
        'convertUploadToDocument',
        { file, dataFile, settings },
        signal,
      ),
    ),
);

/** Saves a manually created or edited language. Examples of forms that are not in `forms` are discarded. */
export const saveForms = defineOperation(
  saveLanguageSettings.extend({
    forms: z.array(z.strictObject({ form: z.string(), frequency: z.number().min(0).max(1e15) })),
    examples: z.record(z.string(), z.array(z.string()).readonly()).default({}),
  }),
  (context, { forms: inputForms, examples: examplesByForm, ...saveOptions }) => {
    const forms = canonicalizeStressForms(inputForms);
    if (!forms) throw new InputError('A language needs forms such as [L H1 L], and at least one primary stress.');
    const retainedExamples = forms.flatMap(({ form }) =>
      Object.hasOwn(examplesByForm, form) ? [[form, examplesByForm[form]] as const] : [],
    );
    const languageData =
      retainedExamples.length > 0 ? { forms, examples: Object.fromEntries(retainedExamples) } : { forms };
    const description = formatCountSummary('Made by hand', countLanguageItems(languageData));
    const document = createLanguageDocument({ name: '', title: '', description, ...languageData });
    return saveLanguage(context, saveOptions, { description, document });
  },
);

/** Lists the saved languages as `SavedItem`s. */
export const listImportedLanguages = defineOperation(z.strictObject({}), ({ archive }) =>
  listSavedItems(archive, 'language'),
);

/** The documents of removed languages, by hash. A purge deletes them from the archive if no run references them. */
const removedDocuments = new Map<string, ArchiveDocument>();

/** Deletes the saved item `name`. Existing runs keep its document, and `restoreLanguage` undoes the removal. */
export const removeLanguage = defineOperation(z.strictObject({ name: z.string() }), (context, { name }) => {
  const savedItem = listSavedItems(context.archive, 'language').find((item) => item.name === name);
  if (!savedItem) throw new InputError(`No imported language is named "${name}".`);
  removedDocuments.set(savedItem.document, loadDocument(context.archive, savedItem.document));
  deleteItem(context.writableArchive, 'language', name);
  return savedItem;
});

export const restoreLanguage = defineOperation(
  z.object({ name: z.string(), title: z.string(), description: z.string(), document: z.string() }),
  (context, { name, title, description, document }) => {
    const removedDocument = removedDocuments.get(document);
    if (!removedDocument) throw new InputError(`There is no removal of the language "${name}" to undo.`);
    return saveLanguage(context, { name, title, replace: false }, { description, document: removedDocument });
  },
);
