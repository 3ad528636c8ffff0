<!-- Shows the shortest word on which two languages differ. Renders nothing if either is a finite word list. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { formatAgreement, formatDisagreementScope } from '../../src-main/presentation/format-patterns.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import Differences from './Differences.svelte';

  let { languages, labels }: { languages: [string, string]; labels: [string, string] } = $props();

  const disagreementQuery = createQuery(() =>
    callOperation('getLanguageDisagreement', { languages }, getAbortSignal()),
  );
</script>

{#if disagreementQuery.value !== null}
  <Panel title="Generalisation" note={formatDisagreementScope(labels)}>
    <Await query={disagreementQuery}>
      {#snippet children(disagreement)}
        {#if disagreement}
          <div class="stack tight">
            <p>{formatAgreement(disagreement)}</p>
            {#if disagreement.difference}<Differences differences={[disagreement.difference]} {labels} />{/if}
          </div>
        {/if}
      {/snippet}
    </Await>
  </Panel>
{/if}
