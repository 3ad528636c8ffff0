import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { checkFileSize } from '../formats/size-limit.ts';
import type { SourceFile } from '../formats/source.ts';
import { InputError, getErrorMessage } from '../text/input-error.ts';

/** Reads the file at `path`. `setting` is the key of the flag that gave the path, if any. */
export function readSourceFile(path: string, setting?: string): SourceFile {
  const location = { setting, file: path };
  if (!existsSync(path)) throw new InputError('The file does not exist.', location);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new InputError('This is a directory, not a file.', location);
  checkFileSize(path, stats.size);
  try {
    return { name: basename(path), bytes: readFileSync(path) };
  } catch (error) {
    throw new InputError(`The file cannot be read: ${getErrorMessage(error)}.`, { ...location, cause: error });
  }
}
