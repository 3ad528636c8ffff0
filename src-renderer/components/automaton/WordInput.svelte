<script lang="ts">
  import type { Word } from '../../../src-main/automata/acceptor.ts';
  import { formatAcceptorWord } from '../../../src-main/languages/sample.ts';
  import type { WordTrace } from '../../../src-main/languages/weight-levels.ts';
  import type { InputResult } from '../../../src-main/text/input-error.ts';
  import ResultIndicator from '../ResultIndicator.svelte';

  interface Props {
    word: string;
    parsedWord?: InputResult<Word>;
    path?: WordTrace;
    /** The rejection of a longer word is inconclusive, because the automaton is truncated. */
    maxDecidedLength?: number;
    getStateLabel: (state: number) => number;
  }
  let { word = $bindable(), parsedWord, path, maxDecidedLength = Infinity, getStateLabel }: Props = $props();

  function describePath({ accepted, states, symbols }: WordTrace): string {
    const pathText = `${accepted ? 'by' : 'at'} ${states.map(getStateLabel).join(' → ')}`;
    if (accepted) return pathText;
    const nextSymbol = symbols.at(states.length - 1);
    return nextSymbol === undefined
      ? `${pathText}, which is not final`
      : `${pathText}, which has no arrow for ${nextSymbol}`;
  }
</script>

<div class="row">
  <input
    class="form"
    aria-label="Word"
    placeholder="Try a word"
    spellcheck="false"
    maxlength="400"
    aria-invalid={parsedWord?.errorMessage !== undefined}
    bind:value={word}
  />
  <p role="status">
    {#if path && !path.accepted && path.symbols.length > maxDecidedLength}
      <ResultIndicator success={null} label="Past the cut" />
      <span class="muted">The part that is drawn does not decide this word.</span>
    {:else if path && parsedWord?.value}
      {const formReadText = $derived(formatAcceptorWord(path.symbols))}
      <ResultIndicator success={path.accepted} label={path.accepted ? 'Accepted' : 'Rejected'} />
      <span class="muted">
        {describePath(path)}{formReadText === formatAcceptorWord(parsedWord.value)
          ? ''
          : `. It has no heavier syllables, so it reads ${formReadText}`}
      </span>
    {:else}
      <span class="muted">{parsedWord?.errorMessage ?? 'Type one to see its path.'}</span>
    {/if}
  </p>
</div>

<style>
  input {
    flex: none;
    width: 132px;
  }
</style>
