<!-- The matching runs, grouped by experiment. At most one experiment is expanded. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { sumSuccessCounts } from '../../src-main/analysis/success-counts.ts';
  import type { Experiment } from '../../src-main/archive/experiments.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import ExperimentStatusBadge from '../experiment/ExperimentStatusBadge.svelte';
  import { formatHref, type RunsQuery } from '../routes.ts';
  import { createLiveQuery } from './edits.svelte.ts';
  import RunRate from './RunRate.svelte';
  import RunTable from './RunTable.svelte';
  import type { RunSelection } from './selection.svelte.ts';
  import { formatTimestamp } from './format-time.ts';

  interface Props {
    query: RunsQuery;
    experiments: readonly Experiment[];
    selection: RunSelection;
    expandedId: string | null;
  }
  let { query, experiments, selection, expandedId = $bindable() }: Props = $props();

  const summariesQuery = createLiveQuery(async () =>
    Map.groupBy(
      await callOperation('getConditionSummaries', { filter: query }),
      ({ condition }) => condition.experiment,
    ),
  );
  const isFiltered = $derived(Object.keys(query).length > 0);

  function toggleExperiment(id: string): void {
    expandedId = expandedId === id ? null : id;
  }
</script>

<Await query={summariesQuery}>
  {#snippet children(summariesById)}
    <ul aria-label="Experiments">
      {#each experiments.filter(({ id }) => !isFiltered || summariesById.has(id)) as experiment (experiment.id)}
        {const { id, title, createdAt } = $derived(experiment)}
        <li>
          <div class="heading row">
            <button class="grow" aria-expanded={expandedId === id} {title} onclick={() => toggleExperiment(id)}>
              <ChevronRight /><span class="truncate">{title}</span>
            </button>
            {#if experiment.status !== 'done'}<ExperimentStatusBadge {experiment} />{/if}
            <span class="share">
              <RunRate counts={sumSuccessCounts(summariesById.get(id) ?? [])} query={{ ...query, experiment: id }} />
            </span>
            <span class="time number muted">{formatTimestamp(createdAt)}</span>
            <a class="button small" href={formatHref({ screen: 'experiment', id })}>Report</a>
          </div>
          {#if expandedId === id}<div class="runs">
              <RunTable filter={{ ...query, experiment: id }} {selection} />
            </div>{/if}
        </li>
      {/each}
    </ul>
  {/snippet}
</Await>

<style>
  ul {
    margin: 0;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--surface);
    list-style: none;
  }
  li + li,
  .runs {
    border-top: 1px solid var(--border);
  }
  .heading {
    gap: var(--space-4);
    height: 38px;
    padding: 0 var(--space-2);
  }
  .heading:has([aria-expanded='true']) {
    background: var(--surface-hover);
  }
  button {
    justify-content: start;
    min-width: 0;
    padding: 0;
    border: none;
    background: none;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .share {
    width: 210px;
  }
  .time {
    width: 90px;
  }
  .runs {
    display: flex;
    flex-direction: column;
    max-height: 346px;
  }
</style>
