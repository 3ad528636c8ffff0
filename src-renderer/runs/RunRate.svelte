<!-- The successes among the runs that have a result. -->
<script lang="ts">
  import { countResults, type SuccessCounts } from '../../src-main/analysis/success-counts.ts';
  import SuccessRate from '../components/SuccessRate.svelte';
  import { formatHref, type RunsQuery } from '../routes.ts';

  let { counts, query }: { counts: SuccessCounts; query: RunsQuery } = $props();
</script>

{#if counts.runs > 0 && countResults(counts) === 0}
  <a href={formatHref({ screen: 'runs', ...query })}>No result</a>
{:else}
  <SuccessRate
    successCount={counts.successes}
    runCount={countResults(counts)}
    query={counts.noResults > 0 ? { ...query, hasResult: true } : query}
  />
{/if}
