<!-- Lists of words as toggle buttons. Pressing one sets `word`, whose path is then highlighted. -->
<script lang="ts">
  import type { Word } from '../../../src-main/automata/acceptor.ts';
  import { formatAcceptorWord } from '../../../src-main/languages/sample.ts';
  import CsvButton from '../CsvButton.svelte';
  import WrittenWord from '../grammar/Word.svelte';
  import Panel from '../Panel.svelte';

  interface Props {
    title: string;
    lists: readonly { readonly label: string; readonly words: readonly Word[] }[];
    word: string;
  }
  let { title, lists, word = $bindable() }: Props = $props();

  const getCsvRows = (): string[][] => [
    ['Word', 'Kind'],
    ...lists.flatMap(({ label, words }) => words.map((symbols) => [formatAcceptorWord(symbols), label])),
  ];
</script>

<Panel {title} note="Press one to see its path">
  {#snippet actions()}<CsvButton name={title} getRows={getCsvRows} />{/snippet}
  <dl class="facts">
    {#each lists as { label, words } (label)}
      <dt>{label}</dt>
      <dd class="row wrap">
        {#each words.map(formatAcceptorWord) as text (text)}
          <button aria-pressed={text === word} onclick={() => (word = text === word ? '' : text)}>
            <WrittenWord {text} />
          </button>
        {:else}<span class="muted">No word</span>{/each}
      </dd>
    {/each}
  </dl>
</Panel>
