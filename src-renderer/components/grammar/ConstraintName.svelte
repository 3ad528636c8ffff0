<!-- Capitalised words are set in small capitals. The rest stays as typed, since small capitals would change IPA. -->
<script lang="ts">
  /** With `isHeading`, the name may wrap between its words, to fit a narrow column. */
  let { name, isHeading = false }: { name: string; isHeading?: boolean } = $props();
</script>

<!-- prettier-ignore -->
<span class={['name', { heading: isHeading }]}>{#each name.split(/([A-Z][a-z]+)/) as part, index (index)}{#if index % 2 === 1}{#if isHeading}<wbr />{/if}<span class="word">{part}</span>{:else}{part}{/if}{/each}</span>

<style>
  .name {
    font: 14px / 1.4 var(--font-forms);
  }
  .word {
    font-variant: small-caps;
  }
  .heading {
    display: block;
    max-width: 20ch;
    margin: auto;
    font-size: 13px;
    line-height: 1.15;
    overflow-wrap: break-word;
    white-space: normal;
  }
</style>
