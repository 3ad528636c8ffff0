<!-- Links a saved analysis to the run that it was edited from. Renders nothing for any other run. -->
<script lang="ts">
  import { abbreviateId } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { formatHref } from '../routes.ts';

  let { id }: { id: string } = $props();

  const originalQuery = createQuery(() => callOperation('findOriginalRun', { id }));
  const original = $derived(originalQuery.value);
</script>

{#if original}
  <p class="muted">
    Edited by hand from {original.condition.learner} run
    <a class="code" href={formatHref({ screen: 'run', id: original.id })}>{abbreviateId(original.id)}</a>.
    <a href={formatHref({ screen: 'compare', a: id, b: original.id })}>Compare with the original</a>
  </p>
{/if}

<style>
  a {
    text-decoration: underline;
    text-underline-offset: 2px;
  }
</style>
