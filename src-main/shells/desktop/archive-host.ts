import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Archive } from '../../archive/archive.ts';
import { InputError } from '../../text/input-error.ts';
import { createHandler, type RequestHandler } from '../handler.ts';
import { getDefaultArchivePath, AppContext } from '../../service/app-context.ts';

/** Owns the service of the archive that the window shows, and records that archive's path for the next launch. */
export class ArchiveHost {
  context = new AppContext();
  handler: RequestHandler = createHandler(this.context);
  readonly #statePath: string;

  /** Starts on the default archive. `statePath` is the file that holds the last opened archive's path. */
  constructor(statePath: string) {
    this.#statePath = statePath;
  }

  /** Opens or creates the archive at `path`. On failure the current archive stays open and its experiments continue. */
  async openArchive(path: string): Promise<void> {
    new Archive(path).close();
    const previousContext = this.context;
    this.context = new AppContext(path);
    this.handler = createHandler(this.context);
    await previousContext.close();
    writeFileSync(this.#statePath, this.context.archivePath);
  }

  /** Reopens the last opened archive. A missing one is reported and not recreated, since its disk may be unmounted. */
  async reopenLastArchive(): Promise<void> {
    const path = existsSync(this.#statePath) ? readFileSync(this.#statePath, 'utf8') : '';
    if (path === '' || path === getDefaultArchivePath()) return;
    if (existsSync(path)) return this.openArchive(path);
    writeFileSync(this.#statePath, '');
    throw new InputError(`The last opened archive, ${path}, was not found. The default archive is open instead.`);
  }
}
