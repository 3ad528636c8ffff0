<!-- Lists the archived typologies, and those in the Trash. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { formatPurge, formatPurgeQuestion } from '../../src-main/presentation/format-trash.ts';
  import { TYPOLOGY_COLUMNS } from '../../src-main/studies/factorial/format.ts';
  import type { TypologyDetails } from '../../src-main/studies/factorial/execution.ts';
  import { callOperation } from '../api.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import { reloadAllQueries } from '../components/query.svelte.ts';
  import { runWithErrorToast, showToast } from '../components/toasts.svelte.ts';
  import { askQuestion } from '../runs/confirmation.svelte.ts';
  import ConfirmDialog from '../runs/ConfirmDialog.svelte';
  import { dismissUndoToasts, restoreTypology } from './deletion.ts';

  let { typologies }: { typologies: readonly TypologyDetails[] } = $props();

  const { kept, trashed } = $derived(Object.groupBy(typologies, ({ isTrashed }) => (isTrashed ? 'trashed' : 'kept')));
  const trashColumns: TableColumn<TypologyDetails>[] = [
    ...TYPOLOGY_COLUMNS,
    { title: 'Action', getValue: () => null, cell: renderRestoreCell },
  ];

  async function emptyTrash(ids: string[]): Promise<void> {
    const choiceIndex = await askQuestion({
      title: formatPurgeQuestion(0, ids.length),
      message: 'Runs keep their own copies of the languages. This cannot be undone.',
      choices: ['Purge'],
    });
    if (choiceIndex === undefined) return;
    const { count } = await callOperation('purgeFactorialTypologies', { ids });
    dismissUndoToasts();
    showToast(formatPurge({ count: 0, keptExperimentCount: 0 }, count));
    reloadAllQueries();
  }
</script>

{#snippet renderRestoreCell({ id, title }: TypologyDetails)}
  <button class="small" aria-label="Restore {title}" onclick={() => restoreTypology(id)}>Restore</button>
{/snippet}

{#if kept}<DataTable title="Earlier typologies" columns={TYPOLOGY_COLUMNS} rows={kept} />{/if}
{#if trashed}
  <DataTable title="Trash" columns={trashColumns} rows={trashed}>
    {#snippet actions()}
      <button class="quiet small" onclick={() => runWithErrorToast(() => emptyTrash(trashed.map(({ id }) => id)))}>
        <Trash />Empty the Trash
      </button>
    {/snippet}
  </DataTable>
{/if}
<ConfirmDialog />
