<!-- One chain, generation by generation. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import { describeChainSurvival, GENERATION_COLUMNS } from '../../src-main/studies/iterated/format.ts';
  import type { GenerationRow } from '../../src-main/studies/iterated/model/chain-page.ts';
  import { CHECKPOINT_INTERVAL } from '../../src-main/studies/iterated/model/history.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { NavigatingAction } from '../components/navigating-action.svelte.ts';
  import Page from '../components/Page.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import { formatHref } from '../routes.ts';
  import ChainValuesFigure from './ChainValuesFigure.svelte';
  import DistanceFigure from './DistanceFigure.svelte';
  import GenerationField from './GenerationField.svelte';

  let { id }: { id: string } = $props();

  const view = getScreenDraft('view', { generation: 1, showsOnlyChanges: false });
  const chainQuery = createQuery(() => callOperation('getChain', { id, at: view.value.generation }));
  const chain = $derived(chainQuery.value);
  const compareAction = new NavigatingAction();

  const compareStep = (generation: number): Promise<void> =>
    compareAction.runAction(async () => {
      const { previous, current } = await callOperation('archiveChainStep', { id, at: generation });
      return previous === null
        ? { screen: 'compare', a: current, b: 'target' }
        : { screen: 'compare', a: previous, b: current };
    }, `Generation ${generation} is ready to compare.`);
</script>

{#snippet compareCell({ generation }: GenerationRow)}
  <button
    class="quiet small"
    aria-label="Compare generation {generation} with its teacher"
    disabled={compareAction.isPending}
    onclick={() => compareStep(generation)}
  >
    <Columns2 />Compare
  </button>
{/snippet}

<Page title={chain?.title ?? 'Chain'} subtitle={chain && describeChainSurvival(chain.survived, chain.generationCount)}>
  {#snippet actions()}
    {#if chain}
      <a class="button" href={formatHref({ screen: 'iterated', id: chain.isStep ? '' : chain.condition.experiment })}>
        <ArrowLeft />All chains
      </a>
      <a class="button" href={formatHref({ screen: 'run', id: chain.id })}>Last grammar</a>
    {/if}
  {/snippet}
  <Await query={chainQuery}>
    {#snippet children({ condition, generationCount, distances, rows })}
      {const [first, last] = $derived([rows[0].generation, rows[rows.length - 1].generation])}
      <div class="columns" style:--column="420px">
        <DistanceFigure {distances} {generationCount} onSelect={(generation) => (view.value.generation = generation)} />
        {#if condition.constraints.length > 0}
          {#key first}<ChainValuesFigure {id} generation={first} constraints={condition.constraints} />{/key}
        {/if}
      </div>
      <DataTable
        title="Generations {formatInteger(first)} to {formatInteger(last)}"
        note={compareAction.isPending ? 'Replaying…' : undefined}
        columns={[...GENERATION_COLUMNS, { title: 'With its teacher', getValue: () => null, cell: compareCell }]}
        rows={view.value.showsOnlyChanges ? rows.filter(({ changes }) => changes.length > 0) : rows}
        maxHeight={460}
      >
        {#snippet actions()}
          <label class="row small">
            <input type="checkbox" bind:checked={view.value.showsOnlyChanges} />Only changes
          </label>
          {#if generationCount > CHECKPOINT_INTERVAL}
            <button
              class="quiet icon small"
              aria-label="Earlier generations"
              data-repeatable
              disabled={first === 1}
              onclick={() => (view.value.generation = first - CHECKPOINT_INTERVAL)}
            >
              <ChevronLeft />
            </button>
            <GenerationField
              generation={view.value.generation}
              {generationCount}
              onChange={(generation) => (view.value.generation = generation)}
            />
            <button
              class="quiet icon small"
              aria-label="Later generations"
              data-repeatable
              disabled={last === generationCount}
              onclick={() => (view.value.generation = last + 1)}
            >
              <ChevronRight />
            </button>
          {/if}
        {/snippet}
      </DataTable>
    {/snippet}
  </Await>
</Page>
