/** Opens SQLite connections, for writing or for reading a file without changing it or its directory. */
import Database from 'better-sqlite3';
import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, getErrorMessage } from '../text/input-error.ts';

// The addon reads this variable when the first connection loads it. Only a URI can set `immutable`.
process.env.SQLITE_USE_URI = '1';

const LOCK_TIMEOUT_MS = 30_000;

/** The byte of the file header that is 2 in write-ahead log mode, which release 0.1.0 used. */
const JOURNAL_MODE_OFFSET = 18;

export interface Connection {
  readonly database: Database.Database;
  /** Holds the file that `database` reads, if that is a copy. */
  readonly temporaryDirectory?: { remove(): void };
}

/** A path with no write permission bit counts as read-only even for the superuser. */
function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

/** Writing requires a journal file in the same directory. */
export const isReadOnlyFile = (path: string): boolean =>
  existsSync(path) && !(isWritable(path) && isWritable(dirname(path)));

export function openWritableConnection(path: string): Connection {
  try {
    if (!existsSync(dirname(path))) mkdirSync(dirname(path), { recursive: true });
    // Release 0.1.0 left these files read-only after it had read a read-only archive.
    for (const logPath of [`${path}-wal`, `${path}-shm`]) {
      if (existsSync(path) && isReadOnlyFile(logPath)) chmodSync(logPath, statSync(path).mode);
    }
  } catch (error) {
    throw new InputError(`The directory of ${path} cannot be created or written: ${getErrorMessage(error)}`);
  }
  return { database: new Database(path, { timeout: LOCK_TIMEOUT_MS }) };
}

function usesWriteAheadLog(path: string): boolean {
  const descriptor = openSync(path, 'r');
  try {
    const header = Buffer.alloc(JOURNAL_MODE_OFFSET + 1);
    readSync(descriptor, header);
    return header[JOURNAL_MODE_OFFSET] === 2;
  } finally {
    closeSync(descriptor);
  }
}

/** A killed writer leaves a log or journal that SQLite must apply before reading, so it is applied to a copy. */
function openRecoveredCopy(path: string, journalSuffix: string): Connection {
  const temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), 'ictus-recovery-'));
  try {
    const copyPath = join(temporaryDirectory.path, 'archive.sqlite');
    for (const suffix of ['', journalSuffix]) {
      copyFileSync(path + suffix, copyPath + suffix);
      chmodSync(copyPath + suffix, 0o600);
    }
    return { database: new Database(copyPath), temporaryDirectory };
  } catch (error) {
    temporaryDirectory.remove();
    throw error;
  }
}

export function openReadOnlyConnection(path: string): Connection {
  const url = pathToFileURL(path);
  try {
    if (usesWriteAheadLog(path)) {
      if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size) return openRecoveredCopy(path, '-wal');
      // Otherwise SQLite creates `-wal` and `-shm` files, which a read-only connection cannot remove.
      url.search = 'immutable=1';
    }
  } catch (error) {
    throw new InputError(`${path} cannot be opened: ${getErrorMessage(error)}.`, { cause: error });
  }
  const database = new Database(url.search ? url.href : path, { readonly: true, timeout: LOCK_TIMEOUT_MS });
  try {
    database.pragma('schema_version');
    return { database };
  } catch (error) {
    database.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_READONLY_ROLLBACK')
      return openRecoveredCopy(path, '-journal');
    throw error;
  }
}
