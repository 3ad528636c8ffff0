import { dialog } from 'electron';
import { existsSync } from 'node:fs';
import { InputError, getErrorMessage } from '../../text/input-error.ts';
import { formatCount } from '../../text/format-text.ts';
import type { MergeCounts } from '../../service/merge.ts';
import { showWindow } from './window.ts';

const ARCHIVE_FILTER = { name: 'Ictus archives', extensions: ['sqlite'] };

export async function chooseArchive(buttonLabel: string): Promise<string | undefined> {
  const { canceled, filePaths } = await dialog.showOpenDialog(showWindow(), {
    buttonLabel,
    filters: [ARCHIVE_FILTER, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  return canceled ? undefined : filePaths[0];
}

export async function chooseNewArchive(): Promise<string | undefined> {
  const options = { buttonLabel: 'Create', defaultPath: 'archive.sqlite', filters: [ARCHIVE_FILTER] };
  const { canceled, filePath } = await dialog.showSaveDialog(showWindow(), options);
  if (canceled) return undefined;
  if (existsSync(filePath)) throw new InputError(`${filePath} already exists. Choose another name for the archive.`);
  return filePath;
}

/** Returns whether the user accepts that `actionLabel` stops the running experiments. */
export async function confirmStoppingExperiments(actionLabel: string): Promise<boolean> {
  const { response } = await dialog.showMessageBox(showWindow(), {
    type: 'question',
    message: 'An experiment is still running.',
    detail: 'Its finished runs are saved, and you can resume it later.',
    buttons: [`Stop and ${actionLabel}`, 'Keep Running'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}

export async function showMergeResult({
  added: addedCount,
  known: existingCount,
  addedTypologyCount,
}: MergeCounts): Promise<void> {
  const typologyText =
    addedTypologyCount > 0 ? ` and ${formatCount(addedTypologyCount, 'typology', 'typologies')}` : '';
  await dialog.showMessageBox(showWindow(), {
    message: `Added ${formatCount(addedCount, 'run')}${typologyText}.`,
    detail: existingCount > 0 ? `This archive had ${formatCount(existingCount, 'other')} already.` : undefined,
  });
}

/** `showErrorBox` is not used, because it blocks the main thread, which also saves running experiments. */
export async function showError(error: unknown): Promise<void> {
  await dialog.showMessageBox(showWindow(), { type: 'error', message: getErrorMessage(error) });
}
