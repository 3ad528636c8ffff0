<script lang="ts">
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { formatHref } from '../routes.ts';
  import { formatTimestamp } from '../runs/format-time.ts';
  import ExperimentStatusBadge from './ExperimentStatusBadge.svelte';

  /** `isDetailed` shows more experiments and their run counts, for wide layouts. */
  let { isDetailed = false }: { isDetailed?: boolean } = $props();

  const experimentsQuery = createQuery(() => callOperation('listExperiments', {}), {
    shouldPoll: (experiments) => experiments.some(({ status }) => status === 'running'),
  });
</script>

{#if experimentsQuery.value?.length}
  <Panel title="Recent experiments" flush>
    {#snippet actions()}
      <a class="button quiet small" href={formatHref({ screen: 'runs', view: 'experiments' })}>All</a>
    {/snippet}
    {#each experimentsQuery.value.slice(0, isDetailed ? 8 : 5) as experiment (experiment.id)}
      <a class="list-row" href={formatHref({ screen: 'experiment', id: experiment.id })} title={experiment.title}>
        <span class="grow truncate">{experiment.title}</span>
        {#if experiment.status === 'done'}
          <span class="muted small">
            {isDetailed ? `${formatCount(experiment.saved, 'run')} · ` : ''}{formatTimestamp(experiment.createdAt)}
          </span>
        {:else}
          <ExperimentStatusBadge {experiment} />
        {/if}
      </a>
    {/each}
  </Panel>
{/if}
