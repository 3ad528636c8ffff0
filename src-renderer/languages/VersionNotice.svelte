<!-- Marks a language that is not the one that its name refers to now. -->
<script lang="ts">
  import { getOriginalName } from '../../src-main/languages/variants.ts';
  import type { LanguageVersionDetails } from '../../src-main/service/operations/languages.ts';
  import { formatHref } from '../routes.ts';

  let { version }: { version: LanguageVersionDetails } = $props();
  const { language, status, currentName } = $derived(version);
</script>

<p class="notice" role="note">
  {#if status === 'superseded'}
    <strong>An earlier or different version</strong> of {language.name}, as its runs had it.
  {:else if status === 'variant'}
    <strong>A variant</strong> of {getOriginalName(language.name)}, made for a study.
  {:else}
    <strong>An archived copy</strong>, as its runs had it. No imported language has this name.
  {/if}
  Everything here uses this copy.
  {#if currentName !== undefined}
    <a href={formatHref({ screen: 'languages', name: currentName })}>
      Open the {status === 'variant' ? 'original' : 'current version'}
    </a>
  {/if}
</p>

<style>
  a {
    color: inherit;
    text-decoration: underline;
  }
</style>
