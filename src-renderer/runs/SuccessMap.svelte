<script lang="ts">
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import type { RunsQuery } from '../routes.ts';
  import { createLiveQuery } from './edits.svelte.ts';
  import HeatMap from './HeatMap.svelte';
  import LearnerTotals from './LearnerTotals.svelte';

  let { query }: { query: RunsQuery } = $props();
  const summariesQuery = createLiveQuery(() => callOperation('getConditionSummaries', { filter: query }));
</script>

<Await query={summariesQuery}>
  {#snippet children(summaries)}
    <HeatMap {summaries} {query} />
    <LearnerTotals title="Learners" {summaries} {query} />
  {/snippet}
</Await>
