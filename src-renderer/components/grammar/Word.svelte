<!-- A form or a footed parse, with its primary stress in bold. -->
<script lang="ts">
  import { isProsodic, splitWordSegments, type WordSegment } from './word-segments.ts';

  interface Props {
    text: string;
    /** Another parse of the word. The feet of `text` that it lacks are highlighted. */
    referenceParse?: string;
    /** Prefixes an asterisk, which marks a form as ungrammatical. */
    isWrong?: boolean;
  }
  let { text, referenceParse, isWrong = false }: Props = $props();

  const MAX_UNWRAPPED_LENGTH = 28;

  // Dragging a slider resets the props of hundreds of words, mostly to equal strings. These derived values prevent
  // recomputation for the unchanged ones.
  const word = $derived(text);
  const stableReferenceParse = $derived(referenceParse);
  const segments = $derived(splitWordSegments(word, stableReferenceParse));
  const isLong = $derived(word.length > MAX_UNWRAPPED_LENGTH && !isProsodic(word));
</script>

{#snippet segmentText({ before, primary, after }: WordSegment)}{before}<strong>{primary}</strong>{after}{/snippet}

<!-- prettier-ignore -->
<span class={['form', { wrong: isWrong, long: isLong }]}>{isWrong ? '*' : ''}{#each segments as segment, index (index)}{#if segment.isHighlighted}<mark>{@render segmentText(segment)}</mark>{:else}{@render segmentText(segment)}{/if}{/each}</span>

<style>
  .form {
    font-weight: 400;
  }
  .long {
    display: inline-block;
    min-width: 14ch;
    max-width: 30ch;
    overflow-wrap: anywhere;
    vertical-align: top;
    white-space: normal;
  }
  .wrong {
    color: var(--failure);
  }
  strong {
    font-weight: 700;
  }
  mark {
    border-bottom: 1px solid var(--warning);
    background: var(--warning-soft);
    color: inherit;
  }
</style>
