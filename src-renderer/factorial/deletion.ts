/** Moving typologies to and from the Trash. */
import { formatDeletion } from '../../src-main/presentation/format-trash.ts';
import { callOperation } from '../api.ts';
import { reloadAllQueries } from '../components/query.svelte.ts';
import { dismissToast, runWithErrorToast, showToast, type Toast } from '../components/toasts.svelte.ts';
import { navigateToRoute } from '../router.svelte.ts';
import { FORM_ROUTE } from './factorial-draft.ts';

const undoToasts: Toast[] = [];

export function dismissUndoToasts(): void {
  for (const toast of undoToasts.splice(0)) dismissToast(toast);
}

export async function restoreTypology(id: string): Promise<void> {
  await runWithErrorToast(() => callOperation('setFactorialTypologyTrashed', { id, trashed: false }));
  reloadAllQueries();
}

export const trashTypology = (id: string): Promise<void> =>
  runWithErrorToast(async () => {
    await callOperation('setFactorialTypologyTrashed', { id, trashed: true });
    navigateToRoute(FORM_ROUTE);
    undoToasts.push(showToast(formatDeletion(0, 1), { action: { label: 'Undo', onClick: () => restoreTypology(id) } }));
  });
