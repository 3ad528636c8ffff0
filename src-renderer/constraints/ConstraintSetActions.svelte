<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { checkConstraintSet } from '../../src-main/grammar/constraints/validate-set.ts';
  import { InputError } from '../../src-main/text/input-error.ts';
  import { callOperation } from '../api.ts';
  import { saveFile } from '../components/save-file.ts';
  import { runWithErrorToast, showToast } from '../components/toasts.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { constraintScreenState, markDraftSaved, replaceDraftRows } from './screen-state.svelte.ts';

  let { draft, onsaved }: { draft: ConstraintSetDraft; onsaved: () => void } = $props();
  let fileInput: HTMLInputElement;

  const overwritesOriginal = $derived(draft.set.name === draft.original.name);
  const loadConstraintFileModule = (): Promise<typeof import('../../src-main/formats/constraint-file.ts')> =>
    import('../../src-main/formats/constraint-file.ts');

  async function openSelectedFile(): Promise<void> {
    const file = fileInput.files?.item(0);
    fileInput.value = '';
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    replaceDraftRows(
      draft,
      await (await loadConstraintFileModule()).readConstraintFile({ name: file.name, bytes }),
      `Opened ${file.name}.`,
    );
  }

  async function exportSet(): Promise<void> {
    checkConstraintSet(draft.set);
    const text = (await loadConstraintFileModule()).writeConstraintFile(draft.set);
    saveFile(`${draft.isEdited ? draft.set.name : draft.original.name}.csv`, new Blob([text], { type: 'text/csv' }));
  }

  async function saveSet(): Promise<void> {
    const { set } = draft;
    const replace = overwritesOriginal;
    try {
      await callOperation('saveConstraints', { set, replace });
    } catch (error) {
      if (!(error instanceof InputError && error.data.setting === 'name')) throw error;
      draft.nameError = error;
      constraintScreenState.value.view = 'editor';
      return;
    }
    showToast(`Saved “${set.name}”.`);
    markDraftSaved(draft, set);
    if (replace) onsaved();
    else navigateToRoute({ screen: 'constraints', set: set.name });
  }

  async function deleteSet(): Promise<void> {
    const set = draft.original;
    const restoreSet = async (): Promise<void> => {
      await callOperation('saveConstraints', { set });
      navigateToRoute({ screen: 'constraints', set: set.name });
    };
    await callOperation('deleteConstraints', { name: set.name });
    showToast(`Deleted “${set.name}”.`, { action: { label: 'Undo', onClick: () => runWithErrorToast(restoreSet) } });
    navigateToRoute({ screen: 'constraints' }, { replace: true });
  }
</script>

{#if draft.isEdited}
  <button class="quiet" onclick={() => replaceDraftRows(draft, draft.original, 'Reverted the edits.')}>
    <Undo />Revert
  </button>
{/if}
{#if !draft.isBuiltIn}<button class="quiet" onclick={() => runWithErrorToast(deleteSet)}><Trash />Delete</button>{/if}
<button class="quiet" onclick={() => fileInput.click()}><FolderOpen />Open file</button>
<input
  type="file"
  hidden
  aria-label="Constraint file"
  bind:this={fileInput}
  onchange={() => runWithErrorToast(openSelectedFile)}
/>
<button class="quiet" onclick={() => runWithErrorToast(exportSet)}><Download />Export</button>
<button
  class={{ primary: constraintScreenState.value.view !== 'search' }}
  disabled={overwritesOriginal && !draft.isEdited}
  onclick={() => runWithErrorToast(saveSet)}
>
  <span class="truncate">{overwritesOriginal ? 'Save' : `Save as ${draft.set.name}`}</span>
</button>

<style>
  span {
    max-width: 200px;
  }
</style>
