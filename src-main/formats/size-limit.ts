import { InputError } from '../text/input-error.ts';

const MAX_FILE_BYTES = 100_000_000;

/**
 * Throws an `InputError` if `byteCount` exceeds `MAX_FILE_BYTES`. Shells call this before loading a file, to fail
 * early.
 */
export function checkFileSize(fileName: string, byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  throw new InputError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1e6} MB.`, { file: fileName });
}
