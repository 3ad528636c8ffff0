<!-- The forms, automaton, attestation and past runs of the language that `reference` names. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Language } from '../../src-main/languages/language.ts';
  import { callOperation } from '../api.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import AttestationPanel from '../patterns/AttestationPanel.svelte';
  import CanonicalAcceptors from '../patterns/CanonicalAcceptors.svelte';
  import ClassificationPanel from '../patterns/ClassificationPanel.svelte';
  import GrammarAutomaton from '../patterns/GrammarAutomaton.svelte';
  import FormsPanel from './FormsPanel.svelte';
  import ObservedOutputs from './ObservedOutputs.svelte';
  import PastRuns from './PastRuns.svelte';

  let { language, reference }: { language: Language; reference: string } = $props();

  const { name, acceptor } = $derived(language);
  const hasForms = $derived((language.forms ?? language.levels ?? language.grammar) !== undefined);
  // These suites need no attestation lookup: they are the reference patterns and counterexamples.
  const isReferencePattern = $derived(reference === name && /^(heinz|st2|unattested):/.test(name));
  const profileQuery = createQuery(async () =>
    hasForms && !isReferencePattern
      ? callOperation('getLanguageProfile', { language: reference }, getAbortSignal())
      : undefined,
  );
  // A query keeps its previous value while it loads, and that value describes another language.
  const profile = $derived(profileQuery.isLoading ? undefined : profileQuery.value);
</script>

<div class="columns" style:--column="620px">
  {#if language.tableaux}
    <ObservedOutputs name={reference} tableaux={language.tableaux} />
  {:else}
    <FormsPanel {language} />
  {/if}
  {#if acceptor}
    <CanonicalAcceptors {name} {acceptor} />
  {:else if profile?.automaton}
    <GrammarAutomaton {name} automaton={profile.automaton} />
  {/if}
</div>
{#if profileQuery.error !== undefined}<ErrorMessage error={profileQuery.error} onRetry={profileQuery.reload} />{/if}
{#if !language.tableaux}<ClassificationPanel language={reference} />{/if}
{#if profile?.attestation}<AttestationPanel attestation={profile.attestation} />{/if}
{#key reference}<PastRuns {reference} />{/key}
