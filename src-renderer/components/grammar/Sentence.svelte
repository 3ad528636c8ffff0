<!-- Text in which each bracketed word is rendered as a form, without line breaks inside it. -->
<script lang="ts">
  import Word from './Word.svelte';

  let { text }: { text: string } = $props();
</script>

<!-- prettier-ignore -->
<span>{#each text.split(/(\[[^[\]]{1,40}\])/) as part, index (index)}{#if index % 2 === 1}<Word text={part} />{:else}{part}{/if}{/each}</span>

<style>
  /* In a sans serif font, "Iambs" looks like "lambs". */
  span {
    font: 1.1em / 1.35 var(--font-forms);
  }
  span :global(.form) {
    font-size: inherit;
  }
</style>
