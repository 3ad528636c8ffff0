<script lang="ts">
  import {
    describeRunsWithoutResult,
    DIFFERENCE_LABEL,
    formatRunProgress,
  } from '../../src-main/studies/papers/format.ts';
  import { callOperation, type OperationOutput } from '../api.ts';
  import Await from '../components/Await.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import ProgressBar from '../components/ProgressBar.svelte';
  import MissingRunsNotice from '../experiment/MissingRunsNotice.svelte';
  import { formatHref } from '../routes.ts';
  import IntervalBar from './IntervalBar.svelte';
  import ResultTable from './ResultTable.svelte';

  type PaperSummary = OperationOutput<'listPapers'>[number];
  let { paper, experiment }: { paper: PaperSummary; experiment?: PaperSummary['experiments'][number] } = $props();

  /** A table with more columns than this takes the whole width. */
  const MAX_NARROW_COLUMN_COUNT = 5;

  // Computing the tables reads every run, so they are reloaded after each 1% of progress instead of on each poll.
  const paperName = $derived(paper.name);
  const experimentId = $derived(experiment?.id);
  const progressKey = $derived(
    experiment &&
      `${experiment.status} ${experiment.trashed} ${Math.floor((100 * experiment.saved) / experiment.planned)}`,
  );
  const tablesQuery = createQuery(() => {
    void progressKey;
    return callOperation('getPaperTables', { paper: paperName, experiment: experimentId });
  });
  const hasIntervals = $derived(
    tablesQuery.value?.tables.some(({ body }) => body.flat().some(({ estimate }) => estimate)),
  );

  const STATUS_LABELS = {
    running: 'Running',
    done: 'Finished',
    cancelled: 'Cancelled',
    interrupted: 'Interrupted',
    incomplete: 'Incomplete',
  };
</script>

{#if !experiment}
  <p class="muted">
    The tables show what was published. Reproduce reruns the experiments, archives every run and fills in the rest.
    {#if paper.quickModeDescription}That takes several minutes, and can be cancelled and resumed. A quick run ends
      within one.{/if}
  </p>
{:else}
  {const { status, saved, planned, seed, quick } = $derived(experiment)}
  <div class="row wrap status">
    <strong role="status">{STATUS_LABELS[status]}</strong>
    {#if status !== 'done'}<div class="bar">
        <ProgressBar label="Runs done" completedCount={saved} totalCount={planned} />
      </div>{/if}
    <a href={formatHref({ screen: 'runs', experiment: experimentId })}>
      {formatRunProgress(saved, planned)}
    </a>
    <code class="muted">ictus reproduce {paperName}{quick ? ' --quick' : ''} --seed {seed} --fresh</code>
    {#if saved > 0}
      <span class="row push muted small">
        {#if hasIntervals}
          <IntervalBar low={0.25} high={0.55} measured={0.4} published={0.8} />Dot: Ictus. Line: paper.
        {/if}
        <span class="sign">≠</span>{DIFFERENCE_LABEL}
      </span>
    {/if}
  </div>
  {#if experiment.failure}<ErrorMessage error={experiment.failure} />{/if}
  <MissingRunsNotice {experiment} />
  {#if tablesQuery.value?.noResultCount}
    <p class="notice" role="note">{describeRunsWithoutResult(tablesQuery.value.noResultCount)}</p>
  {/if}
  {#if quick && experiment.quickModeDescription}<p class="notice">
      This is the quick mode. {experiment.quickModeDescription}
    </p>{/if}
{/if}

<Await query={tablesQuery}>
  {#snippet children(paperTables)}
    <div class="tables">
      {#each paperTables.tables as table (table.caption)}
        <div class={{ wide: table.columns.length > MAX_NARROW_COLUMN_COUNT }}>
          <ResultTable paper={paperName} {table} />
        </div>
      {/each}
    </div>
  {/snippet}
</Await>

<style>
  .status {
    gap: var(--space-2) var(--space-3);
  }
  code {
    padding-top: 2px;
  }
  .bar {
    width: 160px;
  }
  .sign {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--warning-soft);
    color: var(--warning);
    font-weight: 600;
  }
  .tables {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }
  .tables > div {
    display: grid;
    flex: 1 1 460px;
    min-width: 0;
  }
  .tables > .wide {
    flex-basis: 100%;
  }
</style>
