import Database from 'better-sqlite3';
import { foldText } from '../text/fold-text.ts';
import { InputError } from '../text/input-error.ts';
import { isReadOnlyFile, openReadOnlyConnection, openWritableConnection, type Connection } from './connection.ts';
import { COMPATIBILITY_VIEWS, MIGRATIONS } from './migrations.ts';

/** "Icts" in ASCII, which identifies a SQLite file as an Ictus archive. */
const APPLICATION_ID = 0x49637473;

const SQLITE_ERROR_MESSAGES: readonly (readonly [RegExp, string])[] = [
  [/^SQLITE_NOTADB/, 'is not an Ictus archive'],
  [/^SQLITE_CORRUPT/, 'is damaged'],
  [/^SQLITE_(READONLY|PERM)/, 'is read-only'],
  [/^SQLITE_FULL/, 'cannot grow, because the disk is full'],
  [/^SQLITE_IOERR/, 'could not be read or written; the disk may be full'],
  [/^SQLITE_CANTOPEN/, 'cannot be opened; check that it is a file, in a writable directory'],
  [/^SQLITE_BUSY/, 'is locked by another program'],
];

interface ArchiveOptions {
  /** Reads the file in place, without migrating it. By default, true if the file cannot be written. */
  readonly isReadOnly?: boolean;
  readonly migrations?: readonly string[];
}

/** A connection to one archive file. The queries are in the other modules of this directory. */
export class Archive {
  readonly path: string;
  readonly isReadOnly: boolean;
  readonly #database: Database.Database;
  readonly #temporaryDirectory: Connection['temporaryDirectory'];
  readonly #statements = new Map<string, Database.Statement>();

  /** Opens the archive at `path`, creating or migrating it as needed. A file that is not an archive is not modified. */
  constructor(path: string, { isReadOnly = isReadOnlyFile(path), migrations = MIGRATIONS }: ArchiveOptions = {}) {
    this.path = path;
    this.isReadOnly = isReadOnly;
    const connection = this.#translateErrors(() =>
      (isReadOnly ? openReadOnlyConnection : openWritableConnection)(path),
    );
    this.#database = connection.database;
    this.#temporaryDirectory = connection.temporaryDirectory;
    this.#database.function('fold_text', { deterministic: true }, foldText);
    try {
      this.#translateErrors(() =>
        isReadOnly ? this.#createViews(migrations.length) : this.#applyMigrations(migrations),
      );
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Creates an empty in-memory archive. */
  static createInMemory(): Archive {
    return new Archive(':memory:', { isReadOnly: false });
  }

  queryRows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#translateErrors(() => this.#prepareStatement(sql).all(...parameters) as Row[]);
  }

  /** Returns the first column of every row. */
  queryColumn<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#translateErrors(
      () =>
        this.#prepareStatement(sql)
          .pluck()
          .all(...parameters) as Value[],
    );
  }

  executeStatement(sql: string, ...parameters: unknown[]): Database.RunResult {
    this.#checkWritable();
    return this.#translateErrors(() => this.#prepareStatement(sql).run(...parameters));
  }

  /**
   * Runs `callback` atomically. The write lock is acquired first, so a concurrent writer cannot make it fail midway.
   */
  runTransaction<T>(callback: () => T): T {
    this.#checkWritable();
    return this.#translateErrors(() => this.#database.transaction(callback).immediate());
  }

  /** Rewrites the file, so that it holds no byte of deleted or overwritten rows. */
  compact(): void {
    this.executeStatement('VACUUM');
  }

  close(): void {
    this.#database.close();
    this.#temporaryDirectory?.remove();
  }

  #checkWritable(): void {
    if (this.isReadOnly) throw new InputError(`${this.path} is read-only.`);
  }

  #prepareStatement(sql: string): Database.Statement {
    return this.#statements.getOrInsertComputed(sql, () => this.#database.prepare(sql));
  }

  #translateErrors<T>(callback: () => T): T {
    try {
      return callback();
    } catch (error) {
      const messageEntry =
        error instanceof Database.SqliteError &&
        SQLITE_ERROR_MESSAGES.find(([codePattern]) => codePattern.test(error.code));
      throw messageEntry ? new InputError(`${this.path} ${messageEntry[1]}.`, { cause: error }) : error;
    }
  }

  #readFormatVersion(latestVersion: number): number {
    const [{ application, format, tables }] = this.queryRows<Record<string, number>>(
      `SELECT application_id AS application, user_version AS format, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    );
    if (application !== APPLICATION_ID && (application !== 0 || format !== 0 || tables > 0)) {
      throw new InputError(`${this.path} is not an Ictus archive.`);
    }
    if (format > latestVersion)
      throw new InputError(`${this.path} is from a newer version of Ictus. Upgrade to open it.`);
    return format;
  }

  #createViews(latestVersion: number): void {
    const formatVersion = this.#readFormatVersion(latestVersion);
    if (formatVersion === 0) throw new InputError(`${this.path} is read-only and empty.`);
    this.#database.exec(COMPATIBILITY_VIEWS[formatVersion] ?? '');
  }

  #applyMigrations(migrations: readonly string[]): void {
    const formatVersion = this.#readFormatVersion(migrations.length);
    if (formatVersion < migrations.length) {
      if (formatVersion > 0)
        this.executeStatement('VACUUM INTO ?', `${this.path}.format-${formatVersion}.${Date.now()}.backup`);
      // A run's result occupies over half of a default page, so larger pages waste less space. This affects only a new
      // file.
      this.#database.pragma('page_size = 16384');
      // Read the format version again inside the transaction, because another process may have migrated the file.
      this.runTransaction(() => {
        for (const migration of migrations.slice(this.#readFormatVersion(migrations.length)))
          this.#database.exec(migration);
        this.#database.pragma(`application_id = ${APPLICATION_ID}`);
        this.#database.pragma(`user_version = ${migrations.length}`);
      });
    }
    try {
      // A write-ahead log needs shared memory, which a network file system does not provide.
      this.#database.pragma('journal_mode = DELETE');
    } catch (error) {
      // A file of release 0.1.0 keeps its log while another process has it open, and the next open retries.
      if (!(error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY'))) throw error;
    }
    this.#database.pragma('synchronous = FULL');
  }
}
