<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { runWithErrorToast, showToast } from '../components/toasts.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { gridDraft } from './grid-draft.svelte.ts';

  const importedLanguagesQuery = createQuery(() => callOperation('listImportedLanguages', {}));

  async function removeLanguage(name: string): Promise<void> {
    const removedEntry = await callOperation('removeLanguage', { name });
    importedLanguagesQuery.reload();
    const undoRemoval = (): Promise<unknown> =>
      runWithErrorToast(() => callOperation('restoreLanguage', removedEntry).then(importedLanguagesQuery.reload));
    showToast(`Removed ${name}. Its runs keep their own copy.`, { action: { label: 'Undo', onClick: undoRemoval } });
  }
</script>

{#if importedLanguagesQuery.value?.length}
  <Panel title="Your languages" flush>
    <table class="data">
      <thead>
        <tr>
          <th scope="col">Name</th>
          <th scope="col">Contents</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        {#each importedLanguagesQuery.value as { name, title, description } (name)}
          <tr>
            <th scope="row">
              <a href={formatHref({ screen: 'languages', name })}>{name}</a>
              {#if title !== name}<span class="muted">{title}</span>{/if}
            </th>
            <td class="muted">{description}</td>
            <td>
              <div class="actions row">
                <button
                  class="quiet small"
                  aria-label="Edit {name}"
                  onclick={() => runWithErrorToast(() => gridDraft.loadLanguage(name))}
                >
                  Edit
                </button>
                <button
                  class="quiet small icon"
                  aria-label="Remove {name}"
                  title="Remove"
                  onclick={() => runWithErrorToast(() => removeLanguage(name))}
                >
                  <Trash />
                </button>
              </div>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
{/if}

<style>
  th {
    overflow-wrap: anywhere;
  }
  th .muted {
    margin-left: var(--space-2);
  }
  .actions {
    justify-content: flex-end;
    gap: 0;
  }
</style>
