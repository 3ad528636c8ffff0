<!--
  Shows whether a pattern is attested and, if it is not, the nearest attested pattern and the words on which they
  differ.
-->
<script lang="ts">
  import type { Attestation } from '../../src-main/analysis/patterns/attestation.ts';
  import { buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import {
    formatAttestation,
    formatMatchLanguages,
    formatPatternMatch,
    MAX_DETAILED_MATCH_COUNT,
    PATTERN_MATCH_COLUMNS,
  } from '../../src-main/presentation/format-patterns.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import Panel from '../components/Panel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { formatHref } from '../routes.ts';
  import Differences from './Differences.svelte';

  let { attestation }: { attestation: Attestation } = $props();

  const { attested, nearest } = $derived(attestation);
  const detailedMatches = $derived(nearest.slice(0, attested ? MAX_DETAILED_MATCH_COUNT : 1));
  const remainingMatches = $derived(nearest.slice(detailedMatches.length));

  const getCsvRows = () => listTableValues(buildTable('', PATTERN_MATCH_COLUMNS, nearest));
</script>

<Panel title="Is it attested?" note="Among Heinz’s 109 patterns, on the shapes that both define">
  {#snippet actions()}<CsvButton name="Nearest patterns" getRows={getCsvRows} />{/snippet}
  <div class="stack tight">
    <p><ResultIndicator success={attested} label={formatAttestation(attestation)} /></p>
    {#each detailedMatches as match (match.pattern)}
      <p>
        {attested ? '' : 'The nearest is'}
        <a href={formatHref({ screen: 'languages', name: match.pattern })}>{match.pattern}</a>: {formatMatchLanguages(
          match,
        )}.
        <span class="muted">{formatPatternMatch(match)}</span>
      </p>
      {#if !attested}<Differences differences={match.differences} labels={['This', match.title]} />{/if}
    {/each}
    {#if remainingMatches.length > 0}
      <p class="muted">
        {attested ? 'Also' : 'As near'}:
        {#each remainingMatches as { pattern, title }, index (pattern)}
          {index > 0 ? ', ' : ''}<a href={formatHref({ screen: 'languages', name: pattern })}>{title}</a>
        {/each}
      </p>
    {/if}
  </div>
</Panel>
