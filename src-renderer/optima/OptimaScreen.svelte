<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { formatVariant } from '../../src-main/analysis/variant.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import { formatHref } from '../routes.ts';
  import EarlierRestarts from './EarlierRestarts.svelte';
  import RestartForm from './RestartForm.svelte';
  import OptimaViews from './OptimaViews.svelte';

  /**
   * `condition` is the condition key of the displayed restarts, and `changed` that of the restarts with overrides to
   * compare with them.
   */
  let { language, condition, changed }: { language?: string; condition?: number; changed?: number } = $props();

  const mapQuery = createQuery(async () =>
    condition === undefined
      ? undefined
      : callOperation('getOptimaMap', { condition, includesPoints: true }, getAbortSignal()),
  );
</script>

<Page title="Optima">
  {#snippet subtitle()}
    {#if mapQuery.value}
      {const { condition, runCount } = $derived(mapQuery.value)}
      <p class="truncate">
        <a href={formatHref({ screen: 'runs', condition: condition.key })}>{formatCount(runCount, 'run')}</a>
        of {formatVariant(condition)} on {condition.title}
      </p>
    {:else}
      The analyses that restarts converge to, their frequencies, and the loss between them
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if mapQuery.value}
      <a class="button quiet" href={formatHref({ screen: 'optima' })}>Earlier restarts</a>
      <a class="button" href={formatHref({ screen: 'experiment', id: mapQuery.value.condition.experiment })}>
        Settings and seed
      </a>
    {/if}
  {/snippet}

  {#key mapQuery.value}<RestartForm {language} map={mapQuery.value} />{/key}
  {#if condition === undefined}
    <EarlierRestarts {language} />
  {:else}
    <Await query={mapQuery}>
      {#snippet children(map)}{#if map}<OptimaViews {map} modifiedConditionKey={changed} />{/if}{/snippet}
    </Await>
  {/if}
</Page>
