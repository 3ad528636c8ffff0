/** The desktop actions that change or close the open archive. */
import { app } from 'electron';
import { resolve } from 'node:path';
import { mergeArchive } from '../../service/merge.ts';
import type { ArchiveHost } from './archive-host.ts';
import { chooseArchive, confirmStoppingExperiments, showError, showMergeResult } from './dialogs.ts';
import { callPageHook, resetWindow } from './window.ts';

let lastAction = Promise.resolve();

/** Runs `action` after all earlier actions, so that a quit never interrupts a merge, and shows its error. */
export function enqueueAction(action: () => Promise<void>): void {
  lastAction = lastAction.then(action).catch(showError);
}

/** Waits until the page's edits are saved. Returns false if the user keeps a running experiment instead. */
export async function prepareToCloseArchive(host: ArchiveHost, actionLabel: string): Promise<boolean> {
  if (host.context.isBusy && !(await confirmStoppingExperiments(actionLabel))) return false;
  await callPageHook('waitForPendingWrites');
  return true;
}

/** Does nothing if `path` is undefined, which is the result of a cancelled dialog. */
export async function switchArchive(host: ArchiveHost, path: string | undefined): Promise<void> {
  if (path === undefined || resolve(path) === host.context.archivePath) return;
  if (!(await prepareToCloseArchive(host, 'Open the Archive'))) return;
  await host.openArchive(path);
  app.addRecentDocument(path);
  await resetWindow();
}

export async function mergeChosenArchive(host: ArchiveHost): Promise<void> {
  const path = await chooseArchive('Merge');
  if (path === undefined) return;
  const counts = await mergeArchive(host.context, path);
  await callPageHook('reloadAllQueries');
  await showMergeResult(counts);
}
