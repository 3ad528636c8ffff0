import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InputError, addErrorContext } from '../text/input-error.ts';
import type { ReadSettings } from './read-settings.ts';
import { checkFileSize } from './size-limit.ts';
import { splitTable } from './table/split-table.ts';
import type { SourceTable } from './table/table.ts';

export interface SourceFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file's decoded content, with LF line endings and in Unicode normalization form NFC. */
export interface DecodedSource extends SourceTable {
  readonly name: string;
  readonly text: string;
}

const ZIP_SIGNATURE = 'PK\x03\x04';
const BINARY_SIGNATURE_MESSAGES = [
  ['SQLite format 3', 'This is an SQLite database. If it is an Ictus archive, open or merge it instead.'],
  ['ooBinaryFile', 'This is a binary Praat file. In Praat, choose "Save as text file".'],
  ['\xD0\xCF\x11\xE0', 'This is a legacy or password-protected Excel or Word file. Save it as .xlsx or as text.'],
];

const hasSignature = (bytes: Uint8Array, signature: string): boolean =>
  String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;

function decodeText(bytes: Uint8Array, encodingLabel = 'utf-8'): string {
  const encoding = normalizeEncoding(encodingLabel);
  if (!encoding) {
    throw new InputError(
      `"${encodingLabel}" is not an encoding. Examples are utf-8, utf-16, windows-1252 and macintosh.`,
      { setting: 'encoding' },
    );
  }
  // Editors for DOS, in which OTSoft began, end a file with Ctrl-Z.
  // eslint-disable-next-line no-control-regex
  const text = legacyHookDecode(bytes, encoding).replace(/\r\r?\n|\r|\x1A\s*$/g, '\n');
  // eslint-disable-next-line no-control-regex
  const invalidIndex = text.search(/[\0-\x08\x0E-\x1F\x80-\x9F\uFFFD]/);
  if (invalidIndex < 0) return text;
  const binaryMatch = BINARY_SIGNATURE_MESSAGES.find(([signature]) => hasSignature(bytes, signature));
  if (binaryMatch) throw new InputError(binaryMatch[1]);
  const diagnosis =
    text[invalidIndex] < ' ' ? 'There is a control character.' : `This is not ${encoding.toUpperCase()} text.`;
  const precedingLines = text.slice(0, invalidIndex).split('\n');
  throw new InputError(
    `${diagnosis} Save the file as UTF-8, or specify its encoding, such as windows-1252 or utf-16.`,
    {
      setting: 'encoding',
      line: precedingLines.length,
      column: precedingLines[precedingLines.length - 1].length + 1,
    },
  );
}

/**
 * Replaces no-break spaces and removes zero-width spaces, which come from web pages, and byte-order marks, which come
 * from concatenated files.
 */
const normalizeInvisibleCharacters = (text: string): string =>
  text.replaceAll('\u00A0', ' ').replace(/[\u200B\uFEFF]/g, '');

export async function openSource({ name, bytes }: SourceFile, settings: ReadSettings): Promise<DecodedSource> {
  checkFileSize(name, bytes.length);
  const workbookModule = hasSignature(bytes, ZIP_SIGNATURE) ? await import('./table/workbook.ts') : undefined;
  const sheetTsv = await workbookModule?.readSheetAsTsv(name, bytes, settings.sheet);
  return addErrorContext({ file: name }, () => {
    const text = normalizeInvisibleCharacters(sheetTsv ?? decodeText(bytes, settings.encoding)).normalize();
    if (!/\S/.test(text)) throw new InputError('The file is empty.');
    return { name, text, ...splitTable(text, sheetTsv === undefined ? undefined : '\t') };
  });
}
