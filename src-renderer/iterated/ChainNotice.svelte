<!-- Explains a run that is a chain or a step of one, and renders nothing for any other. -->
<script lang="ts">
  import type { Run } from '../../src-main/archive/runs.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import { formatHref } from '../routes.ts';

  let { run }: { run: Run } = $props();

  const { experiment, changes } = $derived(run.condition);
</script>

{#if changes.generations !== undefined && 'chain' in run.outcome}
  <p class="notice" role="note">
    This is generation {formatInteger(changes.generations)} of a chain, judged against the chain's start language.
    <a href={formatHref({ screen: 'iterated', id: experiment, chain: run.id })}>See the chain up to here</a>
  </p>
{/if}
