<!-- Shows how far a grammar's inferred acceptor was verified, and its first counterexample. -->
<script lang="ts">
  import { COUNTEREXAMPLE_LABELS, formatCounterexample } from '../../src-main/presentation/format-patterns.ts';
  import { formatAcceptorVerification, type GrammarAcceptor } from '../../src-main/languages/grammar-acceptor.ts';
  import Differences from './Differences.svelte';

  let { automaton, label }: { automaton: GrammarAcceptor; label?: string } = $props();
  const { departure } = $derived(automaton);
</script>

<div class="stack tight">
  <p>
    {#if label}<strong>{label}.</strong>{/if}
    <span class="muted">{formatAcceptorVerification(automaton)}</span>
    {departure ? formatCounterexample(departure) : ''}
  </p>
  {#if departure}
    <Differences
      differences={[{ first: [departure.parse], second: departure.expected === null ? [] : [departure.expected] }]}
      labels={COUNTEREXAMPLE_LABELS}
    />
  {/if}
</div>
