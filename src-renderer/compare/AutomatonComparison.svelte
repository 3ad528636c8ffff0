<script lang="ts">
  import type { Acceptor } from '../../src-main/automata/acceptor.ts';
  import { formatAcceptorWord } from '../../src-main/languages/sample.ts';
  import { findSeparatingForms } from '../../src-main/languages/weight-levels.ts';
  import {
    formatAcceptorEquivalence,
    formatExclusiveWordsHeading,
    SEPARATING_WORDS_TITLE,
  } from '../../src-main/presentation/format-comparison.ts';
  import AutomatonFigures from '../components/automaton/AutomatonFigures.svelte';
  import WordPicker from '../components/automaton/WordPicker.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';

  let { first, second, labels = ['A', 'B'] }: { first: Acceptor; second: Acceptor; labels?: string[] } = $props();

  const separatingWordLists = $derived(findSeparatingForms(first, second));
  const shortestWord = $derived(
    separatingWordLists
      .flat()
      .sort((a, b) => a.length - b.length)
      .at(0),
  );
  const word = $derived(getScreenDraft('separating-word', shortestWord ? formatAcceptorWord(shortestWord) : ''));
  const lists = $derived(
    labels.map((label, sideIndex) => ({
      label: formatExclusiveWordsHeading(label),
      words: separatingWordLists[sideIndex],
    })),
  );
</script>

{#if shortestWord}
  <WordPicker title={SEPARATING_WORDS_TITLE} {lists} bind:word={word.value} />
{:else}
  <p>{formatAcceptorEquivalence(labels)}</p>
{/if}
<AutomatonFigures
  automata={[
    { title: `Acceptor ${labels[0]}`, acceptor: first },
    { title: `Acceptor ${labels[1]}`, acceptor: second },
  ]}
  bind:word={word.value}
/>
