<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import ExportMenu from '../export/ExportMenu.svelte';
  import { FAILED_RUNS_QUERY, formatHref } from '../routes.ts';
  import Comparison from './Comparison.svelte';
  import NearestSuccess from './NearestSuccess.svelte';
  import ComparisonPicker from './ComparisonPicker.svelte';

  /**
   * `b` is a run id, `target`, or `nearest` for the nearest successful run. Neither keyword can be the prefix of an id.
   */
  let { a, b }: { a?: string; b?: string } = $props();

  const ids = $derived([a, b].filter((id) => id !== undefined).filter((id) => id !== 'target' && id !== 'nearest'));
  const runsQuery = createQuery(() => Promise.all(ids.map((id) => callOperation('getRun', { id }))));
  const languages = $derived([...new Set(runsQuery.value?.map(({ language }) => language.name))]);
</script>

<Page title="Compare" subtitle={languages.join(' and ')}>
  {#snippet actions()}
    {#if runsQuery.value?.length === 2}<ExportMenu
        selection={{ run: runsQuery.value[0].run, otherRun: runsQuery.value[1].run }}
      />{/if}
    {#if ids.length > 1}<a class="button" href={formatHref({ screen: 'compare', a: b, b: a })}>
        <ArrowLeftRight />Swap
      </a>{/if}
    {#if a && b}<a class="button" href={formatHref({ screen: 'compare', a })}><Columns2 />Compare A with…</a>{/if}
  {/snippet}
  {#if ids.length === 0}
    <EmptyState
      title="Why did one run fail where another succeeded?"
      message="Select two runs to see them side by side, or open a failed run and compare it with a success."
      icon={Columns2}
    >
      <a class="button primary" href={formatHref({ screen: 'runs' })}>Choose runs</a>
      <a class="button" href={formatHref({ screen: 'runs', ...FAILED_RUNS_QUERY })}>See the failed runs</a>
    </EmptyState>
  {:else if b === 'nearest'}
    <NearestSuccess id={ids[0]} />
  {:else}
    <Await query={runsQuery}>
      {#snippet children([firstDetail, secondDetail])}
        {#if secondDetail || b === 'target'}<Comparison a={firstDetail} b={secondDetail} />{:else}<ComparisonPicker
            a={firstDetail}
          />{/if}
      {/snippet}
    </Await>
  {/if}
</Page>
