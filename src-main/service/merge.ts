import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Archive } from '../archive/archive.ts';
import { copyRuns, type CopyCounts } from '../archive/copy.ts';
import { mergeSavedItems } from '../archive/merge-saved-items.ts';
import { copyTypologies, loadTypologyEntries } from '../archive/typologies.ts';
import { InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { isSameFile } from './same-file.ts';

export interface MergeCounts extends CopyCounts {
  readonly addedTypologyCount: number;
}

/**
 * Merges the archive at `path` into the current one. It takes a file path, so only shells call it and it is not an
 * operation.
 */
export async function mergeArchive(context: AppContext, path: string): Promise<MergeCounts> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) throw new InputError(`There is no archive at ${path}.`);
  if (isSameFile(path, context.archivePath)) throw new InputError(`${path} is the archive that is being merged into.`);
  const source = new Archive(resolve(path), { isReadOnly: true });
  try {
    const target = context.writableArchive;
    mergeSavedItems(source, target);
    const addedTypologyCount = copyTypologies(source, target, loadTypologyEntries(source, { trashed: false }));
    const counts = await copyRuns(source, target, {});
    // Restoring such a run in `target` must bring back the annotations of both sides.
    await copyRuns(source, target, { trashed: true, annotated: true });
    return { ...counts, addedTypologyCount };
  } finally {
    source.close();
  }
}
