/** Writes an export to standard output or to a file. */
import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMessage } from 'node:util';
import { isSameFile } from '../../service/same-file.ts';
import { InputError } from '../../text/input-error.ts';

type ExportContent = AsyncIterable<string | Buffer>;

interface SaveOptions {
  readonly force: boolean;
  /** The path of the open archive, which is never overwritten. */
  readonly archivePath: string;
  readonly signal: AbortSignal;
}

export const printContent = (content: ExportContent, signal: AbortSignal): Promise<void> =>
  pipeline(content, process.stdout, { end: false, signal });

export function checkOutputPath(path: string, { force, archivePath }: Omit<SaveOptions, 'signal'>): void {
  const outputStats = statSync(path, { throwIfNoEntry: false });
  if (!outputStats) return;
  if (!outputStats.isFile()) throw new InputError(`${path} is not a regular file.`, { setting: 'output' });
  if (isSameFile(path, archivePath))
    throw new InputError(`${path} is the archive that is being read.`, { setting: 'output' });
  if (!force) throw new InputError(`${path} exists, and overwriting is not enabled.`, { setting: 'force' });
  // SQLite would apply the old file's journal or write-ahead log to the new file.
  if (['-journal', '-wal'].some((suffix) => existsSync(path + suffix)))
    throw new InputError(`${path} is an archive that is in use.`, { setting: 'output' });
}

/**
 * Writes to a temporary file and renames it to `path`, so that a failure leaves no partial file and preserves any
 * existing one.
 */
export async function saveContent(content: ExportContent, path: string, options: SaveOptions): Promise<void> {
  const temporaryPath = `${path}.${randomUUID().slice(0, 8)}.part`;
  try {
    checkOutputPath(path, options);
    await pipeline(content, createWriteStream(temporaryPath), { signal: options.signal });
    checkOutputPath(path, options);
    await rename(temporaryPath, path);
  } catch (error) {
    await Promise.allSettled([rm(temporaryPath)]);
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    const { errno } = error as NodeJS.ErrnoException;
    const description = getSystemErrorMessage(errno as number);
    throw new InputError(`${path} cannot be written: ${description}.`, { setting: 'output', cause: error });
  }
}
