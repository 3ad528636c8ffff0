<script lang="ts">
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import { formatHref } from '../routes.ts';
  import LearnerTotals from '../runs/LearnerTotals.svelte';

  let { reference }: { reference: string } = $props();
  const historyQuery = createQuery(() => callOperation('getLanguageHistory', { name: reference }));
</script>

<Await query={historyQuery}>
  {#snippet children({ hash, summaries, otherReferences })}
    {#if summaries.length > 0}
      <LearnerTotals title="Past runs" {summaries} query={{ languageHash: hash }} />
    {:else}
      <Panel title="Past runs">
        <p class="muted">
          No learner has tried this {otherReferences.length > 0 ? 'version' : 'language'} yet.
          <a href={formatHref({ screen: 'experiment', language: reference })}>Set up an experiment</a>.
        </p>
      </Panel>
    {/if}
    {#if otherReferences.length > 0}
      <p class="row wrap small">
        <span class="muted">Other versions and variants, with runs of their own:</span>
        {#each otherReferences as name (name)}<a href={formatHref({ screen: 'languages', name })}>{name}</a>{/each}
      </p>
    {/if}
  {/snippet}
</Await>
