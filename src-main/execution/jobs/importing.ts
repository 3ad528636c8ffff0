import { createLanguageDocument, type ArchiveDocument } from '../../archive/documents.ts';
import { detectFormat } from '../../formats/detect-format.ts';
import { detectFileKind, type FileKind } from '../../formats/file-kind.ts';
import { buildImportPreview, buildTablePreview, type ImportPreview, type TablePreview } from '../../formats/preview.ts';
import { readPrior, resolvePrior } from '../../formats/prior.ts';
import type { PriorConvention, ReadSettings } from '../../formats/read-settings.ts';
import { readLanguage, type ImportResult, type SourceFile } from '../../formats/read.ts';
import { openSource } from '../../formats/source.ts';
import { detectTableLayout, type TableLayout } from '../../formats/tableaux/table-layout.ts';
import { tableauTableFormat } from '../../formats/tableaux/tableau-table-format.ts';
import { catchInputError, InputError } from '../../text/input-error.ts';

interface Upload {
  readonly file: SourceFile;
  readonly dataFile?: SourceFile;
  readonly settings: ReadSettings;
}

const readUpload = ({ file, dataFile, settings }: Upload): Promise<ImportResult> =>
  readLanguage(file, { ...settings, dataFile });

interface PriorUpload {
  readonly priorFile?: SourceFile;
  readonly priorConvention?: PriorConvention;
}

export async function previewUpload(upload: Upload & PriorUpload): Promise<ImportPreview> {
  const importResult = await readUpload(upload);
  const preview = buildImportPreview(importResult);
  const { tableaux, abbreviations } = importResult.language;
  if (!upload.priorFile) return preview;
  if (!tableaux) throw new InputError('A prior can be added only to tableaux.', { setting: 'prior' });
  const priorOptions = { ...upload.settings, sheet: undefined, convention: upload.priorConvention };
  const priorFile = await readPrior(upload.priorFile, priorOptions);
  return { ...preview, prior: resolvePrior(priorFile, tableaux.constraints, abbreviations) };
}

/** Returns the roles of a table's columns, even if the table cannot be read with them. */
export async function previewUploadedTable({ file, settings }: Upload): Promise<TablePreview | undefined> {
  const source = await openSource(file, settings);
  const detectLayout = (): TableLayout | undefined =>
    detectFormat(source, settings) === tableauTableFormat ? detectTableLayout(source, settings) : undefined;
  const layout = catchInputError(detectLayout).value;
  return layout && buildTablePreview(layout);
}

/** A file that cannot be decoded is of the kind `other`. Its preview reports the cause. */
export const detectUploadKind = ({ file, settings }: Upload): Promise<FileKind> =>
  openSource(file, settings).then(detectFileKind, (error: unknown) => {
    if (error instanceof InputError) return 'other';
    throw error;
  });

/**
 * Returns the language as a serialized document, which transfers between threads much faster than its many small
 * objects.
 */
export async function convertUploadToDocument(
  upload: Upload,
): Promise<{ description: string; document: ArchiveDocument }> {
  const { language } = await readUpload(upload);
  return { description: language.description, document: createLanguageDocument(language) };
}
