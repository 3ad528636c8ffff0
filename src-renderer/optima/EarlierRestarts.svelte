<!--
  Lists the archived conditions, from any experiment, that have at least `MIN_RUN_COUNT` runs and so can be mapped.
-->
<script lang="ts">
  import Mountain from '@lucide/svelte/icons/mountain';
  import { formatVariant } from '../../src-main/analysis/variant.ts';
  import type { ConditionSummary } from '../../src-main/archive/runs.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import SuccessRate from '../components/SuccessRate.svelte';

  let { language }: { language?: string } = $props();

  const MIN_RUN_COUNT = 10;

  const conditionsQuery = createQuery(async () =>
    (await callOperation('getConditionSummaries', { filter: { language } }))
      .filter(({ runs, condition }) => runs >= MIN_RUN_COUNT && condition.constraints.length > 0)
      .sort((a, b) => b.condition.createdAt - a.condition.createdAt),
  );

  const columns: TableColumn<ConditionSummary>[] = [
    {
      title: 'Language',
      getValue: ({ condition }) => condition.language,
      getLink: ({ condition }) => ({ screen: 'optima', language: condition.language, condition: condition.key }),
    },
    { title: 'Learner', getValue: ({ condition }) => formatVariant(condition) },
    { title: 'Learned', getValue: ({ successes, runs }) => successes / runs, cell: renderSuccessCell },
    { title: 'Experiment', getValue: ({ condition }) => condition.experimentTitle },
    { title: 'Run on', getValue: ({ condition }) => new Date(condition.createdAt).toLocaleDateString() },
  ];
</script>

{#snippet renderSuccessCell({ successes, runs, condition }: ConditionSummary)}
  <SuccessRate successCount={successes} runCount={runs} query={{ condition: condition.key }} />
{/snippet}

<Await query={conditionsQuery}>
  {#snippet children(rows)}
    {#if rows.length > 0}
      <DataTable title="Earlier restarts" note="Choose one to map its optima" {columns} {rows} />
    {:else}
      <EmptyState
        icon={Mountain}
        title="No restarts yet{language ? ` on ${language}` : ''}"
        message="Run a learner from many random starts. Its runs are grouped by the footing that they give every word, so that you see each optimum and how often it is reached."
      />
    {/if}
  {/snippet}
</Await>
