<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import type { RunFilter } from '../../src-main/archive/run-filter.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { isTyping } from '../components/is-typing.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { watchValue } from '../components/watch.svelte.ts';
  import ExportMenu from '../export/ExportMenu.svelte';
  import ExampleButton from '../home/ExampleButton.svelte';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref, type RunsQuery } from '../routes.ts';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { purgeRuns, undoLastDeletion } from './deletion.ts';
  import { createLiveQuery, invalidateQueries } from './edits.svelte.ts';
  import ExperimentGroups from './ExperimentGroups.svelte';
  import Filters from './Filters.svelte';
  import RunTable from './RunTable.svelte';
  import { RunSelection } from './selection.svelte.ts';
  import SelectionBar from './SelectionBar.svelte';
  import SuccessMap from './SuccessMap.svelte';

  let { view = 'table', ...routeQuery }: RunsQuery & { view?: string } = $props();

  const VIEWS = [
    { value: 'table', label: 'Table' },
    { value: 'experiments', label: 'By experiment' },
    { value: 'map', label: 'Heat map' },
    { value: 'trash', label: 'Trash' },
  ];
  const POLL_INTERVAL_MS = 1000;

  const query: RunsQuery = $derived({ ...routeQuery });
  const isFiltered = $derived(Object.keys(query).length > 0);
  const showQuery = (nextQuery: RunsQuery, targetView: string = view): void =>
    navigateToRoute(
      { screen: 'runs', ...nextQuery, view: targetView === 'table' ? undefined : targetView },
      { replace: true },
    );

  const isTrash = $derived(view === 'trash');
  const filter: RunFilter = $derived(isTrash ? { ...query, trashed: true } : query);
  const expandedExperiment = getDraft<string | null>('runs/expanded-experiment', () => null);
  const selection = new RunSelection(() =>
    view === 'experiments' ? { ...query, experiment: expandedExperiment.value ?? '' } : filter,
  );

  const matchCountQuery = createLiveQuery(async () => (await callOperation('listRuns', { filter, limit: 0 })).total);
  const subtitleSuffix = $derived(isTrash ? ' deleted' : isFiltered ? ' shown' : '');
  const experiments = createQuery(() => callOperation('listExperiments', {}), {
    shouldPoll: () => true,
    pollIntervalMs: POLL_INTERVAL_MS,
  });
  // Runs may be added or deleted at any time, by this window or by the command line.
  watchValue(() => experiments.value?.map(({ saved, trashed }) => [saved, trashed]).join(), invalidateQueries);

  function onWindowKeyDown(event: KeyboardEvent): void {
    if (event.key === 'z' && (event.ctrlKey || event.metaKey) && !isTyping(event)) void undoLastDeletion();
  }
</script>

<svelte:window onkeydown={onWindowKeyDown} />

<Page
  title="Runs"
  subtitle={matchCountQuery.value === undefined ? '' : formatCount(matchCountQuery.value, 'run') + subtitleSuffix}
  fill
>
  {#snippet actions()}
    <SegmentedControl label="View" options={VIEWS} bind:value={() => view, (nextView) => showQuery(query, nextView)} />
    {#if matchCountQuery.value && !isTrash}
      <ExportMenu selection={{ filter: selection.summary?.count ? selection.filter : query }} />
    {:else if matchCountQuery.value && !isFiltered}
      <button onclick={() => purgeRuns(selection, filter)}><Trash />Empty the Trash</button>
    {/if}
    <a class="button" href={formatHref({ screen: 'experiment' })}><Plus />New experiment</a>
  {/snippet}
  <Filters {query} experiments={experiments.value ?? []} onChange={showQuery} />
  {#if matchCountQuery.error !== undefined}
    <div class="padded"><ErrorMessage error={matchCountQuery.error} onRetry={invalidateQueries} /></div>
  {:else if matchCountQuery.value === 0 && isFiltered}
    <EmptyState title="No run matches" message="Loosen the filters to see more.">
      <button onclick={() => showQuery({})}>Clear the filters</button>
    </EmptyState>
  {:else if matchCountQuery.value === 0 && isTrash}
    <EmptyState
      title="The Trash is empty"
      message="Deleted runs stay here until you restore or purge them."
      icon={Trash}
    />
  {:else if matchCountQuery.value === 0}
    <EmptyState
      title="No runs yet"
      message="Every run that you make, here or on the command line, is kept in this archive."
      icon={List}
    >
      <ExampleButton />
      <a class="button" href={formatHref({ screen: 'experiment' })}>Set up an experiment</a>
    </EmptyState>
  {:else if view === 'map'}
    <div class="padded stack"><SuccessMap {query} /></div>
  {:else if view === 'experiments'}
    <div class="padded">
      <ExperimentGroups
        {query}
        experiments={experiments.value ?? []}
        {selection}
        bind:expandedId={expandedExperiment.value}
      />
    </div>
  {:else}
    {#key isTrash}<RunTable {filter} {selection} />{/key}
  {/if}
  <!-- The bar outlives the table, because editing a note can make the last run stop matching. -->
  {#if view !== 'map' && (matchCountQuery.value !== 0 || !selection.isEmpty)}<SelectionBar {selection} />{/if}
  <ConfirmDialog />
</Page>

<style>
  .padded {
    position: relative;
    flex: 1;
    padding: var(--space-4) var(--space-5);
    overflow: auto;
  }
  .padded > :global(*) {
    flex-shrink: 0;
  }
</style>
