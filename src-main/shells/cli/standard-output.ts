import { fstatSync, writeFileSync } from 'node:fs';
import { getSystemErrorMessage } from 'node:util';

/**
 * Makes a failed write to standard output an error, with a message and exit code 1. Returns a signal that aborts on
 * such a failure, or when the reader closes the pipe, which is not an error.
 */
export function watchStandardOutput(): AbortSignal {
  const abortController = new AbortController();
  const handleError = ({ code, errno, message }: NodeJS.ErrnoException): void => {
    if (abortController.signal.aborted) return;
    abortController.abort();
    if (code === 'EPIPE') return;
    console.error(`error: Standard output cannot be written: ${errno ? getSystemErrorMessage(errno) : message}.`);
    // Commander exits with code 0 after printing help, so the code is set last.
    process.on('exit', () => (process.exitCode = 1));
  };
  process.stdout.on('error', handleError);
  const stats = fstatSync(process.stdout.fd);
  if (stats.isFile() || (stats.isCharacterDevice() && !process.stdout.isTTY)) {
    // Node's stream for a file ignores a partial write. `writeFileSync` writes the remainder or throws.
    process.stdout._write = (chunk: Buffer, _, callback) => {
      try {
        writeFileSync(process.stdout.fd, chunk);
      } catch (error) {
        handleError(error as NodeJS.ErrnoException);
      }
      callback();
    };
  }
  return abortController.signal;
}
