/** The files and settings of the pending import. */
import type { FileKind } from '../../src-main/formats/file-kind.ts';
import { readSettings, type PriorConvention, type ReadSettings } from '../../src-main/formats/read-settings.ts';
import { checkFileSize } from '../../src-main/formats/size-limit.ts';
import { InputError } from '../../src-main/text/input-error.ts';
import { callOperation } from '../api.ts';
import { getDraft } from '../components/drafts.svelte.ts';
import { sendFile, type UploadedFile } from './send-file.ts';

const PASTED_FILE_NAME = 'pasted';
const createDefaultSettings = (): ReadSettings => readSettings.parse({}, { jitless: true });

export async function encodeUploadedFile(file: File): Promise<UploadedFile> {
  checkFileSize(file.name, file.size);
  const content = await file.arrayBuffer().catch(() => {
    throw new InputError('The file cannot be read. If it is a directory, choose a file in it.', { file: file.name });
  });
  return { name: file.name, base64: new Uint8Array(content).toBase64() };
}

interface UploadFiles {
  readonly file?: UploadedFile;
  readonly dataFile?: UploadedFile;
  readonly priorFile?: UploadedFile;
  /** The text of `file`, if it was pasted. */
  readonly pastedText?: string;
}

interface UploadOptions {
  settings: ReadSettings;
  priorConvention?: PriorConvention;
  /** The name that the user typed for the language. */
  name?: string;
}

// The files are a separate draft, so that a change of an option does not serialize them again.
const filesDraft = getDraft<UploadFiles>('import/files', () => ({}), { isImmutable: true });
const optionsDraft = getDraft<UploadOptions>('import/options', () => ({ settings: createDefaultSettings() }));

/** Returns the property under which a file of `kind` joins an open file of `openKind`, if they belong together. */
function findJoinKey(openKind: FileKind, kind: FileKind): 'dataFile' | 'priorFile' | undefined {
  if (openKind === 'prior' || openKind === kind) return undefined;
  if (kind === 'prior') return 'priorFile';
  const kinds = [openKind, kind].sort().join();
  return kind === 'chart' || kinds === 'chart,other' || kinds === 'distribution,tableaux' ? 'dataFile' : undefined;
}

class UploadState {
  get files(): UploadFiles {
    return filesDraft.value;
  }

  get options(): UploadOptions {
    return optionsDraft.value;
  }

  get settings(): ReadSettings {
    return this.options.settings;
  }

  updateFiles(changes: UploadFiles): void {
    filesDraft.value = { ...this.files, ...changes };
  }

  clear(): void {
    filesDraft.reset();
    optionsDraft.reset();
  }

  async #detectKind(file: UploadedFile): Promise<FileKind> {
    return callOperation('detectUploadKind', { file: await sendFile(file), settings: $state.snapshot(this.settings) });
  }

  /** Replaces the state with `files`: one file, or a file with its data file or its prior, in either order. */
  async openFiles(files: readonly File[]): Promise<void> {
    if (files.length > 2) throw new InputError('Import one file at a time, or a grammar and its data file.');
    const encodedFiles = await Promise.all(files.map(encodeUploadedFile));
    if (encodedFiles.length === 0) return;
    const kinds = files.length > 1 ? await Promise.all(encodedFiles.map((file) => this.#detectKind(file))) : [];
    const [priorFile] = kinds.includes('prior') ? encodedFiles.splice(kinds.indexOf('prior'), 1) : [];
    this.clear();
    this.updateFiles({ file: encodedFiles[0], dataFile: encodedFiles.at(1), priorFile });
  }

  /** Joins a single file to the open file if they belong together, and otherwise starts a new import. */
  async addFiles(files: readonly File[]): Promise<void> {
    const openFile = this.files.file;
    if (!openFile || files.length !== 1) return this.openFiles(files);
    const file = await encodeUploadedFile(files[0]);
    const [openKind, kind] = await Promise.all([this.#detectKind(openFile), this.#detectKind(file)]);
    const joinKey = findJoinKey(openKind, kind);
    if (joinKey) this.updateFiles({ [joinKey]: file });
    else if (openKind === 'prior' && kind === 'tableaux')
      this.updateFiles({ file, priorFile: openFile, pastedText: undefined });
    else {
      this.clear();
      this.updateFiles({ file });
    }
  }

  setPastedText(text: string): void {
    const file = { name: PASTED_FILE_NAME, base64: new TextEncoder().encode(text).toBase64() };
    this.updateFiles({ file, pastedText: text });
  }
}

export const uploadState = new UploadState();
