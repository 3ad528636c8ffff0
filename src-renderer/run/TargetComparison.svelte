<!-- A learned acceptor next to its target, below a list of the words that it misclassifies. -->
<script lang="ts">
  import type { AutomatonSample } from '../../src-main/languages/sample.ts';
  import type { AcceptorOutcome } from '../../src-main/learners/automata/outcome.ts';
  import AutomatonFigures from '../components/automaton/AutomatonFigures.svelte';
  import WordPicker from '../components/automaton/WordPicker.svelte';
  import { buildTargetAcceptor } from './target-acceptor.ts';

  interface Props {
    outcome: AcceptorOutcome;
    sample: AutomatonSample;
    word: string;
    /** Shows the target even if it equals the learned acceptor. */
    alwaysShowsTarget?: boolean;
  }
  let { outcome, sample, word = $bindable(), alwaysShowsTarget = false }: Props = $props();

  const language = $derived((sample.kind === 'words' ? sample.target : undefined) ?? sample);
  const target = $derived(alwaysShowsTarget || !outcome.success ? buildTargetAcceptor(language) : undefined);
  const automata = $derived([
    { title: 'Learned', acceptor: outcome.acceptor },
    ...(target ? [{ title: language.kind === 'words' ? 'The list alone' : 'Target', acceptor: target }] : []),
  ]);
  const lists = $derived([
    { label: 'Wrongly accepted', words: outcome.overgeneralised },
    { label: 'Wrongly rejected', words: outcome.undergeneralised },
  ]);
</script>

{#if !outcome.success}<WordPicker title="Shortest mistakes" {lists} bind:word />{/if}
<AutomatonFigures {automata} bind:word />
