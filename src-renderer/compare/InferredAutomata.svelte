<!-- Compares two languages as automata, of which one or both are inferred from a grammar. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Acceptor } from '../../src-main/automata/acceptor.ts';
  import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
  import { convertWeightLevels, removeMonosyllables } from '../../src-main/languages/alphabet.ts';
  import { getWeightLevelCount } from '../../src-main/languages/grammar-forms.ts';
  import type { GrammarSpec } from '../../src-main/languages/language.ts';
  import { callOperation } from '../api.ts';
  import AutomatonFigures from '../components/automaton/AutomatonFigures.svelte';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import AcceptorVerification from '../patterns/AcceptorVerification.svelte';
  import AutomatonComparison from './AutomatonComparison.svelte';
  import type { InfiniteLanguageSide } from './infinite-languages.ts';

  let { sides }: { sides: readonly InfiniteLanguageSide[] } = $props();

  const automataQuery = createQuery(() =>
    Promise.all(
      sides.map(({ name, languageData }) =>
        languageData.grammar ? callOperation('getLanguageAutomaton', { language: name }, getAbortSignal()) : null,
      ),
    ),
  );
  const grammar = $derived(sides.find(({ languageData }) => languageData.grammar)?.languageData.grammar as GrammarSpec);

  /**
   * Adapts a side's acceptor to the weight levels and word lengths of `grammar`, so that a difference of alphabet is
   * not reported as one of stress.
   */
  function restrictToGrammarDomain({
    languageData: { acceptor, levels = 2 },
  }: InfiniteLanguageSide): Acceptor | undefined {
    const expandedAcceptor = acceptor && convertWeightLevels(acceptor, levels, getWeightLevelCount(grammar));
    return (
      expandedAcceptor &&
      minimizeAcceptor(grammar.monosyllables ? expandedAcceptor : removeMonosyllables(expandedAcceptor))
    );
  }
</script>

<Await query={automataQuery}>
  {#snippet children(inferredAutomata)}
    {const automata = $derived(
      sides.flatMap((side, sideIndex) => {
        const acceptor = inferredAutomata[sideIndex]
          ? inferredAutomata[sideIndex].acceptor
          : restrictToGrammarDomain(side);
        return acceptor ? [{ title: side.label, acceptor }] : [];
      }),
    )}
    {#if automata.length === 2}
      <AutomatonComparison
        first={automata[0].acceptor}
        second={automata[1].acceptor}
        labels={[sides[0].label, sides[1].label]}
      />
    {:else}
      <AutomatonFigures {automata} />
    {/if}
    <Panel title="How they were made">
      <div class="stack tight">
        {#each sides as { label }, sideIndex (sideIndex)}
          {#if inferredAutomata[sideIndex]}
            <AcceptorVerification automaton={inferredAutomata[sideIndex]} {label} />
          {:else}
            <p>
              <strong>{label}.</strong>
              <span class="muted">Exact, on the weights and lengths that the grammar has.</span>
            </p>
          {/if}
        {/each}
      </div>
    </Panel>
  {/snippet}
</Await>
