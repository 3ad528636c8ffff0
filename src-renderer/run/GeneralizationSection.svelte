<!-- Shows how a learned grammar generalizes to words outside its training data. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { getAbortSignal } from 'svelte';
  import { callOperation, type OperationOutput } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import AttestationPanel from '../patterns/AttestationPanel.svelte';
  import ClassificationPanel from '../patterns/ClassificationPanel.svelte';
  import Generalisation from '../patterns/Generalisation.svelte';
  import GrammarAutomaton from '../patterns/GrammarAutomaton.svelte';
  import { formatHref } from '../routes.ts';

  let { detail }: { detail: OperationOutput<'getRun'> } = $props();

  const { id } = $derived(detail.run);
  const language = $derived(`grammar:${id}`);
  const profileQuery = createQuery(() => callOperation('getLanguageProfile', { language }, getAbortSignal()));
</script>

<div class="row wrap">
  <h2>Beyond its words</h2>
  <span class="muted">The best candidates of the archived grammar, as a language of their own</span>
  <a class="button push" href={formatHref({ screen: 'experiment', language })}><FlaskConical />Run learners on it</a>
</div>
<div class="columns" style:--column="480px">
  <Generalisation
    languages={[language, `run:${id}`]}
    labels={['This grammar', detail.language.grammar ? 'The language’s own' : 'The pattern']}
  />
  {#if profileQuery.value?.attestation}<AttestationPanel attestation={profileQuery.value.attestation} />{/if}
</div>
<Await query={profileQuery}>
  {#snippet children({ automaton })}
    {#if automaton}<GrammarAutomaton name={detail.language.name} {automaton} />{/if}
  {/snippet}
</Await>
<ClassificationPanel {language} />

<style>
  h2 {
    font-size: var(--text-large);
  }
</style>
