<!-- Links to the first runs of an experiment with each kind of result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { countResults, type SuccessCounts } from '../../src-main/analysis/success-counts.ts';
  import { formatVariant } from '../../src-main/analysis/variant.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { FAILED_RUNS_QUERY, formatHref, type RunsQuery } from '../routes.ts';

  interface Props {
    experimentId: string;
    /** The counts of the runs on categorical data and on variable data. */
    categoricalCounts: SuccessCounts;
    variableCounts: SuccessCounts;
  }
  let { experimentId, categoricalCounts, variableCounts }: Props = $props();

  const MAX_ROW_COUNT = 6;
  const groups: readonly { title: string; total: number; query: RunsQuery }[] = $derived([
    {
      title: 'Failures',
      total: countResults(categoricalCounts) - categoricalCounts.successes,
      query: FAILED_RUNS_QUERY,
    },
    { title: 'Successes', total: categoricalCounts.successes, query: { success: true, hasVariableData: false } },
    {
      title: 'Fits to variable data',
      total: countResults(variableCounts),
      query: { hasResult: true, hasVariableData: true },
    },
    { title: 'No result', total: categoricalCounts.noResults + variableCounts.noResults, query: { hasResult: false } },
  ]);
  /** Later runs do not change the first ones, so a full list is not reloaded while the experiment runs. */
  const listedCounts = $derived(groups.map(({ total }) => Math.min(total, MAX_ROW_COUNT)).join());
  const rowListsQuery = createQuery(
    () =>
      Promise.all(
        untrack(() => groups).map(async ({ total, query }) => {
          const filter = { ...query, experiment: experimentId };
          return total === 0 ? [] : (await callOperation('listRuns', { filter, limit: MAX_ROW_COUNT })).rows;
        }),
      ),
    { getRevision: () => listedCounts },
  );
  const runLists = $derived(
    groups
      .map((group, index) => ({ ...group, rows: rowListsQuery.value?.[index] ?? [] }))
      .filter(({ rows }) => rows.length > 0),
  );
</script>

{#if runLists.length > 0}
  <div class="columns">
    {#each runLists as { title, query, total, rows } (title)}
      <Panel {title} flush>
        {#snippet actions()}
          <a class="button quiet small" href={formatHref({ screen: 'runs', experiment: experimentId, ...query })}>
            All {formatInteger(total)}
          </a>
        {/snippet}
        {#each rows as { id, condition, number, label } (id)}
          <a class="list-row" href={formatHref({ screen: 'run', id })}>
            <ResultIndicator success={label.success} label={label.text} compact />
            <strong class="truncate">{condition.language}</strong>
            <span class="grow muted truncate">{formatVariant(condition)}, run {number + 1}</span>
            {#if label.wrongDescription}<span class="muted small">{label.wrongDescription}</span>{/if}
          </a>
        {/each}
      </Panel>
    {/each}
  </div>
{/if}
