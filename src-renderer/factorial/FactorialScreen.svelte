<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Shapes from '@lucide/svelte/icons/shapes';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { DEFAULT_CONSTRAINT_SET } from '../../src-main/grammar/constraints/constraint-set.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import Page from '../components/Page.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';
  import { restoreTypology, trashTypology } from './deletion.ts';
  import { editRequestCopy, FORM_ROUTE } from './factorial-draft.ts';
  import FactorialForm from './FactorialForm.svelte';
  import TypologyHistory from './TypologyHistory.svelte';
  import TypologyResults from './TypologyResults.svelte';
  import TypologyStatus from './TypologyStatus.svelte';

  /** `id` is a typology's id or its prefix, or `new` for the form. No id starts with `new`. */
  let { id }: { id?: string } = $props();

  const typologiesQuery = createQuery(() => callOperation('listFactorialTypologies', {}), {
    shouldPoll: (typologies) => typologies.some(({ status }) => status === 'running'),
  });
  const allTypologies = $derived(typologiesQuery.value ?? []);
  const typologies = $derived(allTypologies.filter(({ isTrashed }) => !isTrashed));
  const selectedTypology = $derived(typologies.find((typology) => typology.id.startsWith(id ?? '')));
  const trashedTypology = $derived(allTypologies.find((typology) => id !== undefined && typology.id.startsWith(id)));
  const startAction = new NavigatingAction();

  const startDefaultTypology = (): Promise<void> =>
    startAction.runAction(
      async () => ({ screen: 'factorial', id: (await callOperation('startFactorialTypology', {})).id }),
      'The typology has started.',
    );
</script>

<Page title="Factorial typology" subtitle="Which languages does a theory predict?">
  {#snippet actions()}
    {#if typologies.length > 0}
      <select
        aria-label="Typology"
        bind:value={() => selectedTypology?.id ?? '', (id) => navigateToRoute({ screen: 'factorial', id })}
      >
        {#if !selectedTypology}<option value="" disabled>Earlier typologies</option>{/if}
        {#each typologies as { id, title, createdAt } (id)}
          <option value={id}>{formatTimestamp(createdAt)}: {title}</option>
        {/each}
      </select>
    {/if}
    {#if selectedTypology}
      <button
        class="quiet icon"
        aria-label="Move to the Trash"
        title="Move to the Trash"
        onclick={() => trashTypology(selectedTypology.id)}
      >
        <Trash />
      </button>
      <ExportMenu selection={{ typology: selectedTypology.id }} />
      <button onclick={() => editRequestCopy(selectedTypology.request)}>Edit a copy</button>
      <a class="button" href={formatHref(FORM_ROUTE)}><Plus />New typology</a>
    {/if}
  {/snippet}
  {#if id === FORM_ROUTE.id}
    <FactorialForm />
    <TypologyHistory typologies={allTypologies} />
  {:else}
    <Await query={typologiesQuery}>
      {#if selectedTypology?.status === 'done'}
        {#key selectedTypology.id}<TypologyResults id={selectedTypology.id} {typologies} />{/key}
      {:else if selectedTypology}
        <TypologyStatus typology={selectedTypology} />
      {:else if trashedTypology}
        <EmptyState title="This typology is in the Trash" message={trashedTypology.title} icon={Trash}>
          <button class="primary" onclick={() => restoreTypology(trashedTypology.id)}>Restore</button>
        </EmptyState>
      {:else}
        <EmptyState
          title={id === undefined ? 'What does a constraint set generate?' : `This archive has no typology "${id}"`}
          message="List every language that some ranking or weighting produces, and set them beside the world’s languages."
          icon={Shapes}
        >
          <button class="primary" disabled={startAction.isPending} onclick={startDefaultTypology}>
            <Play />Enumerate {DEFAULT_CONSTRAINT_SET} in OT
          </button>
          <a class="button" href={formatHref(FORM_ROUTE)}>Choose constraints and words</a>
        </EmptyState>
        <TypologyHistory typologies={allTypologies} />
      {/if}
    </Await>
  {/if}
</Page>

<style>
  select {
    max-width: 240px;
  }
</style>
