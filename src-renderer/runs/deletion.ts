/** Deleting, restoring and purging the selected runs. */
import type { RunFilter } from '../../src-main/archive/run-filter.ts';
import {
  formatAnnotationWarning,
  formatDeletion,
  formatDeletionQuestion,
  formatPurge,
  formatPurgeQuestion,
  formatRestoration,
} from '../../src-main/presentation/format-trash.ts';
import { formatInteger } from '../../src-main/text/format-text.ts';
import { callOperation } from '../api.ts';
import { dismissToast, runWithErrorToast, showToast, type Toast } from '../components/toasts.svelte.ts';
import { waitForPendingWrites } from '../components/write-queue.ts';
import { askQuestion } from './confirmation.svelte.ts';
import { invalidateQueries } from './edits.svelte.ts';
import type { RunSelection, SelectionSummary } from './selection.svelte.ts';

/** The toast of each deletion that can still be undone, in chronological order. */
let undoToasts: readonly Toast[] = [];

const runEdit = (edit: () => Promise<void>): Promise<void> => runWithErrorToast(edit).then(invalidateQueries);

async function countSelectedRuns(filter: RunFilter): Promise<SelectionSummary> {
  await waitForPendingWrites();
  return callOperation('getSelectionSummary', { filter });
}

function showUndoToast({ deletion, count }: { deletion: string; count: number }): void {
  const undoDeletion = async (): Promise<void> => {
    await callOperation('restoreRuns', { deletion });
    undoToasts = undoToasts.filter((undoToast) => undoToast !== toast);
    dismissToast(toast);
    invalidateQueries();
  };
  const toast = showToast(formatDeletion(count), { action: { label: 'Undo', onClick: undoDeletion } });
  undoToasts = [...undoToasts, toast];
}

/** Returns the reason to ask before deleting the runs of `summary`, or '' if there is none. */
async function findDeletionWarning(summary: SelectionSummary, displayedSummary?: SelectionSummary): Promise<string> {
  if (summary.annotatedCount > 0) return formatAnnotationWarning(summary);
  if (displayedSummary && displayedSummary.fingerprint !== summary.fingerprint)
    return 'The selected runs have changed since they were counted.';
  const { runs } = await callOperation('getArchiveSummary', {});
  return summary.count > 1 && summary.count === runs ? 'These are all the runs in the archive.' : '';
}

/** Returns whether to keep the annotated runs, or undefined if the user cancels. */
async function confirmDeletion(summary: SelectionSummary, message: string): Promise<boolean | undefined> {
  const { count, annotatedCount } = summary;
  const choices =
    annotatedCount > 0 && annotatedCount < count
      ? [`Delete all ${formatInteger(count)}`, `Delete only the other ${formatInteger(count - annotatedCount)}`]
      : ['Delete'];
  const choiceIndex = await askQuestion({ title: formatDeletionQuestion(count), message, choices });
  return choiceIndex === undefined ? undefined : choiceIndex === 1;
}

export const deleteSelectedRuns = (selection: RunSelection): Promise<void> =>
  runEdit(async () => {
    const { filter } = selection;
    const displayedSummary = selection.isSummaryCurrent ? selection.summary : undefined;
    const summary = await countSelectedRuns(filter);
    if (summary.count === 0) return;
    const warning = await findDeletionWarning(summary, displayedSummary);
    const keepAnnotated = warning === '' ? false : await confirmDeletion(summary, warning);
    if (keepAnnotated === undefined) return;
    showUndoToast(await callOperation('deleteRuns', { filter, fingerprint: summary.fingerprint, keepAnnotated }));
    selection.deselectAll();
  });

export const undoLastDeletion = (): Promise<unknown> => runWithErrorToast(() => undoToasts.at(-1)?.action?.onClick());

export const restoreSelectedRuns = (selection: RunSelection): Promise<void> =>
  runEdit(async () => {
    const { count } = await callOperation('restoreRuns', { filter: selection.filter });
    selection.deselectAll();
    showToast(formatRestoration(count));
  });

/** Purges the runs that match `filter`, by default the selected ones, after asking. */
export const purgeRuns = (selection: RunSelection, filter: RunFilter = selection.filter): Promise<void> =>
  runEdit(async () => {
    const summary = await countSelectedRuns(filter);
    if (summary.count === 0) return;
    const choiceIndex = await askQuestion({
      title: formatPurgeQuestion(summary.count),
      message: `${formatAnnotationWarning(summary)} This cannot be undone.`.trim(),
      choices: ['Purge'],
    });
    if (choiceIndex === undefined) return;
    const result = await callOperation('purgeRuns', { filter, fingerprint: summary.fingerprint });
    for (const toast of undoToasts) dismissToast(toast);
    undoToasts = [];
    selection.deselectAll();
    showToast(formatPurge(result));
  });
