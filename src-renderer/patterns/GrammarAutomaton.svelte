<script lang="ts">
  import type { GrammarAcceptor } from '../../src-main/languages/grammar-acceptor.ts';
  import Panel from '../components/Panel.svelte';
  import AcceptorVerification from './AcceptorVerification.svelte';
  import CanonicalAcceptors from './CanonicalAcceptors.svelte';

  let { name, automaton }: { name: string; automaton: GrammarAcceptor } = $props();
</script>

{#if automaton.acceptor}
  <CanonicalAcceptors {name} acceptor={automaton.acceptor}><AcceptorVerification {automaton} /></CanonicalAcceptors>
{:else}
  <Panel title="Automaton"><AcceptorVerification {automaton} /></Panel>
{/if}
