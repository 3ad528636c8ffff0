<!-- The forms or parses that win together for one input. -->
<script lang="ts">
  import { formatWinners } from '../../src-main/studies/factorial/format.ts';
  import Word from '../components/grammar/Word.svelte';

  interface Props {
    winners: readonly string[];
    /** A parse of the same word. The feet that it lacks are highlighted. */
    referenceParse?: string;
  }
  let { winners, referenceParse }: Props = $props();

  const SEPARATOR = formatWinners(['', '']);
</script>

{#each winners as text, index (index)}{index > 0 ? SEPARATOR : ''}<Word {text} {referenceParse} />{/each}
